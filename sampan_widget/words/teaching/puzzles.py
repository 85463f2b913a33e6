"""What a run of puzzles says round its questions."""

from collections.abc import Sequence

from ..errors import quoted
from ..grammar import dotted, listed
from ..language import Text, Texts

NEXT_PUZZLE, SKIP, OF_THE_DAY = Text("Next puzzle"), Text("Skip"), Text("Puzzle of the day")
LEVEL = Text("Level")
LEVEL_NAMES = Texts({1: Text("1: easy"), 2: Text("2: tricky"), 3: Text("3: hard")})


def numbered(level: int, number: int) -> str:
    return dotted(f"level {level}", f"puzzle {number}")


def daily(day: str) -> str:
    return f"puzzle of the day, {day}"


def solved_so_far(count: int) -> str:
    return f"{count} solved" if count else ""


def no_such_level(level: object, levels: Sequence[int]) -> str:
    return f"The level cannot be {quoted(level)}. Give the number {listed(list(map(str, levels)), 'or')}."


def none_found(game: str) -> str:
    return f"No puzzle was found for {game} with these rules. Try again, or use the usual rules."
