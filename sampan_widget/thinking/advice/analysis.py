"""`analyse`: a verdict and a chance for every legal move."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from math import inf
from random import Random

from ...engine.dealing import checked_seed, checked_switch
from ...engine.errors import SetupError
from ...engine.position import Position
from ...engine.view import View
from ...words.errors import message
from ..bots.possible_deals import Holding, Worlds, supposed
from ..solver.proofs import Proofs
from ..solver.verdicts import WORK, checked_effort, last_of
from .odds import Odds, sorts
from .results import Analysis, Result

SLICE = 3000
"""The work between two pauses: about 12 ms."""

_MOST_HANDS = 1000
_MANY_CARDS = 16


def analyse(
    position: Position | str, *, effort: float = 1.0, hidden: bool = False, seed: int | None = None
) -> Analysis:
    """What each legal move leads to: a proved `verdict` or `None`, and a `chance` with its `interval`.

    `effort` counts work, not time; 1 is about a second.
    With `hidden`, only the view of the seat to act is used.
    """
    return last_of(analysing(position, effort=effort, hidden=hidden, seed=seed))


def analysing(
    position: Position | str, *, effort: float = 1.0, hidden: bool = False, seed: int | None = None
) -> Iterator[Analysis]:
    """`analyse` in short slices, each with the results so far. The last is the answer."""
    position, effort, seed = checked_position(position), checked_effort(effort), checked_seed(seed)
    view, hidden = position.view(position.to_act), checked_switch("hidden", hidden)
    if position.outcome:
        return iter([Analysis(view, {}, {}, hidden=hidden)])
    return Study(view, None if hidden else position, Random(seed)).slices(effort)


def checked_position(position: object) -> Position:
    if isinstance(position, str):
        return Position.parse(position)
    if not isinstance(position, Position):
        raise SetupError(message("position_kind", kind=type(position).__name__), "position")
    return position


def proving_share(view: View) -> float:
    """The share of the work that proofs may take. Chances get the rest."""
    # With many cards in Voller Hund or Gööck, only quick ends can be proved.
    vast = view.variant.getting_out_wins and sum(view.counts) + len(view.pile) > _MANY_CARDS
    return 0.2 if vast else 0.6


class Study:
    """The proofs and the odds for one decision. Without `position`, they come from the view alone."""

    def __init__(
        self, view: View, position: Position | None, rng: Random, holding: Holding | None = None
    ) -> None:
        self._view, self._hidden = view, position is None
        self.sorts = sorts(supposed(view, holding), hidden=self._hidden)
        if position:
            self.proofs, self.odds = Proofs([position]), Odds(lambda _: position, self.sorts, rng)
        else:
            worlds = Worlds(view, holding)
            every = worlds.all()
            self.proofs = Proofs(every or [worlds.one(rng)], complete=bool(every))
            self.odds = Odds(worlds.one, self.sorts, rng)

    def slices(self, effort: float) -> Iterator[Analysis]:
        graph, odds, work = self.proofs.graph, self.odds, WORK * effort
        share, hands, pause = proving_share(self._view), _MOST_HANDS * effort, SLICE

        def sampling() -> Iterator[None]:
            yield from odds.sampling(1, inf)
            yield from odds.sampling(hands, work * (1 - share))

        def with_what_is_left() -> Iterator[None]:
            yield from odds.sampling(hands, work - graph.work)

        for _ in chain(zip_longest(self.proofs.proving(work * share), sampling()), with_what_is_left()):
            if graph.work + odds.work >= pause:
                pause = graph.work + odds.work + SLICE
                yield self.so_far()
        yield self.so_far()

    def proving(self, effort: float) -> Iterator[None]:
        """The proofs that `slices` would make, with no trial hands."""
        graph, pause = self.proofs.graph, SLICE
        for _ in self.proofs.proving(WORK * effort * proving_share(self._view)):
            if graph.work >= pause:
                pause = graph.work + SLICE
                yield

    def so_far(self) -> Analysis:
        odds, verdicts = self.odds, self.proofs.verdicts
        results = {
            move: Result(verdicts.get(move), odds.chance(move), odds.interval(move), odds.hands)
            for move in self._view.legal_moves()
        }
        lines = {move: self.proofs.lines.get(move, (move,)) for move in verdicts}  # whole lines come last
        return Analysis(self._view, results, lines, hidden=self._hidden)
