"""The questions on a printed worksheet."""

from random import Random

from ...engine.errors import SetupError
from ...engine.players import whole_number
from ...engine.rules import Variant
from ...words.errors import message
from .bank import ASKINGS, CHOICES, question_bank, topics_of
from .new_question import question_about
from .question import Question


def worksheet(variant: Variant, positions: object, seed: int, faces: str) -> list[Question]:
    """So many questions from real play, going round the rules; or "what is legal?" of a given list."""
    limit = ASKINGS * len(topics_of(variant))
    if isinstance(positions, list | tuple):
        questions = [question_about(position, faces=faces) for position in positions]
        if other := next((each for each in questions if each.start.variant != variant), None):
            raise SetupError(message("other_game", number=questions.index(other) + 1), "positions")
        return questions
    count = limit // ASKINGS if positions is None else whole_number(positions)
    if count is None or not 0 <= count <= limit:
        raise SetupError(message("positions_kind", limit=limit), "positions")
    if not count:
        return []
    rng = Random(f"{seed} paper")
    bank = question_bank(variant, rng, faces, paper=True)
    topics = sorted(bank, key=lambda topic: (topic not in CHOICES, rng.random()))
    questions = [
        question
        for asking in range(ASKINGS)
        for topic in topics
        for question in bank[topic][asking : asking + 1]
    ]
    if positions is not None and len(questions) < count:
        raise SetupError(message("positions_kind", limit=len(questions)), "positions")
    return sorted(questions[:count], key=lambda _: rng.random())
