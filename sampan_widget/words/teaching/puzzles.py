"""What a run of puzzles says round its questions."""

from collections.abc import Sequence

from ..errors import quoted
from ..grammar import dotted, listed
from ..language import Text, Texts, _

NEXT_PUZZLE, SKIP, OF_THE_DAY = (
    Text("Next puzzle"),
    Text("Skip", "verb: go on to another puzzle"),
    Text("Puzzle of the day"),
)
LEVEL = Text("Level")
LEVEL_NAMES = Texts({1: Text("1: easy"), 2: Text("2: tricky"), 3: Text("3: hard")})


def numbered(level: int, number: int) -> str:
    return dotted(_("level {level}", level=level), _("puzzle {number}", number=number))


def daily(day: str) -> str:
    return _("puzzle of the day, {day}", day=day)


def solved_so_far(count: int) -> str:
    return _("{count} solved", count=count) if count else ""


def no_such_level(level: object, levels: Sequence[int]) -> str:
    choices = listed(list(map(str, levels)), "or")
    return _("The level cannot be {text}. Give the number {choices}.", text=quoted(level), choices=choices)


def none_found(game: str) -> str:
    return _("No puzzle was found for {game} with these rules. Try again, or use the usual rules.", game=game)
