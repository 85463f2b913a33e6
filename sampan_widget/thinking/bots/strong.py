"""The strong bot. Like every bot it has only its view, and imagines the cards that it cannot see."""

from collections import deque
from random import Random

from ...engine.cards import Move
from ...engine.view import View
from ..advice.odds import Odds, is_a_choice, sorts
from ..games import STRATEGIES, sure_strategy
from ..solver.verdicts import Solver
from .possible_deals import Worlds
from .sensible import sensible
from .weights import pick, points

_TRIAL_HANDS, _TRIAL_WORK = 60, 10_000
_PROOF_WORK = 1000
_RELAX = 0.1  # without this, strong bots can keep each other from winning for ever


def strong_move(view: View, rng: Random) -> Move:
    moves, looks_ahead = view.legal_moves(), sure_strategy(view.variant).looks_ahead
    if not is_a_choice(view) or looks_ahead == "never":
        return sensible(view, rng)
    if looks_ahead == "in endings":
        worth = strong_points(view)
        return pick({move: worth[move] for move in _proved_best(view) or moves}, rng)
    first_thought = sensible(view, rng)
    if rng.random() < _RELAX:
        return first_thought
    odds = Odds(Worlds(view).one, sorts(view), rng)
    deque(odds.sampling(_TRIAL_HANDS, _TRIAL_WORK), 0)
    return odds.best(moves, first_thought)


def strong_points(view: View) -> dict[Move, float]:
    """How much the bot likes each legal move, before it looks ahead."""
    strategy = STRATEGIES.nearest(view.variant)
    return points(view, (strategy.strong or strategy.sensible).now(view))


def _proved_best(view: View) -> list[Move]:
    """With two players left, counting shows the other hand, so the ending can be looked up or searched."""
    assert view.seat is not None
    if len(view.counts) - len(view.out) > 2 or len(worlds := Worlds(view).all() or []) != 1:
        return []
    solver = Solver(worlds[0], view.seat)
    deque(solver.proving(_PROOF_WORK), 0)
    if not solver.graph.endings and "win" not in solver.verdicts().values():
        return []
    deque(solver.shortening(_PROOF_WORK), 0)
    return solver.best_moves()
