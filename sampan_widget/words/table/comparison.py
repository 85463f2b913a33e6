"""The usual rules and changed ones, side by side."""

from functools import reduce

from ...engine.rules import Variant
from ..grammar import capital
from ..language import Text, _, ngettext, number, pgettext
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
    rules = [house_rule(variant, *rule) for rule in variant.changed_rules.items()] or [""]
    return capital(
        reduce(lambda first, next: pgettext("list", "{first}; {next}", first=first, next=next), rules)
    )


def progress(played: int, hands: int) -> str:
    if played < hands:
        return _("Playing… {played} of {total} deals", played=played, total=hands)
    return ngettext("Sensible bots played {count:,} deal.", "Sensible bots played {count:,} deals.", hands)


def unfinished(most: int) -> str:
    return ngettext("Unfinished after {count:,} move", "Unfinished after {count:,} moves", most)


def seat(name: str, variant: Variant, *, deals: bool) -> str:
    if deals:
        label = (
            Text("{name}, the dealer, loses", "how often")
            if variant.last_one_loses
            else Text("{name}, the dealer, wins", "how often")
        )
    else:
        label = (
            Text("{name} loses", "how often") if variant.last_one_loses else Text("{name} wins", "how often")
        )
    return label(name=name)


def bracketed(interval: str) -> str:
    return pgettext("interval", "({interval})", interval=interval)


def moves(value: float, low: float, high: float) -> tuple[str, str]:
    return number(value, "g"), bracketed(pgettext("interval", "{low:g}–{high:g}", low=low, high=high))
