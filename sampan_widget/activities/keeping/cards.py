"""Games, deals and set-up positions as plain data, and the name of a position that may not be told."""

from hashlib import sha256

from ...engine.dealing import Deal
from ...engine.errors import LearnerError
from ...engine.letters import tidy_name
from ...engine.players import name_players
from ...engine.position import Position
from ...engine.rules import Variant, find_variant
from ...engine.setup import Setup
from .reading import Data, Kept, cards_in, refusing, require

MOST_SEATS = 100


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="replace")).hexdigest()[:12]


def view_digest(position: Position, seat: int | None) -> str:
    """Equal for positions that look the same from this seat, so it says nothing of a hidden card."""
    view, game = position.view(seat), position.variant
    to_act = None if game.seeks_twin(view) else view.to_act
    seen = (view.hand, view.pile, view.counts, view.stock_size, view.leading, view.last, view.out)
    return digest(game.id, game.changed_rules, view.players, seat, view.dealer, to_act, *seen)


def keep_variant(variant: Variant) -> Data:
    return {"game": variant.id, "rules": {rule: str(value) for rule, value in variant.changed_rules.items()}}


def read_variant(kept: Kept, own: Variant) -> Variant:
    """`own` is the cell's game, which may have settings that its name does not tell."""
    name, rules = kept.text("game", 200), kept.part("rules")
    changed = {rule: rules.text(rule, 200) for rule in rules.data}
    with refusing(LearnerError, "kept_elsewhere"):
        game = own if name == own.id else find_variant(name)
        return game.with_rules({rule: values[0] for rule, values in game.house_rules.items()} | changed)


def keep_deal(deal: Deal) -> Data:
    # As text, because a page would round a long number.
    cards = {"seed": str(deal.seed), "dealer": deal.dealer, "practice": deal.practice}
    return keep_variant(deal.variant) | {"players": list(deal.players)} | cards


def read_seed(kept: Kept) -> int:
    digits = (text := kept.text("seed", 101)).removeprefix("-")
    require(digits.isascii() and digits.isdigit() and len(digits) <= 100)
    return int(text)


def read_deal(kept: Kept, own: Variant) -> Deal:
    variant = read_variant(kept, own)
    with refusing(LearnerError):
        players = name_players(variant, read_names(kept, "players"))
    return Deal(variant, players, read_seed(kept), kept.below("dealer", len(players)), kept.flag("practice"))


def read_names(kept: Kept, key: str) -> tuple[str, ...]:
    names = kept.each(key, str, MOST_SEATS)
    require(all(0 < len(name) <= 100 and name == tidy_name(name) for name in names))
    require(len(set(map(str.casefold, names))) == len(names))
    return tuple(names)


def keep_setup(setup: Setup) -> Data:
    return keep_variant(setup.variant) | {
        "players": list(setup.players),
        "hands": [" ".join(hand) for hand in setup.hands],
        "pile": " ".join(setup.pile),
        "stock": " ".join(setup.stock),
        "dealer": setup.dealer,
        "turn": setup.turn,
        "leading": setup.leading,
        "last": setup.last,
        "out": list(setup.out),
    }


def read_setup(kept: Kept, own: Variant) -> Setup:
    players = read_names(kept, "players")
    seats, hands = len(players), tuple(map(cards_in, kept.each("hands", str, MOST_SEATS)))
    require(0 < len(hands) == seats)
    return Setup(
        read_variant(kept, own),
        players,
        hands,
        cards_in(kept.text("pile")),
        cards_in(kept.text("stock")),
        kept.below_or_none("dealer", seats),
        kept.below_or_none("turn", seats),
        kept.flag("leading"),
        kept.below_or_none("last", seats),
        kept.seats("out", seats),
    )
