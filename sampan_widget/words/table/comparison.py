"""The usual rules and changed ones, side by side."""

from ...engine.rules import Variant
from ..grammar import capital, counted
from ..language import Text
from .felt import house_rule

TITLE = COMPARE = Text("Compare")
COMPARE_TIP = Text("Let bots play many hands under the usual rules, and under yours")
USUAL = Text("Usual rules")
LENGTH = Text("Moves in a typical finished hand")
NO_FIGURE = "–"
CHANGE_A_RULE = Text(
    "These are the usual rules. Change one under “House rules and more”, and its figures appear beside them."
)
LUCK = Text(
    "The brackets, and the faint part of each bar, are 95% intervals. Where two overlap, the difference"
    " may be luck. The typical hand is the median: half are shorter."
)


def changed(variant: Variant) -> str:
    return capital("; ".join(house_rule(variant, *rule) for rule in variant.changed_rules.items()))


def progress(played: int, hands: int) -> str:
    if played < hands:
        return f"Playing… {played} of {hands} deals"
    return f"Sensible bots played {counted(hands, 'deal')}."


def unfinished(most: int) -> str:
    return f"Unfinished after {counted(most, 'move')}"


def seat(name: str, variant: Variant, *, deals: bool) -> str:
    return f"{name}{', the dealer,' if deals else ''} {'loses' if variant.last_one_loses else 'wins'}"


def moves(value: float, low: float, high: float) -> tuple[str, str]:
    return f"{value:g}", f"({low:g}–{high:g})"
