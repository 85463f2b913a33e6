"""A record need not say who played each twin. A reading gives them players, so that every move fits."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..errors import IllegalMove
from ..lazy_imports import say
from ..rules import Outcome
from .partial_setup import PartialSetup, Step
from .replay import Moment, Replayer, twin_players

_MOST_STEPS = 4000
"""How many moves may be tried beyond those of one reading."""


class Contradiction(IllegalMove):
    """The step at `place`, which is move `number`, cannot have been made."""

    def __init__(self, cause: object, place: int = 0, number: int = 0) -> None:
        super().__init__(str(cause))
        self.place, self.number = place, number

    @staticmethod
    def after(moment: Moment, error: IllegalMove, place: int) -> "Contradiction":
        guessed = any(each.guessed for each in moment.back())
        return Contradiction(
            say("after_a_guess", cause=error) if guessed else error, place, moment.number + 1
        )


class Reading(NamedTuple):
    replayer: Replayer
    end: Moment

    @property
    def outcome(self) -> Outcome | None:
        """Supposing that no unknown card keeps the hand going."""
        return self.end.position.variant.ending(self.end.position)


class Readings:
    """The first gives each twin to the longest hand that fits. Kept tables rely on that order.

    Of readings that differ only by seats changing places, one is given, unless those seats are `apart`.
    """

    def __init__(
        self, setup: PartialSetup, opener: int | None, line: Sequence[Step], apart: Collection[int] = ()
    ) -> None:
        self._start, self._line, self._apart = Replayer(setup, opener), line, apart
        self._last_named = {step.seat: number for number, step in enumerate(line)}
        self._furthest: tuple[Moment, IllegalMove] | None = None
        self.cut_short = False

    def __iter__(self) -> Iterator[Reading]:
        waiting: list[tuple[Replayer, Moment, int | None]] = [(self._start, self._start.start, None)]
        seen, steps_left = set[object](), len(self._line) + _MOST_STEPS
        while waiting and steps_left:
            replayer, moment, guess = waiting.pop()
            if moment.number == len(self._line):
                yield Reading(replayer, moment)
                continue
            step = self._line[moment.number]
            if guess is None and step.seat is None and (seats := twin_players(moment.position, step.move)):
                kinds = [self._kind(moment, seat) for seat in range(len(moment.position.hands))]
                if (state := (moment.number, *sorted(kinds))) not in seen:
                    seen.add(state)
                    first_of_kind = {kinds[seat]: seat for seat in reversed(seats)}.values()
                    waiting += [(replayer, moment, seat) for seat in reversed(seats) if seat in first_of_kind]
                continue
            replayer, steps_left = replayer if guess is None else replayer.copy(), steps_left - 1
            try:
                waiting.append((replayer, replayer.after(moment, step, guess), None))
            except IllegalMove as error:
                if not self._furthest or moment.number > self._furthest[0].number:
                    self._furthest = moment, error
        self.cut_short = bool(waiting)

    def _kind(self, moment: Moment, seat: int) -> tuple[int, tuple[str, ...]]:
        """Equal for seats that nothing in the rest of the record tells apart."""
        matters = seat in self._apart or self._last_named.get(seat, -1) >= moment.number
        return seat if matters else -1, moment.position.hands[seat]

    def first(self, places: Sequence[int]) -> Reading:
        """Or else the fault of the reading that got furthest. `places` are those of the line's steps."""
        for reading in self:
            return reading
        assert self._furthest
        moment, error = self._furthest
        raise Contradiction.after(moment, error, places[moment.number])


def end_is_in_doubt(reading: Reading, opener: int | None, line: Sequence[Step]) -> bool:
    """Whether another reading may end the hand otherwise: with another winner, or not at all."""
    setup, end, outcome = reading.replayer.setup, reading.end, reading.outcome
    if not any(moment.guessed for moment in end.back()):
        return False
    by_known_seat = end.facing and end.facing.to_act in setup.known_seats
    if by_known_seat and (outcome is None or end.position.outcome):  # no count of an unknown hand decides
        return False
    others = Readings(setup, opener, line, apart=outcome.winners if outcome else ())
    return any(other.outcome != outcome for other in others) or others.cut_short
