"""Finding a puzzle: deal small endings until one can be won, then swap cards until it is hard enough."""

from collections.abc import Hashable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...engine.errors import SetupError
from ...engine.players import whole_number
from ...engine.position import Position
from ...engine.rules import Variant
from ...thinking.games import symmetry_of
from ...thinking.games.endings import SHAPES
from ...words.teaching import puzzles as words
from .difficulty import LEVELS, Difficulty, measure
from .endings import SEAT, changed, random_ending
from .two_left import won_endings

BUDGET = 150_000
"""The most work for one puzzle, in the solver's units. It is counted, so every machine finds the same."""

DAILY_LEVEL = 2

_TWO_LEFT_EVERY = 3  # puzzles, in a game whose endings are solved
_MOST_CARDS = {1: 4, 2: 5}  # in a hand, by level; no ending with two left is as hard as level 3
_DEALING = 15  # the work of making one ending
_PATIENCE = 25  # swaps that bring no gain, before new cards are dealt


class Found(NamedTuple):
    position: Position
    level: int
    work: int


def checked_level(level: object) -> int:
    if (number := whole_number(level)) is None or number not in LEVELS:
        raise SetupError(words.no_such_level(level, LEVELS), "level")
    return number


def numbered_puzzle(variant: Variant, level: int, seed: int, number: int) -> Found:
    rng = Random(f"{variant.id} {level} {seed} {number}")
    found = None if number % _TWO_LEFT_EVERY else _with_two_left(variant, level, rng)
    return found or _search(variant, level, rng)


def daily_puzzle(variant: Variant, day: str) -> Found:
    return _search(variant, DAILY_LEVEL, Random(f"{variant.id} {day}"))


def _with_two_left(variant: Variant, level: int, rng: Random) -> Found | None:
    work = 0
    for position in won_endings(variant, _MOST_CARDS.get(level, 0), rng):
        difficulty, cost = measure(position, SEAT)
        work += cost
        if difficulty and difficulty.level == level:
            return Found(position, level, work)
    return None


def _search(variant: Variant, level: int, rng: Random) -> Found:
    """If the work runs out, it gives the nearest level that it came across, and says which."""
    shape, work = SHAPES.nearest(variant)[level - 1], 0
    seen: set[Hashable] = set()
    others: dict[int, Position] = {}
    best, nearest, patience = None, (0, Fraction()), 0
    while work < BUDGET:
        if patience <= 0:
            best = None
        position = changed(best, rng) if best else random_ending(variant, shape, rng)
        work, patience = work + _DEALING, patience - 1
        if position is None or (key := symmetry_of(position).key(position)) in seen:
            continue
        seen.add(key)
        difficulty, cost = measure(position, SEAT)
        work += cost
        if difficulty is None or not difficulty.replies:
            continue
        if difficulty.level == level:
            return Found(position, level, work)
        if difficulty.level:
            others[difficulty.level] = position
        distance = _distance(difficulty, level)
        if best is None or distance < nearest:
            patience = _PATIENCE
        if best is None or distance <= nearest:
            best, nearest = position, distance
    if not others:
        raise SetupError(words.none_found(variant.name), "game")
    level = min(others, key=lambda other: abs(other - level))
    return Found(others[level], level, work)


def _distance(difficulty: Difficulty, level: int) -> tuple[int, Fraction]:
    return abs(min(difficulty.choices, LEVELS[-1]) - level), difficulty.luck
