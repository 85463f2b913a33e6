"""The moves of a recording as plain data: a word for each, such as `9C`, `flip/3C` or `5C/1`."""

from ...engine.cards import CARDS, FLIP, MOVES
from ...engine.notation.text import MOST_MOVES
from ...engine.unknown_cards.partial_setup import Step
from .reading import Kept, require


def keep_steps(steps: list[Step]) -> str:
    told = (step.turned or step.seat for step in steps)
    return " ".join(
        step.move if more is None else f"{step.move}/{more}" for step, more in zip(steps, told, strict=True)
    )


def read_steps(kept: Kept, key: str, seats: int) -> list[Step]:
    steps, players = [], {str(seat): seat for seat in range(seats)}
    for word in kept.text(key, 9 * MOST_MOVES).split():
        move, _, more = word.partition("/")
        require(move in MOVES and (not more or more in (CARDS if move == FLIP else players)))
        steps.append(Step(MOVES[move], CARDS.get(more), players.get(more)))
    return steps
