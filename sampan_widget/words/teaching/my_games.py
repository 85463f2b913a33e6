"""A learner's list of games, and the mistakes that are asked again."""

from collections.abc import Sequence

from ...engine.rules import Outcome
from ...engine.view import View
from ..advice.analysis import named
from ..grammar import capital, counted, dotted, listed
from ..language import Text
from ..remark import Remark
from ..rules.prompts import headline
from ..table import calling

TITLE, MISTAKES = Text("My games"), Text("My mistakes")
REVIEW, ALL_GAMES, NEXT = Text("Review"), Text("All my games"), Text("Next mistake")
NONE_YET = Text("No games yet. Each hand that you finish or call is listed here.")
NOTHING_LISTED = Text("This browser keeps your latest 50 games.")
REVIEW_FIRST = Text("Review a game, and its clear mistakes can be asked again.")
ALL_PUT_RIGHT = Text("Every mistake is put right. Review another game to find more.")
NOT_REVIEWED, NO_MISTAKES = Text("not reviewed"), Text("no mistake left")

HOW = Text("Tap a better move.")
THINK = Text("Look at what each player is known to hold or to lack. Who could match your card?")
PUT_RIGHT, WITH_HELP = (
    Text("That one is put right."),
    Text("It will come again, for you to find at the first try."),
)


def to_put_right(count: int) -> str:
    return f"{counted(count, 'mistake')} to put right."


def left(count: int) -> str:
    return f"{count} left"


def unreadable(count: int) -> str:
    return f"{counted(count, 'game')} cannot be read by this version. Nothing has been deleted."


def row(date: str, view: View, outcome: Outcome, you: int | None, moves: int, mistakes: int | None) -> str:
    result = headline(view, you) if view.outcome else f"Called: {calling.headline(view, outcome, you)}"
    review = (
        NOT_REVIEWED() if mistakes is None else counted(mistakes, "mistake") if mistakes else NO_MISTAKES()
    )
    return f"{dotted(view.variant.name, result)}\n{dotted(date, counted(moves, 'move'), review)}"


def where(date: str, number: int) -> str:
    return f"{date}, move {number}"


def task(played: str, faces: str) -> str:
    return f"You played {named(played, faces)} here. Find a better move."


def not_this(played: str, faces: str) -> str:
    return f"Think what the next player could do after {named(played, faces)}, and prevent it."


def wrong(is_the_same: bool) -> Remark:
    return Remark("That is the move that you played." if is_the_same else "There is a better move than that.")


def answer(better: Sequence[str], faces: str) -> str:
    return listed([named(move, faces) for move in better], "or")


def why(played: str, faces: str) -> str:
    return f"{capital(named(played, faces))} was clearly worse, judged by what you could see."
