"""One screen that chooses the game, and who sits in each seat. Nothing changes until Deal is pressed."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ....engine.dealing import Deal
from ....engine.errors import LearnerError, SetupError
from ....engine.letters import normalised, plain_dashes, tidy_name, visible
from ....engine.notation.text import quote, split_names
from ....engine.players import name_players, names_for, nearest_count
from ....engine.rules import GAMES, Variant, find_variant
from ....scene.packs import seatless_scene
from ....scene.types import Control, Scene
from ....thinking.bots.registry import BOT_NAMES
from ....words.buttons import LABELS
from ....words.errors import message
from ....words.table import match as match_words
from ....words.table import new_game as words
from ....words.table.comparison import COMPARE, COMPARE_TIP
from ....words.table.felt import house_rules
from ...controls import button, entry, field, folded, select, small_number
from ...game_choices import house_rule_choices, pack_choice
from ...intents import intent
from ...keeping.cards import MOST_SEATS, keep_deal, read_deal
from ...keeping.reading import Data, Kept, refusing, require
from .stack import Overlays, Screen

ME, FRIEND, OWN_BOT = "me", "friend", "own"
_MATCH_LENGTHS = (3, 5, 10)
_LONGEST = 2000


class Choice(NamedTuple):
    deal: Deal
    """It stands for the game, the names and the pack. Its cards are never dealt."""
    seats: tuple[str, ...]
    """For each, `ME`, `FRIEND`, a bot's name, or `OWN_BOT` for the one that a cell gave that seat."""
    length: int | None
    seed: int | None = None

    @property
    def people(self) -> list[str]:
        return [
            name for name, kind in zip(self.deal.players, self.seats, strict=True) if kind in (ME, FRIEND)
        ]


class NewGame(Screen):
    name = "new_game"

    def __init__(
        self,
        overlays: Overlays,
        now: Choice,
        own_game: Variant,
        *,
        deal: Callable[[Choice], None],
        compare: Callable[[], None],
        reseating: Callable[[Choice], Callable[[], object] | None],
        own_bots: Sequence[bool],
        can_leave: bool,
    ) -> None:
        """`reseating` gives the way to go on with the same cards, if this choice allows it.

        `own_bots` says which seats a cell gave a bot, even if a person sits there now.
        """
        self._overlays, self._now, self.choice, self._own_game = overlays, now, now, own_game
        self._deal, self._compare, self._reseating, self._can_leave = deal, compare, reseating, can_leave
        self._own_bots = own_bots
        self._refused: dict[str, str] = {}
        """What was typed as "names" or "seed" and could not be used. It holds up the deal until mended."""

    def situation(self) -> object:
        return self

    def draw(self) -> Scene:
        deal = self.choice.deal
        scene = seatless_scene(
            words.TITLE(), [], words.summary(deal.variant, len(deal.players), self.choice.people)
        )
        scene["subtitle"], scene["hund"] = house_rules(deal.variant), deal.variant.has_hund
        scene["menus"] = [
            {"label": LABELS["game"], "open": True, "controls": self._games()},
            {
                "label": words.WHO(),
                "open": True,
                "controls": [*self._seats(), *folded(words.MORE(), self._more())],
            },
        ]
        scene["actions"] = [button(words.DEAL(), self.deal, primary=True, icon="deal")]
        if self._can_leave:
            if self.choice != self._now and self._reseating(self.choice):
                scene["actions"].append(button(words.KEEP_CARDS(), self.keep_cards))
            scene["switches"] = [button(words.CANCEL(), self.close_new_game, key="Escape")]
        return scene

    def _games(self) -> list[Control]:
        chosen = self.choice.deal.variant
        names = {id: game.name for id, game in GAMES.items()} | {self._own_game.id: self._own_game.name}
        return [
            button(name, self.game.sending(id), pressed=id == chosen.id)
            for id, name in (names | {chosen.id: chosen.name}).items()
        ]

    def _seats(self) -> Iterable[Control]:
        deal = self.choice.deal
        counts = sorted({*deal.variant.player_counts, len(deal.players)})
        yield select(LABELS["players"], entry(self.players), len(deal.players), ((n, str(n)) for n in counts))
        for seat, (name, kind) in enumerate(zip(deal.players, self.choice.seats, strict=True)):
            kinds = [each for each in words.SEATS.items() if each[0] != OWN_BOT or self._has_own_bot(seat)]
            yield select(name, entry(self.sit, seat=seat), kind, kinds)

    def _has_own_bot(self, seat: int) -> bool:
        return self._own_bots[min(seat, len(self._own_bots) - 1)]

    def _more(self) -> list[Control]:
        deal, _, length, seed = self.choice
        lengths = [("", LABELS["open_ended"]), *((n, match_words.hands(n)) for n in _MATCH_LENGTHS)]
        typed = {"names": ", ".join(map(quote, deal.players)), "seed": "" if seed is None else str(seed)}
        typed |= self._refused
        return [
            *house_rule_choices(deal.variant, self.house_rule),
            button(COMPARE(), self.compare, tip=COMPARE_TIP()),
            pack_choice(deal.practice, self.pack),
            select(LABELS["match"], entry(self.match), length or "", lengths),
            field(words.NAMES(), entry(self.names), words.USE(), typed["names"]) | {"keeps": True},
            field(LABELS["seed"], entry(self.seed), words.USE(), typed["seed"]) | {"keeps": True},
        ]

    def _set_table(self, variant: Variant, names: tuple[str, ...]) -> None:
        """A seat that is added gets the bot of the last seat that has one."""
        names, seats = names_for(names, nearest_count(variant, len(names))), self.choice.seats
        spare = next((kind for kind in reversed(seats) if kind not in (ME, FRIEND)), "sensible")
        added = [
            spare if spare != OWN_BOT or self._has_own_bot(seat) else "sensible"
            for seat in range(len(seats), len(names))
        ]
        deal = replace(self.choice.deal, variant=variant, players=names, dealer=len(names) - 1)
        self.choice = self.choice._replace(deal=deal, seats=(*seats, *added)[: len(names)])

    @intent(whenever=True)
    def game(self, value: str) -> None:
        if value != self.choice.deal.variant.id:
            variant = self._own_game if value == self._own_game.id else find_variant(value)
            self._set_table(variant, self.choice.deal.players)

    @intent(whenever=True)
    def house_rule(self, value: str, rule: str) -> None:
        self._set_table(self.choice.deal.variant.with_rules({rule: value}), self.choice.deal.players)

    @intent(whenever=True)
    def players(self, value: str) -> None:
        if count := small_number(value):
            self._set_table(self.choice.deal.variant, names_for(self.choice.deal.players, count))

    @intent(whenever=True)
    def sit(self, value: str, seat: int) -> None:
        """To choose another seat for me is to change places."""
        seats = list(self.choice.seats)
        if seat not in range(len(seats)) or value not in words.SEATS:
            return
        if value == OWN_BOT and not self._has_own_bot(seat):
            return
        if value == ME and ME in seats:
            seats[seats.index(ME)] = "sensible" if seats[seat] == OWN_BOT else seats[seat]
        seats[seat] = value
        self.choice = self.choice._replace(seats=tuple(seats))

    @intent(whenever=True)
    def names(self, value: str) -> None:
        """In the order of the seats. A player who was not renamed gives way to one who takes that name."""
        deal, typed = self.choice.deal, [tidy_name(name) for name in split_names(value[:_LONGEST])]
        if not typed:
            self._refused.pop("names", None)
            raise LearnerError(words.NO_NAMES())
        self._refused["names"] = value[:_LONGEST]
        if len(typed) > len(deal.players):
            raise LearnerError(words.too_many(len(typed), len(deal.players)))
        rest, taken = deal.players[len(typed) :], set(map(str.casefold, typed))
        staying = [name for name in rest if name.casefold() not in taken]
        spare = iter(names_for((*typed, *staying), len(deal.players))[len(typed) + len(staying) :])
        names = [*typed, *(name if name in staying else next(spare) for name in rest)]
        self._set_table(deal.variant, name_players(deal.variant, names))
        del self._refused["names"]

    @intent(whenever=True)
    def pack(self, value: str) -> None:
        self.choice = self.choice._replace(deal=replace(self.choice.deal, practice=value == "practice"))

    @intent(whenever=True)
    def match(self, value: str) -> None:
        self.choice = self.choice._replace(length=small_number(value) or None)

    @intent(whenever=True)
    def seed(self, value: str) -> None:
        digits = plain_dashes(normalised("NFKC", visible(value))).strip()
        if not re.fullmatch(r"(-?[0-9]{1,100})?", digits):
            self._refused["seed"] = value[:_LONGEST]
            raise SetupError(message("seed_kind"))
        self._refused.pop("seed", None)
        self.choice = self.choice._replace(seed=int(digits) if digits else None)

    def _try_refused_again(self) -> None:
        """A tap on Deal also sends the box that it leaves, so a refusal would otherwise pass unseen."""
        for box, read in (("names", self.names), ("seed", self.seed)):
            if box in self._refused:
                read(self._refused[box])

    @intent(whenever=True)
    def compare(self) -> None:
        self._compare()

    @intent()
    def deal(self) -> None:
        self._try_refused_again()
        self._deal(self.choice)

    @intent()
    def keep_cards(self) -> None:
        self._try_refused_again()
        if reseat := self._reseating(self.choice):
            self._overlays.close(self)
            reseat()

    @intent(whenever=True)
    def close_new_game(self) -> None:
        if self._can_leave:
            self._overlays.close(self)

    def keep(self) -> Data:
        deal, seats, length, seed = self.choice
        return {
            "table": keep_deal(deal),
            "seats": list(seats),
            "length": length,
            "seed": "" if seed is None else str(seed),
            "first": not self._can_leave,
            "refused": dict(self._refused),
        }

    def resume(self, kept: Kept) -> None:
        deal, seats = read_deal(kept.part("table"), self._own_game), kept.each("seats", str, MOST_SEATS)
        require(len(seats) == len(deal.players) and set(seats) <= {ME, FRIEND, OWN_BOT, *BOT_NAMES})
        self.choice = Choice(deal, tuple(seats), kept.below_or_none("length", 100))
        self._can_leave = not kept.flag("first")
        with refusing(SetupError):
            self.seed(kept.text("seed", 101))
        refused = kept.part_or_empty("refused")
        self._refused = {box: refused.text(box, _LONGEST) for box in ("names", "seed") if refused.has(box)}
