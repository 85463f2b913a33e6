"""Thinking that the page's timer drives, a few slices at a time."""

from collections.abc import Iterator
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")

SEED = 0
"""One seed for all advice, so that equal views get equal advice."""

_SLICES = 6
"""About a tenth of a second: a click waits no longer, and a slow network carries few messages."""

_FIRST_SLICES = 3
"""Fewer at first, so that there is soon something to see."""


class SlicedTask(Generic[T]):
    """Work in progress on one `subject`. It is dropped as soon as the subject is no longer on the table."""

    def __init__(self, subject: object, slices: Iterator[T]) -> None:
        self.subject, self._slices, self._count = subject, slices, _FIRST_SLICES
        self.latest: T | None = None
        self.done = False

    def advance(self) -> None:
        self.done = True  # if the slice raises, it is not tried again and again
        results = list(islice(self._slices, self._count))
        self.latest, self.done = results[-1] if results else self.latest, len(results) < self._count
        self._count = _SLICES
