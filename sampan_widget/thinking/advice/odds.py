"""Chances, from playing the rest of the hand many times with a sensible bot in every seat."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from math import sqrt
from random import Random

from ...engine.cards import Move
from ...engine.dealing import below
from ...engine.position import Position
from ...engine.rules import LEADS
from ...engine.view import View
from ..bots.sensible import sensible
from ..games import sure_strategy
from ..limits import MOVE_CAP
from ..solver.success import result
from .tally import Tally

_Z = 1.959964  # 95%
_LEAD, _DEAL = 5, 25  # what a bot's choice and a fresh deal cost, in moves played


def interval(successes: int, tries: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0% and 100%."""
    middle = (successes + _Z**2 / 2) / (tries + _Z**2)
    spread = _Z * sqrt(successes * (tries - successes) / max(tries, 1) + _Z**2 / 4) / (tries + _Z**2)
    return middle - spread if successes else 0.0, middle + spread if successes < tries else 1.0


def sorts(view: View, *, hidden: bool = False) -> dict[Move, Hashable]:
    """A label for each legal move, equal for cards that are as good as each other, such as two nines."""
    return sure_strategy(view.variant).sorts(view, hidden)


def is_a_choice(view: View) -> bool:
    return len(set(sorts(view).values())) > 1


class Odds:
    """How often a seat succeeds after each move. One move of each sort is tried, all on the same deals."""

    def __init__(self, deal: Callable[[Random], Position], moves: dict[Move, Hashable], rng: Random) -> None:
        self._deal, self._rng = deal, rng
        first: dict[Hashable, Move] = {}
        self.tried_as = {move: first.setdefault(label, move) for move, label in moves.items()}
        self._tallies = dict.fromkeys(first.values(), Tally())
        self.hands = self.work = 0

    def sampling(self, hands: float, work: float) -> Iterator[None]:
        """Play on until each move has this many hands, or this much work is done. Yields after each hand."""
        while self.hands < hands and self.work < work:
            position, seed = self._deal(self._rng), self._rng.random()
            self.work += _DEAL
            tallies = {}
            for move, tally in self._tallies.items():
                tallies[move] = self._play_out(position, move, Random(seed), tally)
                yield
            self._tallies = tallies
            self.hands += 1

    def tally(self, move: Move) -> Tally:
        return self._tallies[self.tried_as[move]]

    def chance(self, move: Move) -> float:
        return self.tally(move).successes / max(self.hands, 1)

    def interval(self, move: Move) -> tuple[float, float]:
        return interval(self.tally(move).successes, self.hands)

    def best(self, moves: Iterable[Move], usual: Move) -> Move:
        """The move with the best chance, but `usual` where the difference could well be luck."""
        doubt = 0.4 / sqrt(max(self.hands, 1))
        return max(moves, key=lambda move: self.chance(move) + doubt * (move is usual))

    def _play_out(self, position: Position, move: Move, rng: Random, tally: Tally) -> Tally:
        seat, positions = position.to_act, []
        assert seat is not None
        self.work += 3
        for _ in range(MOVE_CAP):
            position = position.play(move)
            positions.append(position)
            self.work += 1
            if (position.out or position.outcome) and (ending := result(position, seat)):
                return tally.with_hand(seat, positions, succeeded=ending == "win")
            moves = position.legal_moves()
            if len(moves) > 1 and position.rule in LEADS:
                move = sensible(position.view(position.to_act), rng)
                self.work += _LEAD
            else:  # the bot has no opinion here, so it needs no view
                move = moves[below(len(moves), rng)]
        return tally.with_hand(seat, positions, succeeded=False)
