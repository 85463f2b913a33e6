"""After a hand: a seat's chances along it, and the moves that changed a verdict or clearly the odds.

One of many rough estimates will look bad by luck alone. So one pass only picks suspects, and another
tries each against its better move on fresh hands.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from ...engine.cards import Move
from ...engine.dealing import checked_seed
from ...engine.position import Position
from ...engine.view import View
from ...words.advice import analysis as words
from ...words.grammar import sentences
from ..bots.possible_deals import Worlds
from ..solver.success import Verdict, result
from ..solver.verdicts import WORK
from .analysis import SLICE, Study
from .odds import Odds, is_a_choice, sorts
from .reasons import difference
from .results import Result

_PROVING, _SCREENING, _CONFIRMING = 2 * WORK, 4 * WORK, 2 * WORK
_SETTING_UP, _LEAST_STEP = 300, 10  # work that nothing else counts, so that slices stay short
_MOST_SUSPECTS = 6
_MOST_POINTS = 24  # a long hand gets evenly spaced ones, so that each has trials enough
_CLEAR = 0.10  # a smaller loss of chance is not worth a learner's time
_ORDER: tuple[Verdict, ...] = ("loss", "draw", "win")


class Finding(NamedTuple):
    number: int
    """The number of the move, from 1."""
    played: Move
    better: Move
    text: str
    as_good: tuple[Move, ...] = ()
    """`better`, and every move that cannot be told from it."""


class Moment(NamedTuple):
    """A real choice, and how the seat stood after the move that it made."""

    number: int
    played: Move
    result: Result


class Review(NamedTuple):
    done: float
    """From 0 to 1."""
    findings: tuple[Finding, ...]
    moments: tuple[Moment, ...]
    succeeded: bool
    """How the hand really ended for the seat."""


class _Decision(NamedTuple):
    number: int
    view: View
    position: Position | None  # None when the move is judged by the view alone
    played: Move


def reviewing(
    start: Position,
    moves: Sequence[Move],
    seat: int,
    *,
    hidden: bool,
    seed: int,
    faces: str = "french",
    effort: float = 1.0,
) -> Iterator[Review]:
    """The review of a seat's moves, in short slices. The last has `done` equal to 1.

    With `hidden`, it depends only on what the seat saw.
    """
    decisions, position = [], start
    for number, move in enumerate(moves, 1):
        if position.to_act == seat and is_a_choice(view := position.view(seat)):
            decisions.append(_Decision(number, view, None if hidden else position, position.checked(move)))
        position = position.play(move)
    reviewer, work = _Reviewer(Random(checked_seed(seed)), faces, result(position, seat) == "win"), 0
    for spent in reviewer.steps(decisions, effort):
        work += max(spent, _LEAST_STEP)
        if work >= SLICE:
            work = 0
            yield reviewer.so_far()
    yield reviewer.so_far()._replace(done=1.0)


class _Reviewer:
    """Each of its generators yields the work done since the last yield."""

    def __init__(self, rng: Random, faces: str, succeeded: bool) -> None:
        self.rng, self.faces, self.succeeded, self.done = rng, faces, succeeded, 0.0
        self.findings: list[Finding] = []
        self.moments: dict[int, Moment] = {}
        self.verdicts: dict[int, Verdict | None] = {}
        self.suspects: list[tuple[float, _Decision, Move, tuple[Move, ...]]] = []

    def so_far(self) -> Review:
        return Review(
            self.done, tuple(sorted(self.findings)), tuple(sorted(self.moments.values())), self.succeeded
        )

    def steps(self, decisions: Sequence[_Decision], effort: float) -> Iterator[int]:
        share = effort / max(len(decisions), 5)
        plotted = decisions[:: ceil(len(decisions) / _MOST_POINTS) or 1]
        for count, decision in enumerate(plotted):  # the graph comes first
            self.done = 0.2 * count / len(plotted)
            yield from self._measure(decision, effort / max(len(plotted), 5))
        for count, decision in enumerate(decisions):
            self.done = 0.2 + 0.55 * count / len(decisions)
            yield from self._screen(decision, share)
        suspects = sorted(self.suspects, key=lambda suspect: -suspect[0])[:_MOST_SUSPECTS]
        for count, (_, decision, better, as_good) in enumerate(suspects):
            self.done = 0.75 + 0.25 * count / len(suspects)
            yield from self._confirm(decision, better, as_good, _CONFIRMING * effort / max(len(suspects), 3))

    def _measure(self, decision: _Decision, share: float) -> Iterator[int]:
        odds = self._odds(decision, ())
        yield from _spending(odds, 300, _SCREENING / 2 * share)
        self._plot(decision, _result(odds, decision.played))

    def _plot(self, decision: _Decision, figures: Result) -> None:
        proved = replace(figures, verdict=self.verdicts.get(decision.number))
        self.moments[decision.number] = Moment(decision.number, decision.played, proved)

    def _screen(self, decision: _Decision, share: float) -> Iterator[int]:
        number, view, position, played = decision
        proofs, moves, before = Study(view, position, self.rng).proofs, view.legal_moves(), 0
        yield _SETTING_UP
        for _ in proofs.proving(_PROVING * share):
            yield proofs.graph.work - before
            before = proofs.graph.work
            if len(proofs.verdicts) == len(moves):  # the lines are not needed
                break
        verdicts = proofs.verdicts
        self.verdicts[number] = got = verdicts.get(played)
        if number in self.moments:
            self._plot(decision, self.moments[number].result)
        best = max(verdicts, key=lambda move: _ORDER.index(verdicts[move]), default=played)
        if got and _ORDER.index(could := verdicts[best]) > _ORDER.index(got):
            # Beside a move that is not proved, a proved draw may not be the most that there was.
            was = could if could == "win" or len(verdicts) == len(moves) else None
            text = words.lost_verdict(view, played, best, (was, got, could), self.faces, hidden=not position)
            if number not in self.moments:
                yield from self._measure(decision, share)
            as_good = tuple(move for move in moves if verdicts.get(move) == could)
            self.findings.append(Finding(number, played, best, text, as_good))
        elif got != "win":
            # A move that is proved to lose is no advice, unless the move played loses too.
            rivals = [move for move in moves if verdicts.get(move) != "loss" or got == "loss"]
            odds = self._odds(decision, rivals)
            if len(set(odds.tried_as.values())) > 1:
                yield from _spending(odds, 300, _SCREENING * share)
            best = max(rivals, key=odds.chance)
            if (gap := odds.chance(best) - odds.chance(played)) >= _CLEAR:
                as_good = tuple(move for move in rivals if odds.chance(best) - odds.chance(move) < gap / 2)
                self.suspects.append((gap, decision, best, as_good))

    def _confirm(
        self, decision: _Decision, better: Move, as_good: tuple[Move, ...], work: float
    ) -> Iterator[int]:
        number, view, position, played = decision
        odds = self._odds(decision, (better,))
        yield from _spending(odds, 1000, work)
        got, could = _result(odds, played), _result(odds, better)
        if could.interval[0] > got.interval[1] and could.chance - got.chance >= _CLEAR:
            text = words.lost_odds(view, played, better, got, could, self.faces, hidden=not position)
            names = words.named(better, self.faces), words.named(played, self.faces)
            why = difference(view, *names, odds.tally(better), odds.tally(played))
            self.findings.append(Finding(number, played, better, sentences(text, why), as_good))
            self._plot(decision, got)  # so that the graph and the finding give one figure

    def _odds(self, decision: _Decision, rivals: Iterable[Move]) -> Odds:
        _, view, position, played = decision
        labels = sorts(view, hidden=not position)
        deal = (lambda _: position) if position else Worlds(view).one
        return Odds(deal, {move: labels[move] for move in (played, *rivals)}, self.rng)


def _result(odds: Odds, move: Move) -> Result:
    return Result(None, odds.chance(move), odds.interval(move), odds.hands)


def _spending(odds: Odds, hands: int, work: float) -> Iterator[int]:
    before = 0
    for _ in odds.sampling(hands, work):
        yield odds.work - before
        before = odds.work
