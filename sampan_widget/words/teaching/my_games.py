"""A learner's list of games, and the mistakes that are asked again."""

from collections.abc import Sequence

from ...engine.rules import Outcome
from ...engine.view import View
from ..advice.analysis import named
from ..grammar import dotted, listed, sentences
from ..language import Text, _, ngettext, pgettext
from ..remark import Remark
from ..rules.prompts import headline
from ..table import calling

TITLE, MISTAKES = Text("My games"), Text("My mistakes")
REVIEW, ALL_GAMES, NEXT = (
    Text("Review", "verb: look for the mistakes in a game"),
    Text("All my games"),
    Text("Next mistake"),
)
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
    return ngettext("{count:,} mistake to put right.", "{count:,} mistakes to put right.", count)


def left(count: int) -> str:
    return pgettext("mistakes still to be asked", "{count} left", count=count)


def unreadable(count: int) -> str:
    unread = ngettext(
        "{count:,} game cannot be read by this version.",
        "{count:,} games cannot be read by this version.",
        count,
    )
    return sentences(unread, _("Nothing has been deleted."))


def row(date: str, view: View, outcome: Outcome, you: int | None, moves: int, mistakes: int | None) -> str:
    if view.outcome:
        result = headline(view, you)
    else:
        # Translators: the hand was stopped early. {result} is a headline, such as "Ann wins!".
        result = _("Called: {result}", result=calling.headline(view, outcome, you))
    review = NOT_REVIEWED() if mistakes is None else NO_MISTAKES()
    if mistakes:
        review = ngettext("{count:,} mistake", "{count:,} mistakes", mistakes)
    length = ngettext("{count:,} move", "{count:,} moves", moves)
    return f"{dotted(view.variant.name, result)}\n{dotted(date, length, review)}"


def where(date: str, number: int) -> str:
    return _("{date}, move {number}", date=date, number=number)


def task(played: str, faces: str) -> str:
    return _("You played {move} here. Find a better move.", move=named(played, faces))


def not_this(played: str, faces: str) -> str:
    return _("Think what the next player could do after {move}, and prevent it.", move=named(played, faces))


def wrong(is_the_same: bool) -> Remark:
    return Remark(
        _("That is the move that you played.") if is_the_same else _("There is a better move than that.")
    )


def answer(better: Sequence[str], faces: str) -> str:
    return listed([named(move, faces) for move in better], "or")


def why(played: str, faces: str) -> str:
    return _("{move:cap} was clearly worse, judged by what you could see.", move=named(played, faces))
