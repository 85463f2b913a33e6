"""What a table got from its notebook, when that was a record with unknown cards."""

from collections.abc import Sequence

from ...engine.position import Position
from ...engine.real import Real
from ...thinking.bots import Bot
from .given import Given


class GivenRecord(Given):
    def __init__(self, real: Real, bots: Sequence[Bot]) -> None:
        super().__init__(real.first, bots)
        self.real = real


def real_behind(given: Given, start: Position) -> Real | None:
    """The record for which this position of the notebook's holds stand-ins, if it does."""
    return given.real if isinstance(given, GivenRecord) and start is given.real.first else None
