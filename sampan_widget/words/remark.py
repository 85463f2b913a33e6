"""What the status says at once, and what waits behind Why?."""

import re
from typing import NamedTuple

LONGEST_STATUS = 120
"""In characters: three lines on a phone."""


class Remark(NamedTuple):
    text: str
    explanation: str = ""

    def __str__(self) -> str:
        return f"{self.text} {self.explanation}".strip()

    def adding(self, more: str) -> "Remark":
        return self._replace(explanation=f"{self.explanation} {more}".strip())


def fitted(text: str) -> Remark:
    """As many whole sentences as the status has room for, and at least one. The rest explains them."""
    ends = [found.end() for found in re.finditer(r"[.!?](?= )|.$", text)] or [0]
    cut = max((end for end in ends if end <= LONGEST_STATUS), default=ends[0])
    return Remark(text[:cut], text[cut:].strip())
