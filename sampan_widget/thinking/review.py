"""After a hand: the moves that changed a verdict or clearly changed the odds, with all hands open.

One of many rough estimates will look bad by luck alone. So the first pass only picks suspects, and a
second pass tries each against its better move on fresh hands.
"""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..engine.cards import Move
from ..engine.dealing import checked_seed
from ..engine.position import Position
from ..words import analysis as words
from .analysis import SLICE
from .odds import Odds, is_a_choice, sorts
from .results import Result
from .solver import WORK, Solver
from .success import Verdict

_PROVING, _SCREENING, _CONFIRMING = 3 * WORK, 4 * WORK, 3 * WORK
_MOST_SUSPECTS = 6
_CLEAR = 0.10  # a smaller loss of chance is not worth a learner's time
_ORDER: tuple[Verdict, ...] = ("loss", "draw", "win")


class Finding(NamedTuple):
    number: int
    """The number of the move, from 1."""
    played: Move
    better: Move
    text: str


class Review(NamedTuple):
    done: float
    """From 0 to 1."""
    findings: tuple[Finding, ...]


class _Decision(NamedTuple):
    number: int
    position: Position
    seat: int
    played: Move


def reviewing(
    start: Position, moves: Sequence[Move], seats: Collection[int], *, seed: int, faces: str = "french"
) -> Iterator[Review]:
    """The review of these seats' moves, in short slices. The last has `done` equal to 1."""
    reviewer, work = _Reviewer(Random(checked_seed(seed)), faces), 0
    for spent in reviewer.steps(start, moves, seats):
        work += spent
        if work >= SLICE:
            work = 0
            yield Review(reviewer.done, tuple(sorted(reviewer.findings)))
    yield Review(1.0, tuple(sorted(reviewer.findings)))


class _Reviewer:
    """Each of its generators yields the work done since the last yield."""

    def __init__(self, rng: Random, faces: str) -> None:
        self.rng, self.faces, self.done = rng, faces, 0.0
        self.findings: list[Finding] = []
        self.suspects: list[tuple[float, _Decision, Move]] = []

    def steps(self, position: Position, moves: Sequence[Move], seats: Collection[int]) -> Iterator[int]:
        decisions = []
        for number, move in enumerate(moves, 1):
            seat = position.to_act
            if seat is not None and seat in seats and is_a_choice(position.view(seat)):
                decisions.append(_Decision(number, position, seat, position.checked(move)))
            position = position.play(move)
            yield 3
        for count, decision in enumerate(decisions):
            self.done = 0.7 * count / len(decisions)
            yield from self._screen(decision, 1 / max(len(decisions), 5))
        suspects = sorted(self.suspects, key=lambda suspect: -suspect[0])[:_MOST_SUSPECTS]
        for count, (_, decision, better) in enumerate(suspects):
            self.done = 0.7 + 0.3 * count / len(suspects)
            yield from self._confirm(decision, better, _CONFIRMING / max(len(suspects), 3))

    def _screen(self, decision: _Decision, share: float) -> Iterator[int]:
        number, position, seat, played = decision
        solver, before = Solver(position, seat), 0
        for _ in solver.proving(_PROVING * share):
            yield solver.graph.work - before
            before = solver.graph.work
        verdicts = solver.verdicts()
        rank = {move: _ORDER.index(verdict) for move, verdict in verdicts.items() if verdict}
        best = max(rank, key=rank.__getitem__, default=played)
        if played in rank and rank[best] > rank[played]:
            got, could = _ORDER[rank[played]], _ORDER[rank[best]]
            text = words.lost_verdict(position.players[seat], played, best, got, could, self.faces)
            self.findings.append(Finding(number, played, best, text))
        elif verdicts[played] != "win":
            # A move that is proved to lose is no advice, unless the move played loses too.
            rivals = [move for move in verdicts if verdicts[move] != "loss" or verdicts[played] == "loss"]
            odds = self._odds(decision, rivals)
            yield from _spending(odds, 300, _SCREENING * share)
            best = max(rivals, key=odds.chance)
            if (gap := odds.chance(best) - odds.chance(played)) >= _CLEAR:
                self.suspects.append((gap, decision, best))

    def _confirm(self, decision: _Decision, better: Move, work: float) -> Iterator[int]:
        number, position, seat, played = decision
        odds = self._odds(decision, (played, better))
        yield from _spending(odds, 1000, work)
        got, could = (Result(None, odds.chance(m), odds.interval(m), odds.hands) for m in (played, better))
        if could.interval[0] > got.interval[1] and could.chance - got.chance >= _CLEAR:
            text = words.lost_odds(position.players[seat], played, better, got, could, self.faces)
            self.findings.append(Finding(number, played, better, text))

    def _odds(self, decision: _Decision, moves: Collection[Move]) -> Odds:
        labels = sorts(decision.position.view(decision.seat))
        return Odds(lambda _: decision.position, {move: labels[move] for move in moves}, self.rng)


def _spending(odds: Odds, hands: int, work: float) -> Iterator[int]:
    before = 0
    for _ in odds.sampling(hands, work):
        yield odds.work - before
        before = odds.work
