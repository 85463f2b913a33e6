"""All that a teacher has pasted, without the chat round it: codes, codes that cannot be read, and sets."""

from collections import Counter
from contextlib import suppress

from ..engine.errors import LearnerError, NotationError
from ..engine.notation.text import as_text
from ..teaching.finding import (
    LONGEST_PASTE,
    LONGEST_QUOTE,
    MOST_CODES,
    MOST_SETS,
    Unread,
    find_codes,
    find_sets,
)
from ..teaching.hand_in import HandIn, Source, name_key, plain_name, read_body
from ..teaching.question_set import LONGEST_SET, QuestionSet
from ..words import results as words
from .keeping.reading import Data, Kept, refuse, require
from .links.code import read_codes


class Inbox:
    def __init__(self) -> None:
        self.codes: list[HandIn] = []
        self.unread: list[Unread] = []
        self.sets: dict[Source, QuestionSet] = {}

    def add(self, pasted: object) -> str:
        """Say what was found. A chat may be pasted again when it has grown, so that makes no repeats."""
        text = as_text(pasted, LONGEST_PASTE)
        found, sets = find_codes(text), [*find_sets(text), *_linked_sets(text)]
        sound = [each for each in found if isinstance(each, HandIn)]
        here, new = Counter(map(_identity, self.codes)), []
        known = here.keys() & map(_identity, sound)
        fresh = {*map(_identity, sound)} - known
        for code in sound:
            here[_identity(code)] -= 1
            new += [code] * (here[_identity(code)] < 0)
        if len(self.codes) + len(self.unread) + len(found) - len(sound) + len(new) > MOST_CODES:
            raise NotationError(words.too_many_codes(MOST_CODES))
        unread = list(dict.fromkeys(each for each in found if isinstance(each, Unread)))
        self.codes, self.unread = self.codes + new, list(dict.fromkeys(self.unread + unread))
        whole = {Source.of_set(each): each for each in sets if isinstance(each, QuestionSet)}
        for each in whole.values():
            self.learn(each)
        faults = [words.unread_set(each) for each in sets if isinstance(each, LearnerError)]
        return " ".join([words.added(len(fresh), len(known), len(unread), len(whole)), *faults[:1]]).strip()

    def learn(self, questions: QuestionSet) -> None:
        self.sets[Source.of_set(questions)] = questions
        if len(self.sets) > MOST_SETS:
            del self.sets[next(iter(self.sets))]

    def keep(self) -> Data:
        return {
            "codes": [f"{code.body()} {code.name}" for code in self.codes],
            "unread": [each._asdict() for each in self.unread],
            "sets": list(map(str, self.sets.values())),
        }

    @staticmethod
    def restored(kept: Kept) -> "Inbox":
        inbox = Inbox()
        for text in kept.each("codes", str, MOST_CODES):
            body, _, name = text.partition(" ")
            require(len(text) < LONGEST_SET and len(name) <= LONGEST_QUOTE and name == plain_name(name))
            inbox.codes.append((read_body(body) or refuse()).signed(name))
        inbox.unread = [
            Unread(each.text("name", LONGEST_QUOTE), each.text("text", LONGEST_QUOTE), each.flag("later"))
            for each in kept.parts("unread", MOST_CODES)
        ]
        try:
            for text in kept.each("sets", str, MOST_SETS):
                inbox.learn(QuestionSet.parse(text))
        except LearnerError:
            refuse()
        return inbox


def _identity(code: HandIn) -> tuple[str, HandIn]:
    return name_key(code.name), code


def _linked_sets(text: str) -> list[QuestionSet]:
    """The chat that holds the codes often holds the link that was sent."""
    sets = []
    for sent in read_codes(text, MOST_SETS):
        with suppress(LearnerError):
            sets += [QuestionSet.parse(sent.text)] if sent.kind == "set" else []
    return sets
