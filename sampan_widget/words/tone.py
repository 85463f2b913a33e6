"""How a sentence is meant, which sets its colour."""

from typing import Literal

Tone = Literal["plain", "good", "bad"]
