"""Equal moves put together, best first, and why the best beats the next."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import NamedTuple

from ...engine.cards import Move
from ...engine.position import Position
from ...engine.view import View
from ...words.advice import reasons as words
from ...words.grammar import sentences
from .analysis import Study
from .results import VERDICT_ORDER, Analysis, Result
from .tally import Tally

_FEW = 10  # trial hands, below which a share of them says nothing
_TELLING = 0.2  # the least gap between two shares that is worth a sentence
_TELLING_CARDS = 0.5

# The gaps that speak for a move: more of the event, less of it, or either.
_FAVOURS: dict[words.Event, tuple[int, ...]] = {
    "own_twin": (1,),
    "other_twin": (-1,),
    "next_matches": (1, -1),
    "picks_up": (-1,),
}


class Choice(NamedTuple):
    """Moves that are as good as each other. The trial hands began with the one that was `tried`."""

    moves: tuple[Move, ...]
    tried: Move
    result: Result
    tally: Tally


class Weighing(NamedTuple):
    view: View
    analysis: Analysis
    choices: tuple[Choice, ...]
    """Proved wins first and proved losses last; otherwise by chance."""

    @property
    def all_lose(self) -> bool:
        """Then "loss" is said once, of the position: beside the best move it would read as a mistake."""
        return len(self.choices) > 1 and all(choice.result.verdict == "loss" for choice in self.choices)


def weighing(position: Position, *, hidden: bool, seed: int, effort: float = 1.0) -> Iterator[Weighing]:
    """The slices of `analysing`, for a hand that is not over, with what was counted on the way."""
    view = position.view(position.to_act)
    study = Study(view, None if hidden else position, Random(seed))
    for analysis in study.slices(effort):
        groups: dict[Hashable, list[Move]] = {}
        for move, result in analysis.items():
            groups.setdefault((study.sorts[move], result.verdict), []).append(move)
        choices = [
            Choice(
                tuple(moves), study.odds.tried_as[moves[0]], analysis[moves[0]], study.odds.tally(moves[0])
            )
            for moves in groups.values()
        ]
        choices.sort(key=lambda choice: (VERDICT_ORDER[choice.result.verdict], -choice.result.chance))
        yield Weighing(view, analysis, tuple(choices))


def reason(weighed: Weighing, faces: str) -> str:
    """One or two sentences on the first two choices."""
    view, (best, *rest) = weighed.view, weighed.choices
    if not rest:
        return words.no_choice(view, len(best.moves))
    second = rest[0]
    one, other = (words.choice_name(view, each.moves, each.tried, faces) for each in (best, second))
    if VERDICT_ORDER[best.result.verdict] < VERDICT_ORDER[second.result.verdict]:
        first = words.proved(view, one, other, best.result.verdict, second.result.verdict)
    else:
        luck = best.result.interval[0] <= second.result.interval[1]
        first = words.tried(view, one, other, best.result, second.result, may_be_luck=luck)
    return sentences(first, difference(view, one, other, best.tally, second.tally))


def difference(view: View, one: str, other: str, better: Tally, worse: Tally) -> str:
    """What most set apart the same trial hands after two moves, which are called `one` and `other`."""
    hands = better.hands
    if hands < _FEW:
        return ""
    gaps = {
        event: max(sign * (better.count(event) - worse.count(event)) for sign in signs)
        for event, signs in _FAVOURS.items()
    }
    event = max(gaps, key=gaps.__getitem__)
    if gaps[event] >= _TELLING * hands:
        return words.how_often(view, event, one, other, better.count(event), worse.count(event), hands)
    if worse.cards_later - better.cards_later >= _TELLING_CARDS * hands:
        return words.cards_later(view, one, other, better.cards_later / hands, worse.cards_later / hands)
    return ""
