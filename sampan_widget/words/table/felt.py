"""The small words on the felt: tags on seats, the seed, house rules."""

from collections.abc import Sequence

from ...engine.dealing import Deal
from ...engine.rules import Rule, Variant
from ...engine.view import View
from ..games import words_of
from ..grammar import ORDINALS, counted, dotted
from ..language import Text, Texts

RULE_LABELS = Texts({"match": Text("What matches"), "pick_up": Text("With no match")})
"""The house rules that have a label of their own in a menu."""


def house_rule(variant: Variant, rule: str, value: object) -> str:
    return words_of(variant).house_rules.get((rule, value), f"{rule}={value}")


def house_rules(variant: Variant) -> str:
    return " · ".join(f"house rule: {house_rule(variant, *rule)}" for rule in variant.changed_rules.items())


def seed_note(seed: int) -> str:
    return f"seed {seed}"


def subtitle(deal: Deal, hand: int | None = None, *, with_seed: bool = True) -> str:
    """A seed gives these cards only with this dealer, so an unusual one is named beside it."""
    usual = deal.dealer == len(deal.players) - 1
    seed = seed_note(deal.seed) + ("" if usual else f", dealt by {deal.players[deal.dealer]}")
    return dotted(
        f"hand {hand}" if hand else "",
        "practice pack" if deal.practice else "",
        seed if with_seed else "",
        house_rules(deal.variant),
    )


def seat_note(view: View, seat: int) -> str:
    outcome = view.outcome
    if outcome and seat == outcome.loser:
        return "loser"
    if outcome and outcome.reason is not Rule.LAST_WITH_CARDS and seat in outcome.winners:
        return "winner"
    return f"out {ORDINALS[min(view.out.index(seat), 7)]}" if seat in view.out else ""


def seat_tags(*, you: bool, dealer: bool, turn: bool, note: str) -> str:
    tags = [tag for tag in (you and "you", dealer and "dealer", turn and "to act", note) if tag]
    return f" ({', '.join(tags)})" if tags else ""


def card_count(count: int) -> str:
    return counted(count, "card") if count else "no cards"


def pile_line(pile: Sequence[str], stock: int | None) -> str:
    return f"Pile: {' '.join(pile) or 'empty'}" + ("" if stock is None else f"\nStock: {card_count(stock)}")


def legal_line(moves: Sequence[str]) -> str:
    return f"Legal moves: {' '.join(moves)}"
