"""One more question for a teacher's set, from real play."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ...engine.errors import SetupError
from ...engine.rules import Variant
from ...words.rules.topics import Topic
from ...words.teaching import question_authoring as words
from ..homework.question_set import Entry
from .answer_key import key_of
from .bank import questions_on
from .moves import Turn
from .who import Who


def entry_on(variant: Variant, topics: Sequence[Topic], others: Sequence[Entry], rng: Random) -> Entry:
    """On whichever of these rules the others ask least about, and unlike any of them."""
    asked = (key_of(each).question for each in others if each.position.variant == variant)
    counts = Counter(question.topic for question in asked if question)
    for topic in sorted(topics, key=lambda topic: (counts[topic], rng.random())):
        for question in questions_on(variant, topic, rng):
            ask = "who" if isinstance(question, Who) else "turn" if isinstance(question, Turn) else "legal"
            if all(each.position != question.start for each in others):
                return Entry(question.start, ask, question.after)
    raise SetupError(words.NONE_FOUND())
