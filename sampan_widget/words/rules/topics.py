"""The parts of a rule card."""

from enum import Enum, auto
from typing import NamedTuple

from ...engine.rules import Rule
from ..language import Text

RULING = Text("Ruling")
HOUSE_RULE = Text("House rule")
RULING_NOTE = Text("A ruling is our answer to a case that the traditional rules leave open.")


class Point(Enum):
    """What a learner must know about whose turn it is, beside the duties and endings in `Rule`."""

    CLOCKWISE = auto()
    GOING_OUT = auto()
    HUND_ALONE = auto()
    OWN_PAIR = auto()


Topic = Rule | Point


class RuleText(NamedTuple):
    title: str
    text: str
    ruling: str = ""

    @property
    def gist(self) -> str:
        """Without a ruling that only adds a detail."""
        return self.text or str(self)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.text, self.ruling and f"{RULING()}: {self.ruling}")))
