"""How one question went, in a form that needs no cards; and back from that to the wrong answer."""

from copy import copy
from typing import NamedTuple

from ...engine.cards import Move
from ...engine.errors import LearnerError
from ...engine.notation.cards import read_move
from ...engine.notation.text import loosely
from ...engine.notation.typed_cards import typed_moves
from ...engine.rules import GAMES
from ...words.remark import Remark
from ...words.teaching.hand_in import BY_FORCE
from ..questions.moves import Legal
from ..questions.question import Question, Slip
from ..questions.who import Who
from ..questions.win import Win


class Mark(NamedTuple):
    game: str
    """Its id, or nothing for a game of the user's own."""
    rule: str
    right: bool
    """At the first try, with no hint."""
    slip: Slip = ()


def rule_asked(question: Question) -> str:
    if isinstance(question, Win):
        return BY_FORCE
    return (question.topic if isinstance(question, Who) else question.start.rule).name


def mark_of(question: Question, right: bool, slip: Slip) -> Mark:
    game = question.start.variant.id
    return Mark(game if game in GAMES else "", rule_asked(question), right, () if right else slip)


def afresh(question: Question) -> Question:
    fresh = copy(question)
    fresh.restart()
    return fresh


class Mistake(NamedTuple):
    question: Question
    """As it stood when the wrong answer was given."""
    reply: Remark
    moves: tuple[Move, ...] = ()
    seat: int | None = None


def made_again(question: Question, slip: Slip) -> Mistake | None:
    """`None` if that is not a wrong answer to this question."""
    question, moves, seat = afresh(question), tuple[Move, ...](), None
    try:
        if isinstance(question, Who):
            seat = [None, *question.open_seats][slip[0]]
            question.choose(seat)
        elif isinstance(question, Legal):
            question.chosen = moves = tuple(question.offered[place] for place in slip)
            question.check()
        else:
            for place in slip[:-1]:
                if isinstance(question, Win) and question.waiting:
                    question.defend()
                else:
                    question.move(question.position.legal_moves()[place])
            moves = (question.offered[slip[-1]],)
            question.move(moves[0])
    except IndexError:
        return None
    if question.slip != slip:
        return None
    while isinstance(question, Win) and question.waiting:
        question.defend()
    reply = question.remark
    if isinstance(question, Win):
        question.try_again()
    return Mistake(question, reply, moves, seat)


def is_right(question: Question, answer: object) -> bool:
    """Judge a whole answer, and leave the question as it is. What cannot be read is wrong."""
    question = afresh(question)
    if isinstance(question, Who):
        return _names_the_actor(question, answer)
    moves = _moves_in(answer)
    if isinstance(question, Legal):
        return set(moves) == set(question.right_moves())
    if isinstance(question, Win):
        return len(moves) == 1 and moves[0] in question.right_moves()
    for move in moves:
        if question.solved or move not in question.right_moves():
            return False
        question.move(move)
    return question.solved


def _names_the_actor(question: Who, answer: object) -> bool:
    players, seat = question.end.players, question.end.to_act
    if not isinstance(answer, str):
        return answer is None and seat is None
    named = [place for place, name in enumerate(players) if name == answer]
    named = named or [place for place, name in enumerate(players) if loosely(name) == loosely(answer)]
    return named == [seat] if named else seat is None and loosely(answer) == "nobody"


def _moves_in(answer: object) -> list[Move]:
    try:
        if isinstance(answer, str):
            return typed_moves(answer)
        return list(map(read_move, answer)) if isinstance(answer, list | tuple | set | frozenset) else []
    except LearnerError:
        return []
