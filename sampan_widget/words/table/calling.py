"""Calling a hand that drags on."""

from ...engine.rules import Outcome, Variant
from ...engine.view import View
from ..grammar import Person, counted
from ..language import Text

CALL, PLAY_ON = Text("Call the hand"), Text("Play on")


def stalemate_note(why: str, *, lenient: bool) -> str:
    return why + (" The bots are easing off, but that alone may not end the hand." if lenient else "")


def offer(variant: Variant) -> str:
    decides = "the most cards loses" if variant.last_one_loses else "the fewest cards wins"
    return f"You may agree to stop. Whoever holds {decides}."


def headline(view: View, outcome: Outcome, you: int | None) -> str:
    if outcome.loser is not None:
        return _person(view, outcome.loser, you).does("loses")
    return f"{_person(view, outcome.winners[0], you).does('wins')}!" if outcome.winners else "No result"


def result(view: View, outcome: Outcome, you: int | None) -> str:
    most, ends = ("most", "loses") if view.variant.last_one_loses else ("fewest", "wins")
    seat = outcome.winners[0] if outcome.winners else outcome.loser
    if seat is None:
        return f"The hand was called. There is a tie for the {most} cards, so there is no result."
    who, cards = _person(view, seat, you), counted(view.counts[seat], "card")
    return f"The hand was called. {who.does('holds')} the {most}, {cards}, and {who.verb(ends)}."


def _person(view: View, seat: int, you: int | None) -> Person:
    return Person(view.players[seat], seat == you)
