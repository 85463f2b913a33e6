"""The parts of a rule card."""

from enum import Enum, auto
from typing import NamedTuple

from ...engine.rules import Rule
from ..grammar import sentences
from ..language import Text, _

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
    """Whole sentences, begun as they are after a colon. Under a tag they are given a capital."""

    @property
    def gist(self) -> str:
        """Without a ruling that only adds a detail."""
        return self.text or str(self)

    def __str__(self) -> str:
        # Translators: {ruling} is one or more whole sentences. Each ruling is also shown by itself, so
        # write it as a sentence, begun as your language begins one after a colon.
        return sentences(self.text, self.ruling and _("Ruling: {ruling}", ruling=self.ruling))
