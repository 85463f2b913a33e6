"""The teacher's side of a question: its whole answer, or the reason that it cannot be asked."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ...engine.cards import Move
from ...engine.errors import LearnerError
from ...engine.position import Position
from ...words.grammar import sentences
from ...words.language import language
from ...words.teaching import question_authoring as words
from ...words.teaching.exercises import moves_text
from ..homework.question_set import MOST_QUESTIONS, Entry
from .moves import Turn
from .question import Question
from .win import Win

_MOST_WAYS = 8


class Key(NamedTuple):
    question: Question | None
    """To be looked at and not answered, because it is shared."""
    text: str


def key_of(entry: Entry, faces: str = "french") -> Key:
    return _key_of(entry, faces, language())


@lru_cache(maxsize=4 * MOST_QUESTIONS)
def _key_of(entry: Entry, faces: str, _language: str) -> Key:
    try:
        question = entry.to_question(faces)
    except LearnerError as error:
        return Key(None, str(error))
    return Key(question, words.answer(*whole_answer(question)))


def whole_answer(question: Question) -> tuple[str, str]:
    """All that a marker should accept, and the reason. A hint gives only the next move."""
    if isinstance(question, Win):
        return moves_text(question.right_moves(), question.faces, "or"), ""
    answer, reason = question.answer()
    if not isinstance(question, Turn):
        return answer, reason
    ways = list(islice(_turns(question.start, question.seat), _MOST_WAYS + 1))
    more = words.OTHER_TURNS() * (len(ways) > _MOST_WAYS)
    return words.turns(ways[:_MOST_WAYS], question.faces), sentences(more, reason)


def _turns(position: Position, seat: int) -> Iterator[tuple[Move, ...]]:
    if position.to_act != seat:
        yield ()
        return
    for move in position.legal_moves():
        yield from ((move, *rest) for rest in _turns(position.play(move), seat))
