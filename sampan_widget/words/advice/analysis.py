"""Verdicts, chances, and the findings of a review."""

from collections.abc import Sequence
from typing import Protocol

from ...engine.cards import CARDS
from ...engine.view import View
from ..cards import card_text, move_text
from ..grammar import capital, counted, listed
from ..language import Text, Texts

ANALYSIS_COLUMNS = ("Move", "Verdict", "Chance", "95% interval", "Hands")

_PROVED = Texts(
    {
        "win": Text("a proved win for {name}, whatever the others do"),
        "draw": Text("a proved draw for {name}: with best play the hand goes round for ever, or is blocked"),
        "loss": Text("a proved loss for {name}, if the others play their best"),
    }
)


class Figures(Protocol):
    """What an analysis found for one move."""

    @property
    def verdict(self) -> str | None: ...
    @property
    def chance(self) -> float: ...
    @property
    def interval(self) -> tuple[float, float]: ...
    @property
    def hands(self) -> int: ...


def percent(share: float, digits: int = 0) -> str:
    """Never 0% or 100% by rounding alone, since those read as "never" and "always"."""
    step = 0.01 / 10**digits
    return f"{min(max(share, step), 1 - step) if 0 < share < 1 else share:.{digits}%}"


def span(interval: tuple[float, float], digits: int = 0) -> str:
    low, high = (percent(end, digits) for end in interval)
    return f"{low.removesuffix('%')}–{high}"


def verdict_text(verdict: str | None) -> str:
    return verdict or "not proved"


def badge(result: Figures, name: str) -> tuple[str, str]:
    """At most five characters to put on a card, and how they are spoken."""
    if result.verdict:
        return result.verdict, f"a proved {result.verdict} for {name}"
    if not result.hands:
        return "…", "still thinking"
    return percent(result.chance), f"{name}’s chance of success {percent(result.chance)}"


def result_line(moves: Sequence[str], result: Figures, name: str, faces: str = "french") -> str:
    proved = _PROVED[result.verdict].format(name=name) if result.verdict else "not proved either way"
    line = f"{capital(listed([move_text(move, faces) for move in moves], 'or'))}: {proved}."
    if not result.hands:
        return line
    hands = counted(result.hands, "hand")
    return f"{line} Chance {percent(result.chance)} (95% interval {span(result.interval)}), from {hands}."


def analysis_for(name: str) -> str:
    return f"Analysis of {name}’s moves"


def proof_note(view: View, move: str, verdict: str, faces: str) -> str:
    name = view.players[view.to_act or 0]
    return (
        f"The proof that {named(move, faces)} is a {verdict} for {name}: both sides play their best."
        " Press Step to follow it."
    )


def at_move(number: int, finding: str) -> str:
    return f"Move {number}: {finding}"


def analysis_title(view: View) -> str:
    if view.to_act is None:
        return "The hand is over."
    return f"{view.variant.name}: the moves for {view.players[view.to_act]}"


def assumptions(view: View, getting_out: bool, hidden: bool) -> str:
    if view.to_act is None:
        return "There is no move to analyse. Go back to an earlier position."
    name, succeeds = view.players[view.to_act], "gets out" if getting_out else "wins"
    cards = (
        f"Only what {name} has seen is used: the unseen cards are dealt afresh for each trial hand, "
        "and a verdict holds wherever they lie."
        if hidden
        else "The cards are taken as they really lie."
    )
    return (
        f"{cards} For a verdict, the others see every card and play their best against {name}. "
        f"The chance is how often {name} {succeeds} when sensible bots, which see only their own "
        "cards and make mistakes, play on in every seat."
    )


def lost_verdict(
    view: View, played: str, better: str, verdicts: tuple[str | None, str, str], faces: str, *, hidden: bool
) -> str:
    """The verdicts are the position's (if it is proved), the played move's and the better move's."""
    was, got, could = verdicts
    outcome = f"turned a {was} into a {got}" if was else "loses to best play"
    missed = f"{named(better, faces)} {'was a sure win' if could == 'win' else 'would have held the draw'}"
    advice = capital(missed) if hidden else f"With all hands open, {missed}"
    return f"{view.players[view.to_act or 0]} played {named(played, faces)}, which {outcome}. {advice}."


def lost_odds(
    view: View, played: str, better: str, got: Figures, could: Figures, faces: str, *, hidden: bool
) -> str:
    player = view.players[view.to_act or 0]
    judged = f"On what {player} could see" if hidden else "As the cards lay"
    return (
        f"{player} played {named(played, faces)}, with a chance of {percent(got.chance)}. "
        f"{judged}, {named(better, faces)} gave {percent(could.chance)} "
        f"({counted(could.hands, 'trial hand')} each)."
    )


def named(move: str, faces: str) -> str:
    return card_text(move, faces) if move in CARDS else f"“{move_text(move, faces)}”"


def reviewing(done: float) -> str:
    return f"Reviewing… {round(done, 1):.0%}"
