"""The strong bot. Like every bot it has only its view, and imagines the cards that it cannot see."""

from collections import deque
from random import Random

from ..engine.cards import Move
from ..engine.rules import Goock, Sampan, VollerHund
from ..engine.view import View
from .odds import Odds, is_a_choice, sorts
from .sensible import Plan, lead_points, sensible
from .solver import Solver
from .success import usual_play
from .tastes import Taste, pick, points
from .worlds import Worlds

# Hands of these two games are too long to try out, so the bot has plans that give less away.
_VOLLER_HUND = Plan(
    ahead=Taste(they_match=11, held=17, three=13, in_pile=10, last_one=-16),
    behind=Taste(they_match=19, lets_them_out=-26, held=13, in_pile=-7, last_one=-14),
    ahead_of_two=Taste(they_match=-23, held=14, three=15, in_pile=28),
    behind_of_two=Taste(they_match=4, gift=38, three=19, pile_returns=-13, in_pile=3, last_one=-8),
)
_GOOCK = Plan(
    ahead=Taste(they_match=15, pile_returns=-21, held=23),
    behind=Taste(they_match=9, held=18, in_pile=-30, last_one=-10),
    ahead_of_two=Taste(they_match=-32, held=8, in_pile=4),
    behind_of_two=Taste(they_match=27, pile_returns=-35, held=-8, three=14, last_one=20),
)

_TRIAL_HANDS, _TRIAL_WORK = 60, 10_000
_PROOF_WORK = 1000
_RELAX = 0.1  # without this, strong bots can keep each other from winning for ever


def strong_move(view: View, rng: Random) -> Move:
    game, moves = view.variant, view.legal_moves()
    usual = usual_play(type(game))
    # In Sampan a seat can tell nothing about its cards but which are pairs, and `sensible` knows that.
    if not is_a_choice(view) or (usual and isinstance(game, Sampan)):
        return sensible(view, rng)
    if usual and isinstance(game, VollerHund):
        worth = strong_points(view)
        return pick({move: worth[move] for move in _quickest_wins(view) or moves}, rng)
    first_thought = sensible(view, rng)
    if rng.random() < _RELAX:
        return first_thought
    odds = Odds(Worlds(view).one, sorts(view), rng)
    deque(odds.sampling(_TRIAL_HANDS, _TRIAL_WORK), 0)
    return odds.best(moves, first_thought)


def strong_points(view: View) -> dict[Move, float]:
    """How much the bot likes each legal move, before it looks ahead."""
    if isinstance(view.variant, VollerHund):
        return points(view, (_GOOCK if isinstance(view.variant, Goock) else _VOLLER_HUND).now(view))
    return lead_points(view)


def _quickest_wins(view: View) -> list[Move]:
    """With two players left, counting shows the other hand, and a win may be proved."""
    assert view.seat is not None
    if len(view.counts) - len(view.out) > 2 or len(worlds := Worlds(view).all() or []) != 1:
        return []
    solver = Solver(worlds[0], view.seat)
    deque(solver.proving(_PROOF_WORK), 0)
    if "win" not in solver.verdicts().values():
        return []
    deque(solver.shortening(_PROOF_WORK), 0)
    return solver.best_moves()
