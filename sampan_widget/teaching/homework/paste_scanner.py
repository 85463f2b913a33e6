"""Finding hand-in codes and question sets in whatever was pasted: a chat, quoted mail, a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ...engine.errors import LearnerError, NotationError
from ...engine.letters import encodable, folded
from ...engine.notation.pasted import unescaped, unwrapped
from ...engine.notation.position_text import names_a_game
from ...words.teaching import results as words
from .code_shapes import Reading, Shape, bare_shapes, count_prefixes, prefixed_shapes
from .hand_in import HandIn, check_letters
from .nearby_names import (
    as_on_its_line,
    as_shown,
    guessed_name,
    looks_spoilt,
    mentions,
    names_around,
    names_before,
)
from .pupil_names import LONGEST_NAME, name_key, spelling
from .question_set import DIVIDER, LONGEST_SET, QuestionSet, keyed_line

LONGEST_PASTE = 1_000_000
MOST_CODES = 2_000
"""Different ones: a repeat does not count."""
MOST_SETS = 20
MOST_SETS_IN_A_PASTE = 100
LONGEST_QUOTE = 60
MOST_NAMES = 100
"""How many are tried against one code. A mistyped code passes with about one name in a million."""

_MOST_PREFIXES = LONGEST_PASTE // 20
"""Real codes, however often repeated, cannot stand closer."""
_BEFORE, _AFTER = 300, 150
_MOST_SEARCHES = 3
"""Round the same letters, so that a long thread is quick, and gives a slip few more chances to pass."""
_MOST_TRAILING_LINES = 40


class Unread(NamedTuple):
    """What looks like a code and cannot be counted."""

    name: str
    """A guess: the words before it."""
    text: str
    cause: str = "mistyped"
    """One of `words.CAUSES`."""


def find_codes(text: str, *, guessed_encoding: bool = False) -> list[HandIn | Unread]:
    """In order. A code is given each time that it stands there, but not again for a reply that quotes it."""
    return _Search(unescaped(text), guessed_encoding).run()


class _Search:
    def __init__(self, text: str, guessed_encoding: bool) -> None:
        self._text, self._folded, self._guessed_encoding = text, folded(text), guessed_encoding
        self._found: list[tuple[Shape, HandIn | Unread]] = []
        self._different: set[object] = set()
        self._signers: dict[str, str] = {}  # by a code's letters
        self._searches = Counter[str]()
        self._adjacent: dict[tuple[str, str], str | None] = {}

    def run(self) -> list[HandIn | Unread]:
        if count_prefixes(self._folded) > _MOST_PREFIXES:
            raise NotationError(words.too_many_codes(MOST_CODES))
        done = 0
        for shape in prefixed_shapes(self._folded):
            if shape.start >= done and self._take([shape], done):
                done = self._found[-1][0].end
        taken = bytearray(len(self._text))
        for shape, _ in self._found:
            taken[shape.start : shape.end] = b"x" * (shape.end - shape.start)
        for shapes in bare_shapes(self._folded, taken):
            start = shapes[0].start
            self._take(shapes, taken.rfind(b"x", max(0, start - _BEFORE), start) + 1)
        self._found.sort(key=lambda each: each[0].start)
        self._list_copies()
        return list(self._without_quoted_repeats())

    def _take(self, shapes: list[Shape], since: int) -> bool:
        """Count the first that a name fits, or else list one. True if it was counted."""
        for shape in shapes:
            before = self._text[max(since, shape.start - 4 * LONGEST_NAME) : shape.start]
            if shape.reading and (name := self._signer(shape, shape.reading, before)) is not None:
                counted = shape._replace(end=shape.reading.end)
                name = as_on_its_line(name, before.rpartition("\n")[2], self._rest_of_line(counted))
                self._add(counted, shape.reading.hand_in.signed(name))
                return True
        last = self._found[-1][0] if self._found else None
        listed = next((shape for shape in shapes if shape.is_evident), None)
        if listed and not (last and last.start < listed.start < last.end):
            self._add(listed, self._unread(listed, since))
        return False

    def _add(self, shape: Shape, found: HandIn | Unread) -> None:
        self._found.append((shape, found))
        self._different.add(identity(found))
        if len(self._different) > MOST_CODES:
            raise NotationError(words.too_many_codes(MOST_CODES))

    def _signer(self, shape: Shape, reading: Reading, before: str) -> str | None:
        letters, last = reading.body + reading.check, before[-2 * LONGEST_NAME :]
        if (letters, last) not in self._adjacent:
            self._adjacent[letters, last] = _first_to_fit(names_before(before), reading)
        name = self._adjacent[letters, last]
        if name is None and (shape.is_evident or shape.is_whole):
            above, below = self._surroundings(shape.start, reading.end)
            known = self._signers.get(letters)
            if known and mentions(f"{above} {below}", known):
                return known
            self._searches[letters] += 1
            if self._searches[letters] <= _MOST_SEARCHES:
                name = _first_to_fit(chain(names_before(before), names_around(above, below)), reading)
                name = name and as_shown(name, above + below)
        if name:
            self._signers[letters] = name
        return name

    def _surroundings(self, start: int, end: int) -> tuple[str, str]:
        """They stop short of another line with the same code, so that a copy under another name is seen."""
        text, code = self._text, self._text[start:end]
        above, below = text[max(0, start - _BEFORE) : start], text[end : end + _AFTER]
        if code in above:
            above = above.rpartition(code)[2].partition("\n")[2]
        if code in below:
            below = below.partition(code)[0].rpartition("\n")[0]
        return above, below

    def _rest_of_line(self, shape: Shape) -> str:
        return self._text[shape.end : shape.end + _AFTER].partition("\n")[0]

    def _list_copies(self) -> None:
        """A code that stands again after another name is a copy, though the talk round it names its owner."""
        starts = [0, *(shape.end for shape, _ in self._found)]
        senders: dict[object, dict[int, str]] = {}
        for place, (shape, found) in enumerate(self._found):
            if isinstance(found, HandIn):
                sender = self._other_name(shape, starts[place], found.name)
                senders.setdefault(identity(found), {})[place] = sender
        for names in senders.values():
            owner = min(names.values(), key=bool)  # under its own name, or else the first
            for place, name in names.items():
                if name not in ("", owner):
                    shape = self._found[place][0]
                    self._found[place] = shape, self._unread(shape, starts[place])

    def _other_name(self, shape: Shape, since: int, signer: str) -> str:
        """The name right before a code, unless that is its signer's."""
        before = self._text[max(since, shape.start - 4 * LONGEST_NAME) : shape.start]
        name, is_signed = guessed_name(before)
        if mentions(name, signer) or mentions(signer, name):
            return ""
        line = before.rpartition("\n")[2]
        # A sender, a column or the line above counts for less than the signer's name on the same line.
        is_firm = is_signed and name in line
        return name if is_firm or not mentions(f"{line} {self._rest_of_line(shape)}", signer) else ""

    def _unread(self, shape: Shape, since: int) -> Unread:
        before = self._text[max(since, shape.start - 4 * LONGEST_NAME) : shape.start]
        name, is_signed = guessed_name(before)
        near = "\n".join(before.rsplit("\n", 2)[-1 if is_signed else -2 :])
        cause = shape.kind or "mistyped"
        if shape.is_whole and not shape.kind:
            near += self._text[shape.end : shape.end + LONGEST_NAME].partition("\n")[0]
            if looks_spoilt(near) or (self._guessed_encoding and not near.isascii()):
                cause = "spoilt"
            elif not is_signed:
                cause = "nameless"
        quote = re.sub(r"\s*\n>?", "", self._text[shape.start : shape.end])[:LONGEST_QUOTE]
        return Unread(name, encodable(quote), cause)

    def _without_quoted_repeats(self) -> Iterator[HandIn | Unread]:
        def is_quoted(shape: Shape) -> bool:
            return self._text[max(0, shape.start - 1000) : shape.start].rpartition("\n")[2].startswith(">")

        seen = {identity(found) for shape, found in self._found if not is_quoted(shape)}
        for shape, found in self._found:
            if not is_quoted(shape) or identity(found) not in seen:
                seen.add(identity(found))
                yield found


def identity(found: HandIn | Unread) -> object:
    """The same for a repeat."""
    return (spelling(found.name), found) if isinstance(found, HandIn) else found


def _first_to_fit(names: Iterable[str], reading: Reading) -> str | None:
    tried = set[str]()
    for name in names:
        if (key := name_key(name)) not in tried and check_letters(key, reading.body) == reading.check:
            return name
        tried.add(key)
        if len(tried) == MOST_NAMES:
            break
    return None


def find_sets(text: str) -> list[QuestionSet | LearnerError]:
    """Each different set, or what is wrong with it. One runs from its head to the last line that it can use.

    It stops when there is one too many.
    """
    if "GAME" not in folded(text):
        return []
    stretches = dict.fromkeys(map(_without_far_lines, _stretches(text)))
    return list(islice(_different(map(_longest_set, stretches)), MOST_SETS_IN_A_PASTE + 1))


def _different(sets: Iterable[QuestionSet | LearnerError]) -> Iterator[QuestionSet | LearnerError]:
    seen = set[str]()
    for each in sets:
        if str(each) not in seen:
            seen.add(str(each))
            yield each


def _stretches(text: str) -> Iterator[list[str]]:
    lines: list[str] = []
    has_position = False
    for number, raw in enumerate(text.split("\n")):
        raw = unwrapped(raw[:LONGEST_SET])
        line = keyed_line(number, raw)
        is_game = line.keyword == "game" and names_a_game(line.value[:100])
        is_head = line.keyword == "title" or (line.keyword == "set" and line.value.isdigit())
        is_code = line.keyword not in ("title", "question") and re.search("SQ ?1", folded(raw))
        if is_code or (is_head and has_position):
            if has_position:
                yield lines
            lines, has_position = [], False
        if not is_code and (lines or is_game or is_head):
            lines.append(raw)
            has_position |= is_game
    if has_position:
        yield lines


def _last_game(lines: Sequence[str]) -> int:
    return next(at for at in reversed(range(len(lines))) if keyed_line(at, lines[at]).keyword == "game")


def _without_far_lines(lines: list[str]) -> tuple[str, ...]:
    last = _last_game(lines)
    after = lines[last : last + _MOST_TRAILING_LINES]
    most = next((place for place, raw in enumerate(after) if re.fullmatch(DIVIDER, raw)), len(after))
    return tuple(lines[: last + most])


def _longest_set(lines: Sequence[str]) -> QuestionSet | LearnerError:
    last = _last_game(lines)
    first = max((place for place in range(last) if re.fullmatch(DIVIDER, lines[place])), default=-1) + 1
    ends = (end for end in range(len(lines), last, -1) if lines[end - 1].strip())
    end = next((end for end in ends if isinstance(_tried(lines[first:end]), QuestionSet)), len(lines))
    return _tried(lines[:end])


def _tried(lines: Sequence[str]) -> QuestionSet | LearnerError:
    try:
        return QuestionSet.parse("\n".join(lines) + "\n")
    except LearnerError as error:
        return error
