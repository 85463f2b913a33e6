"""All that a teacher has pasted, without the chat round it: codes, codes that cannot be read, and sets."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ...engine.errors import LearnerError, NotationError
from ...engine.notation.pasted import unescaped
from ...engine.notation.text import as_text
from ...teaching.homework.code_shapes import letters_of
from ...teaching.homework.course_progress import ProgressCode, read_progress, take_progress
from ...teaching.homework.file_kinds import is_unicode, refuse_other_files
from ...teaching.homework.hand_in import HandIn, Source, read_body
from ...teaching.homework.paste_scanner import (
    LONGEST_PASTE,
    LONGEST_QUOTE,
    MOST_CODES,
    MOST_SETS,
    MOST_SETS_IN_A_PASTE,
    Unread,
    find_codes,
    find_sets,
    identity,
)
from ...teaching.homework.pupil_names import plain_name
from ...teaching.homework.question_set import LONGEST_SET, QuestionSet
from ...words.grammar import sentences
from ...words.teaching import results as words
from ..keeping.reading import Data, Kept, refuse, refusing, require
from ..links.code import sets_in_links

_MOST_COPIES = 3
"""Of one code: enough to say "twice" or "several times"."""


class Inbox:
    def __init__(self) -> None:
        self.codes: list[HandIn] = []
        self.progress: list[ProgressCode] = []
        self.unread: list[Unread] = []
        self.sets: dict[Source, QuestionSet] = {}

    def add(self, pasted: object, progress: Iterable[ProgressCode] = ()) -> str:
        """Say what was found. A chat may be pasted again when it has grown, so that makes no repeats."""
        refuse_other_files(pasted)
        text = as_text(pasted, LONGEST_PASTE)
        pasted_progress, rest = take_progress(unescaped(text))
        ticks = {str(code): code for code in (*progress, *pasted_progress)}
        new_ticks = [code for code in ticks.values() if code not in self.progress]
        found = find_codes(rest if pasted_progress else text, guessed_encoding=not is_unicode(pasted))
        sound = [each for each in found if isinstance(each, HandIn)]
        here, there, codes = Counter(map(identity, self.codes)), Counter[object](), list(self.codes)
        for code in sound:
            there[key := identity(code)] += 1
            codes += [code] * (here[key] < there[key] <= _MOST_COPIES)
        signed = _by_letters(codes)
        unread = _unsettled((each for each in found if isinstance(each, Unread)), signed)
        all_unread = _unsettled(self.unread + unread, signed)
        if len(here | there) + len(all_unread) + len(self.progress) + len(new_ticks) > MOST_CODES:
            raise NotationError(words.too_many_codes(MOST_CODES))
        self.codes, self.unread, self.progress = codes, all_unread, self.progress + new_ticks
        sets, warnings = self._add_sets(text)
        new = len(there.keys() - here) + len(new_ticks)
        news = words.added(new, len(there) + len(ticks) - new, len(unread), sets)
        if found and not news:  # a bare code, which is here under its name
            news = words.added(0, len(set(found)), 0, 0)
        return sentences(news, *warnings)

    def _add_sets(self, text: str) -> tuple[int, list[str]]:
        """How many there were, and what must be said of the rest."""
        written, linked = find_sets(text), list(islice(_linked_sets(text), MOST_SETS_IN_A_PASTE + 1))
        whole = {Source.of_set(each): each for each in (*written, *linked) if isinstance(each, QuestionSet)}
        for each in whole.values():
            self.learn(each)
        faults = [words.unread_set(each) for each in written if isinstance(each, LearnerError)][:1]
        is_cut = max(len(written), len(linked)) > MOST_SETS_IN_A_PASTE
        return len(whole), faults + [words.too_many_sets(MOST_SETS_IN_A_PASTE)] * is_cut

    def learn(self, questions: QuestionSet) -> None:
        """To make room, the oldest set goes that no code is for."""
        self.sets[Source.of_set(questions)] = questions
        if len(self.sets) > MOST_SETS:
            used = {code.source for code in self.codes}
            del self.sets[min(self.sets, key=used.__contains__)]

    def signers(self, listed: Iterable[Unread]) -> list[HandIn | None]:
        """For each, the counted code that has the same letters."""
        signed = _by_letters(self.codes) if self.unread else {}
        return [signed.get(letters_of(each.text)) for each in listed]

    def keep(self) -> Data:
        return {
            "codes": [f"{code.body()} {code.name}" for code in self.codes],
            "unread": list(map(_keep_unread, self.unread)),
            "sets": list(map(str, self.sets.values())),
        } | ({"progress": list(map(str, self.progress))} if self.progress else {})

    def resume(self, kept: Kept) -> None:
        for text in kept.each("codes", str, _MOST_COPIES * MOST_CODES):
            body, _, name = text.partition(" ")
            require(len(text) < LONGEST_SET and len(name) <= LONGEST_QUOTE)
            self.codes.append((read_body(body) or refuse()).signed(plain_name(name)))
        for text in kept.each("progress", str, MOST_CODES) if kept.has("progress") else ():
            self.progress.append(read_progress(text) or refuse())
        self.unread = list(map(_read_unread, kept.parts("unread", MOST_CODES)))
        with refusing(LearnerError):
            for text in kept.each("sets", str, MOST_SETS):
                self.learn(QuestionSet.parse(text))


def _keep_unread(unread: Unread) -> Data:
    name, text, cause = unread
    kept = {"name": name, "text": text, "later": cause == "later"}
    return kept if cause in ("later", "mistyped") else kept | {"cause": cause}


def _read_unread(kept: Kept) -> Unread:
    usual = "later" if kept.flag("later") else "mistyped"
    cause = kept.one_of("cause", words.CAUSES) if kept.has("cause") else usual
    return Unread(kept.text("name", LONGEST_QUOTE), kept.text("text", LONGEST_QUOTE), cause)


def _by_letters(codes: Iterable[HandIn]) -> dict[str, HandIn]:
    return {letters_of(code.code.rpartition(" ")[2]): code for code in codes}


def _unsettled(unread: Iterable[Unread], signed: dict[str, HandIn]) -> list[Unread]:
    """Each once. One that only lacked its name is settled when the same letters have been counted."""
    return [
        each
        for each in dict.fromkeys(unread)
        if not ((each.cause == "spoilt" or not each.name) and letters_of(each.text) in signed)
    ]


def _linked_sets(text: str) -> Iterator[QuestionSet]:
    """The chat that holds the codes often holds the link that was sent."""
    for written in sets_in_links(text):
        with suppress(LearnerError):
            yield QuestionSet.parse(written)
