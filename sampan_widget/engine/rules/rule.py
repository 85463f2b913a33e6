"""The rules by name, so that the engine can say which one applies and leave the wording to others."""

from dataclasses import dataclass
from enum import Enum, auto

from ..cards import Move


class Rule(Enum):
    # What the seat to act must do.
    MATCH = auto()
    LEAD_AFTER_MATCH = auto()
    OPEN_WITH_HUND = auto()
    OPENING_LEAD = auto()
    LEAD_ON_BARE_HUND = auto()
    PICK_UP = auto()
    EIGHT_ON_HUND = auto()
    NO_EIGHT = auto()
    PLAY_TWIN = auto()
    FLIP = auto()
    LEAD_WITHOUT_STOCK = auto()
    # How a hand ends.
    FIRST_OUT = auto()
    LAST_WITH_CARDS = auto()
    FEWEST_CARDS = auto()
    BLOCKED = auto()
    CALLED = auto()  # by the players' agreement: a match counts it, and no position has it

    __hash__ = object.__hash__  # Enum's own is written in Python, and rules are looked up on every move


# The games use these short names, because Python 3.11 is slow to find a member of an Enum.
MATCH = Rule.MATCH
LEAD_AFTER_MATCH = Rule.LEAD_AFTER_MATCH
OPEN_WITH_HUND = Rule.OPEN_WITH_HUND
OPENING_LEAD = Rule.OPENING_LEAD
LEAD_ON_BARE_HUND = Rule.LEAD_ON_BARE_HUND
PICK_UP = Rule.PICK_UP
EIGHT_ON_HUND = Rule.EIGHT_ON_HUND
NO_EIGHT = Rule.NO_EIGHT
PLAY_TWIN = Rule.PLAY_TWIN
LEAD_WITHOUT_STOCK = Rule.LEAD_WITHOUT_STOCK

Duty = tuple[Rule, tuple[Move, ...]]
"""The rule that applies, and every move that it allows."""

LEADS = frozenset({LEAD_AFTER_MATCH, OPENING_LEAD, LEAD_ON_BARE_HUND, LEAD_WITHOUT_STOCK})
"""The rules under which any card may be played."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a hand ended. In Voller Hund and Gööck the winners are those who got out, in order."""

    winners: tuple[int, ...]
    loser: int | None
    reason: Rule
