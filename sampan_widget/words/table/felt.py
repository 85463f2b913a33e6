"""The small words on the felt: tags on seats, the seed, house rules."""

from collections.abc import Sequence

from ...engine.dealing import Deal
from ...engine.rules import Rule, Variant
from ...engine.view import View
from ..browser import PAGE_WORDS
from ..games import words_of
from ..grammar import dotted, with_commas
from ..language import Text, Texts, _, ngettext, pgettext

RULE_LABELS = Texts({"match": Text("What matches"), "pick_up": Text("With no match")})
"""The house rules that have a label of their own in a menu."""

_OUT = (
    # Translators: the first player to be rid of their cards. Keep these short.
    Text("out first", "tag on a seat"),
    Text("out second", "tag on a seat"),
    Text("out third", "tag on a seat"),
    Text("out fourth", "tag on a seat"),
    Text("out fifth", "tag on a seat"),
    Text("out sixth", "tag on a seat"),
    Text("out seventh", "tag on a seat"),
    Text("out eighth", "tag on a seat"),
)


def house_rule(variant: Variant, rule: str, value: object) -> str:
    return words_of(variant).house_rules.get((rule, value), f"{rule}={value}")


def house_rules(variant: Variant) -> str:
    return dotted(
        *(_("house rule: {rule}", rule=house_rule(variant, *rule)) for rule in variant.changed_rules.items())
    )


def seed_note(seed: int) -> str:
    return _("seed {seed}", seed=seed)


def subtitle(deal: Deal, hand: int | None = None, *, with_seed: bool = True) -> str:
    """A seed gives these cards only with this dealer, so an unusual one is named beside it."""
    usual = deal.dealer == len(deal.players) - 1
    seed = (
        seed_note(deal.seed)
        if usual
        else _("seed {seed}, dealt by {name}", seed=deal.seed, name=deal.players[deal.dealer])
    )
    return dotted(
        # Translators: which hand of a match is being played.
        _("hand {number}", number=hand) if hand else "",
        _("practice pack") if deal.practice else "",
        seed if with_seed else "",
        house_rules(deal.variant),
    )


def seat_note(view: View, seat: int) -> str:
    outcome = view.outcome
    if outcome and seat == outcome.loser:
        return pgettext("tag on a seat", "loser")
    if outcome and outcome.reason is not Rule.LAST_WITH_CARDS and seat in outcome.winners:
        return pgettext("tag on a seat", "winner")
    return _OUT[min(view.out.index(seat), len(_OUT) - 1)]() if seat in view.out else ""


def seat_tags(*, you: bool, dealer: bool, turn: bool, note: str) -> str:
    tags = [PAGE_WORDS[key] for key, shown in (("you", you), ("dealer", dealer), ("to_act", turn)) if shown]
    tags += [note] if note else []
    # Translators: it follows a player's name directly, so it starts with any space that is needed.
    return _(" ({tags})", tags=with_commas(tags)) if tags else ""


def card_count(count: int) -> str:
    return ngettext("{count:,} card", "{count:,} cards", count) if count else _("no cards")


def pile_line(pile: Sequence[str], stock: int | None) -> str:
    line = _("Pile: {cards}", cards=" ".join(pile)) if pile else _("Pile: empty")
    if stock is None:
        return line
    left = (
        ngettext("Stock: {count:,} card", "Stock: {count:,} cards", stock) if stock else _("Stock: no cards")
    )
    return f"{line}\n{left}"


def legal_line(moves: Sequence[str]) -> str:
    return _("Legal moves: {moves}", moves=" ".join(moves))
