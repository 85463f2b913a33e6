"""The small words on the felt: tags on seats, the seed, house rules."""

from collections.abc import Sequence

from ..engine.rules import Rule, Variant
from ..engine.view import View
from .games import words_of
from .grammar import ORDINALS, counted


def house_rule(variant: Variant, rule: str, value: object) -> str:
    return words_of(variant).house_rules.get((rule, value), f"{rule}={value}")


def house_rules(variant: Variant) -> str:
    return " · ".join(f"house rule: {house_rule(variant, *rule)}" for rule in variant.changed_rules.items())


def subtitle(variant: Variant, seed: int | None, practice: bool, hand: int | None = None) -> str:
    parts = (
        hand and f"hand {hand}",
        practice and "practice pack",
        seed is not None and f"seed {seed}",
        house_rules(variant),
    )
    return " · ".join(part for part in parts if part)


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
