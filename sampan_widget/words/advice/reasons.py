"""The panel of analysis, its reasons, the review's graph, and what a player knows."""

from collections.abc import Sequence
from typing import Literal

from ...engine.cards import CARDS, Card, Move
from ...engine.rules import Variant
from ...engine.view import View
from ..cards import by_twins, card_text, cards_text, move_text, one, plural
from ..grammar import capital, counted, listed
from ..language import Text, Texts
from .analysis import Figures, named, percent, span

Event = Literal["next_matches", "own_twin", "other_twin", "picks_up"]

LATER = 10
"""How many moves on the cards in hand are counted."""

FINE_PRINT = Text("How this was worked out")
TRY_AGAIN = Text("Try again")
ALL_OPEN = Text("With all hands open")
EARLIER, NEXT = Text("Earlier choice"), Text("Later choice")
CALLED = Text("The end:\nthe hand was called")
PICK_A_MOVE = Text("Tap the graph to go to a move.")
NOBODY_TO_REVIEW = Text("Only a hand that is face up can be reviewed.")
WHAT_YOU_KNOW = Text("What you know")
WHAT_YOU_KNOW_TIP = Text("Show what each player is known to hold or lack, and look through the pile")
WHOLE_PILE = Text("Whole pile")
HOLDS = Text("Holds")
NOTHING_KNOWN = Text("Nothing known")
ALL_LOSE = Text("Every move loses if the others see all the cards and never slip, so go by the chances.")

_WHISKER = Text("The thin line on a bar is its 95% interval: where two overlap, the gap may be luck.")
_SECOND = Texts(
    {"loss": Text("loses to best play"), "draw": Text("only draws"), None: Text("is not proved either way")}
)


def _name(view: View) -> str:
    return view.players[view.to_act or 0]


def _succeeded(view: View) -> str:
    return "got out in" if view.variant.getting_out_wins else "won"


def _kind(view: View, moves: Sequence[Move]) -> str | None:
    """The rank or suit that several cards share."""
    kinds = {view.variant.asks_for(move) if isinstance(move, Card) else move for move in moves}
    return None if len(moves) < 2 or len(kinds) > 1 else kinds.pop()


def choice_label(view: View, moves: Sequence[Move], faces: str) -> str:
    """Beside a bar: "Clubs", or "9♥"."""
    kind = _kind(view, moves)
    return capital(plural(kind, faces) if kind else " ".join(move_text(move, faces) for move in moves))


def choice_name(view: View, moves: Sequence[Move], tried: Move, faces: str) -> str:
    """In a sentence: "a club", or else the very card that was tried."""
    kind = _kind(view, moves)
    return one(kind, faces) if kind else named(tried if tried in moves else moves[0], faces)


def no_choice(view: View, moves: int) -> str:
    if moves == 1:
        return f"{_name(view)} has only this move."
    return f"For all that {_name(view)} can tell, these cards are as good as each other."


def proved(view: View, best: str, second: str, verdict: str | None, worse: str | None) -> str:
    if verdict is None:
        return f"{capital(second)} loses to best play; {best} is not proved to."
    does = f"is a sure win for {_name(view)}" if verdict == "win" else f"holds the draw for {_name(view)}"
    return f"{capital(best)} {does}; {second} {_SECOND[worse]}."


def tried(view: View, best: str, second: str, high: Figures, low: Figures, *, may_be_luck: bool) -> str:
    start = f"{_name(view)} {_succeeded(view)} {percent(high.chance)} of {counted(high.hands, 'trial hand')}"
    if high.verdict == low.verdict and high.verdict in ("win", "draw"):
        start = f"With best play both {high.verdict}; with bots, {start}"
    if high.chance == low.chance:
        return f"{start} after {best}, and as many after {second}."
    luck = "the gap may be luck" if may_be_luck else "a clear gap"
    return f"{start} after {best}, and {percent(low.chance)} after {second}: {luck}."


def in_ten(count: int, hands: int) -> str:
    """Never "every time" or "never" by rounding alone."""
    tenths = round(10 * count / hands)
    if tenths == 10:
        return "every time" if count == hands else "nearly every time"
    if tenths == 0:
        return "hardly ever" if count else "never"
    return "once in 10" if tenths == 1 else f"{tenths} times in 10"


def how_often(view: View, event: Event, best: str, second: str, count: int, other: int, hands: int) -> str:
    who, what = {
        "next_matches": (view.players[view.left_of(view.to_act or 0)], "matched"),
        "own_twin": (_name(view), "held the match too"),
        "other_twin": ("the others", "matched"),
        "picks_up": (_name(view), "had to pick up next turn"),
    }[event]
    often = in_ten(count, hands)
    clause = f"{often} {what}" if often in ("never", "hardly ever") else f"{what} {often}"
    return f"After {best}, {who} {clause}; after {second}, {in_ten(other, hands)}."


def cards_later(view: View, best: str, second: str, fewer: float, more: float) -> str:
    return (
        f"On average {_name(view)} held {fewer:.1f} cards {LATER} moves after {best}, "
        f"and {more:.1f} after {second}."
    )


def fine_print(assumptions: str, hands: int) -> str:
    trials = f"Equal cards share a bar, and each bar is from the same {counted(hands, 'trial deal')}."
    return f"{trials} {_WHISKER()}\n{assumptions}"


def review_fine_print(*, hidden: bool) -> str:
    judged = (
        "Each move is judged by what its player could see at the time."
        if hidden
        else "Each move is judged as the cards really lay, which its player could not know."
    )
    return (
        f"{judged} The line is how often sensible bots succeeded after the player’s choices, and the band "
        "is its 95% interval. A diamond marks a move that changed a verdict, or clearly changed the odds. "
        "A review can miss a mistake, most easily in a long hand."
    )


def graph_title(name: str, getting_out: bool) -> str:
    return f"{name}’s chance of {'getting out' if getting_out else 'winning'}"


def had_no_choice(name: str) -> str:
    return f"{name} never had a real choice."


def point(number: int, move: str, result: Figures, faces: str) -> str:
    """Two short lines, to stand between two buttons."""
    more = f", {result.verdict}" if result.verdict else f" ({span(result.interval)})"
    return f"Move {number}, {move_text(move, faces)}:\n{percent(result.chance)}{more}"


def last_point(name: str, getting_out: bool, *, succeeded: bool) -> str:
    did, did_not = ("got out", "did not get out") if getting_out else ("won", "did not win")
    return f"The end:\n{name} {did if succeeded else did_not}"


def holds(cards: Sequence[Card], faces: str) -> str:
    return f"Holds {cards_text(tuple(cards), faces)}"


def lacks(variant: Variant, tops: Sequence[Card], faces: str) -> str:
    """ "No clubs or hearts"."""

    def missing(top: Card) -> str:
        if (kind := variant.asks_for(top)) not in CARDS:
            return plural(kind, faces)
        return move_text(top, faces) if by_twins(variant, top) else f"match for {card_text(top, faces)}"

    return f"No {listed(list(map(missing, tops)), 'or')}" if tops else ""


def pile_label(count: int) -> str:
    return f"The pile, from bottom to top · {count}"
