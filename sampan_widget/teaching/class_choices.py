"""What a class may vote for, with the reason for each. A table's come from views, so they tell no secret."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..engine.cards import CARDS, MOVES
from ..engine.position import Position
from ..engine.view import View
from ..words.cards import move_text
from ..words.grammar import capital
from ..words.rules.prompts import prompt
from ..words.rules.refusals import refusal
from ..words.table import show_of_hands as words
from ..words.teaching import who_acts


class Choice(NamedTuple):
    label: str
    right: bool
    reason: str
    move: str = ""


def moves_to_choose(view: View, cards: Sequence[str], faces: str) -> list[Choice]:
    """`cards` is the hand of the seat to act, in the order in which it lies."""
    legal, duty = view.legal_moves(), prompt(view, faces, by_name=True)
    actions = [*view.variant.actions_in_question(view), *(move for move in legal if move not in CARDS)]
    return [
        Choice(
            capital(move_text(move, faces)),
            move in legal,
            duty if move in legal else refusal(view, move, faces).cause,
            move,
        )
        for move in dict.fromkeys(MOVES[each] for each in (*cards, *actions))
    ]


def twins_to_choose(views: Mapping[int, View], faces: str) -> list[Choice]:
    """Who has the twin of the top card? `views` has every seat's."""
    actor = next(view for seat, view in views.items() if seat == view.to_act)
    top, names, duty = actor.pile[-1], actor.players, prompt(actor, faces, by_name=True)
    holders = [seat for seat, view in views.items() if not view.variant.answers(top).isdisjoint(view.hand)]
    choices = [
        Choice(
            words.has_the_twin(name),
            seat in holders,
            who_acts.has_no_twin(name, top, faces) if seat not in holders else duty,
        )
        for seat, name in enumerate(names)
    ]
    nobody = words.look_again(names[holders[0]]) if holders else duty
    return [*choices, Choice(words.NOBODY_HAS_IT(), not holders, nobody)]


def seats_to_choose(before: Position | None, now: Position, faces: str, *, tell_duty: bool) -> list[Choice]:
    """Who is next, with every hand face up? Without `tell_duty`, the move is left for the class to find."""
    assert now.to_act is not None
    plain = words.is_next(now.players[now.to_act])

    def reason(seat: int) -> str:
        if not tell_duty:
            return plain
        if seat == now.to_act:
            return who_acts.reason(before, now, faces)
        return str(who_acts.not_this_seat(before, now, seat, "", faces)) if before else plain

    return [Choice(name, seat == now.to_act, reason(seat)) for seat, name in enumerate(now.players)]
