"""What the status says at once, and what waits behind Why?."""

import re
from typing import NamedTuple
from unicodedata import east_asian_width

from .grammar import sentences

LONGEST_STATUS = 120
"""In characters, of which a Chinese one counts as two: three lines on a phone."""

_SENTENCE_END = r"[.!?](?= )|[。！？]+[”’」』）]*|.$"


class Remark(NamedTuple):
    text: str
    explanation: str = ""

    def __str__(self) -> str:
        return sentences(self.text, self.explanation).strip()

    def adding(self, more: str) -> "Remark":
        return self._replace(explanation=sentences(self.explanation, more).strip())


def fitted(text: str) -> Remark:
    """As many whole sentences as the status has room for, and at least one. The rest explains them."""
    ends = [found.end() for found in re.finditer(_SENTENCE_END, text)] or [0]
    cut = max((end for end in ends if display_width(text[:end]) <= LONGEST_STATUS), default=ends[0])
    return Remark(text[:cut], text[cut:].strip())


def display_width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
