"""The panel of analysis, its reasons, the review's graph, and what a player knows."""

from collections.abc import Sequence
from typing import Literal

from ...engine.cards import CARDS, Card, Move
from ...engine.rules import Variant
from ...engine.view import View
from ..cards import by_twins, card_text, cards_text, move_text, one, plural
from ..grammar import capital, dotted, listed, sentences
from ..language import Text, _, ngettext, pgettext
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
HOLDS = Text("Holds", "before the cards that a player is known to hold")
NOTHING_KNOWN = Text("Nothing known")
ALL_LOSE = Text("Every move loses if the others see all the cards and never slip, so go by the chances.")

_WHISKER = Text("The thin line on a bar is its 95% interval: where two overlap, the gap may be luck.")
# By the verdicts of the best move and the second best.
_PROVED: dict[tuple[str | None, str | None], Text] = {
    ("win", "loss"): Text("{best:cap} is a sure win for {name}; {second} loses to best play."),
    ("win", "draw"): Text("{best:cap} is a sure win for {name}; {second} only draws."),
    ("win", None): Text("{best:cap} is a sure win for {name}; {second} is not proved either way."),
    ("draw", "loss"): Text("{best:cap} holds the draw for {name}; {second} loses to best play."),
    (None, "loss"): Text("{second:cap} loses to best play; {best} is not proved to."),
}
_BOTH: dict[str | None, Text] = {
    # Translators: {sentence} is a whole one, such as "Ann won 60% of 200 trial hands after…".
    "win": Text("With best play both win; with bots, {sentence}"),
    "draw": Text("With best play both draw; with bots, {sentence}"),
}
# The second of each pair is for "never" and "hardly ever".
_HOW_OFTEN = {
    "next_matches": (
        # Translators: {best} and {second} are moves. {often} and {other} are such as "3 times in 10".
        Text("After {best}, {name} matched {often}; after {second}, {other}."),
        # Translators: {rarely} is "never" or "hardly ever".
        Text("After {best}, {name} {rarely} matched; after {second}, {other}."),
    ),
    "own_twin": (
        Text("After {best}, {name} held the match too {often}; after {second}, {other}."),
        Text("After {best}, {name} {rarely} held the match too; after {second}, {other}."),
    ),
    "other_twin": (
        Text("After {best}, the others matched {often}; after {second}, {other}."),
        Text("After {best}, the others {rarely} matched; after {second}, {other}."),
    ),
    "picks_up": (
        Text("After {best}, {name} had to pick up next turn {often}; after {second}, {other}."),
        Text("After {best}, {name} {rarely} had to pick up next turn; after {second}, {other}."),
    ),
}
_POINTS = {
    "win": Text("Move {number}, {move}:\n{chance}, win"),
    "draw": Text("Move {number}, {move}:\n{chance}, draw"),
    "loss": Text("Move {number}, {move}:\n{chance}, loss"),
    # Translators: two short lines, between two buttons under a graph.
    None: Text("Move {number}, {move}:\n{chance} ({interval})"),
}


def _name(view: View) -> str:
    return view.players[view.to_act or 0]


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
        return _("{name} has only this move.", name=_name(view))
    return _("For all that {name} can tell, these cards are as good as each other.", name=_name(view))


def proved(view: View, best: str, second: str, verdict: str | None, worse: str | None) -> str:
    return _PROVED[verdict, worse](name=_name(view), best=best, second=second)


def tried(view: View, best: str, second: str, high: Figures, low: Figures, *, may_be_luck: bool) -> str:
    say = _got_out_in if view.variant.getting_out_wins else _won
    said = say(
        high.hands,
        level=high.chance == low.chance,
        may_be_luck=may_be_luck,
        name=_name(view),
        best=best,
        second=second,
        chance=percent(high.chance),
        other=percent(low.chance),
    )
    both = _BOTH.get(high.verdict) if high.verdict == low.verdict else None
    return both(sentence=said) if both else said


def _won(hands: int, *, level: bool, may_be_luck: bool, **places: str) -> str:
    if level:
        return ngettext(
            "{name} won {chance} of {count:,} trial hand after {best}, and as many after {second}.",
            "{name} won {chance} of {count:,} trial hands after {best}, and as many after {second}.",
            hands,
            **places,
        )
    if may_be_luck:
        return ngettext(
            "{name} won {chance} of {count:,} trial hand after {best},"
            " and {other} after {second}: the gap may be luck.",
            "{name} won {chance} of {count:,} trial hands after {best},"
            " and {other} after {second}: the gap may be luck.",
            hands,
            **places,
        )
    return ngettext(
        "{name} won {chance} of {count:,} trial hand after {best}, and {other} after {second}: a clear gap.",
        "{name} won {chance} of {count:,} trial hands after {best}, and {other} after {second}: a clear gap.",
        hands,
        **places,
    )


def _got_out_in(hands: int, *, level: bool, may_be_luck: bool, **places: str) -> str:
    if level:
        return ngettext(
            "{name} got out in {chance} of {count:,} trial hand after {best}, and as many after {second}.",
            "{name} got out in {chance} of {count:,} trial hands after {best}, and as many after {second}.",
            hands,
            **places,
        )
    if may_be_luck:
        return ngettext(
            "{name} got out in {chance} of {count:,} trial hand after {best},"
            " and {other} after {second}: the gap may be luck.",
            "{name} got out in {chance} of {count:,} trial hands after {best},"
            " and {other} after {second}: the gap may be luck.",
            hands,
            **places,
        )
    return ngettext(
        "{name} got out in {chance} of {count:,} trial hand after {best},"
        " and {other} after {second}: a clear gap.",
        "{name} got out in {chance} of {count:,} trial hands after {best},"
        " and {other} after {second}: a clear gap.",
        hands,
        **places,
    )


def _tenths(count: int, hands: int) -> int:
    return round(10 * count / hands)


def in_ten(count: int, hands: int) -> str:
    """Never "every time" or "never" by rounding alone."""
    tenths = _tenths(count, hands)
    if tenths == 10:
        return (
            pgettext("how often", "every time")
            if count == hands
            else pgettext("how often", "nearly every time")
        )
    if tenths == 0:
        return pgettext("how often", "hardly ever") if count else pgettext("how often", "never")
    return ngettext("once in 10", "{count} times in 10", tenths)


def how_often(view: View, event: Event, best: str, second: str, count: int, other: int, hands: int) -> str:
    name = view.players[view.left_of(view.to_act or 0)] if event == "next_matches" else _name(view)
    usual, rare = _HOW_OFTEN[event]
    places = {"name": name, "best": best, "second": second, "other": in_ten(other, hands)}
    often = in_ten(count, hands)
    return usual(often=often, **places) if _tenths(count, hands) else rare(rarely=often, **places)


def cards_later(view: View, best: str, second: str, fewer: float, more: float) -> str:
    # Translators: {later} is 10. {best} and {second} are moves.
    return _(
        "On average {name} held {fewer:.1f} cards {later} moves after {best}, and {more:.1f} after {second}.",
        name=_name(view),
        fewer=fewer,
        more=more,
        later=LATER,
        best=best,
        second=second,
    )


def fine_print(assumptions: str, hands: int) -> str:
    trials = ngettext(
        "Equal cards share a bar, and each bar is from the same {count:,} trial deal.",
        "Equal cards share a bar, and each bar is from the same {count:,} trial deals.",
        hands,
    )
    return f"{sentences(trials, _WHISKER())}\n{assumptions}"


def review_fine_print(*, hidden: bool) -> str:
    judged = (
        _("Each move is judged by what its player could see at the time.")
        if hidden
        else _("Each move is judged as the cards really lay, which its player could not know.")
    )
    graph = _(
        "The line is how often sensible bots succeeded after the player’s choices, and the band "
        "is its 95% interval. A diamond marks a move that changed a verdict, or clearly changed the odds. "
        "A review can miss a mistake, most easily in a long hand."
    )
    return sentences(judged, graph)


def graph_title(name: str, getting_out: bool) -> str:
    return (
        _("{name}’s chance of getting out", name=name)
        if getting_out
        else _("{name}’s chance of winning", name=name)
    )


def had_no_choice(name: str) -> str:
    return _("{name} never had a real choice.", name=name)


def point(number: int, move: str, result: Figures, faces: str) -> str:
    """Two short lines, to stand between two buttons."""
    return _POINTS[result.verdict](
        number=number,
        move=move_text(move, faces),
        chance=percent(result.chance),
        interval=span(result.interval),
    )


def last_point(name: str, getting_out: bool, *, succeeded: bool) -> str:
    if getting_out:
        end = Text("The end:\n{name} got out") if succeeded else Text("The end:\n{name} did not get out")
    else:
        end = Text("The end:\n{name} won") if succeeded else Text("The end:\n{name} did not win")
    return end(name=name)


def holds(cards: Sequence[Card], faces: str) -> str:
    return _("Holds {cards}", cards=cards_text(tuple(cards), faces))


def lacks(variant: Variant, tops: Sequence[Card], faces: str) -> str:
    """ "No clubs or hearts"."""

    def missing(top: Card) -> str:
        if (kind := variant.asks_for(top)) not in CARDS:
            return plural(kind, faces)
        if by_twins(variant, top):
            return move_text(top, faces)
        # Translators: one of the {cards} in "No {cards}".
        return _("match for {card}", card=card_text(top, faces))

    # Translators: what a player is known not to hold: "No clubs or hearts", or "No 9♦".
    return _("No {cards}", cards=listed(list(map(missing, tops)), "or")) if tops else ""


def pile_label(count: int) -> str:
    return dotted(_("The pile, from bottom to top"), str(count))
