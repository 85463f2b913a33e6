"""Finding hand-in codes and question sets in whatever was pasted: a chat, quoted mail, a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..engine.errors import LearnerError, NotationError
from ..engine.notation.pasted import INVISIBLE, unwrapped
from ..engine.notation.position_text import names_a_game
from ..words import results as words
from .hand_in import (
    CHECK_LETTERS,
    LONGEST_NAME,
    HandIn,
    check_letters,
    is_letter,
    plain_name,
    read_body,
)
from .question_set import DIVIDER, LONGEST_SET, QuestionSet, keyed_line

LONGEST_PASTE = 1_000_000
MOST_CODES = 2_000
MOST_SETS = 20
LONGEST_QUOTE = 60

_USUAL_CODE, _LONGEST_CODE = 80, 4_000
_MOST_TRAILING_LINES = 40
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_UNSEEN = INVISIBLE.replace("\u200c\u200d", "")
_PLAIN = str.maketrans(
    dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_UNSEEN)
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}  # from a Japanese keyboard
)
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUP = "[A-Z0-9]{4}"
_START = re.compile(
    rf"(?<![A-Z0-9])(?:[S5]Q(?P<version>[0-9IL])(?=-|\s+{_GROUP}[\s-]|[A-Z0-9]{{10}})"
    # Or what has the shape of a code, and a slip in its first letters.
    rf"|(?<![^\s:,;\"])[A-Z0-9]{{2,4}}(?=-{_GROUP}-{_GROUP}-[A-Z0-9]{{1,4}}(?![A-Z0-9])))",
    re.IGNORECASE | re.ASCII,
)
_REST = re.compile(r"[A-Za-z0-9\s>=-]*+", re.ASCII)
_SHOWN = re.compile(r"[A-Za-z0-9-]*+(?: (?!SQ1)[A-Z0-9]{1,4}\b)*+")


class Unread(NamedTuple):
    """What looks like a code and is not a sound one."""

    name: str
    """A guess: the words before it."""
    text: str
    later: bool = False


def find_codes(text: str) -> list[HandIn | Unread]:
    text = re.sub(r"[^\S\n\t]", " ", text.translate(_PLAIN))
    found: list[HandIn | Unread] = []
    done = 0
    for start in _START.finditer(text):
        shown = start.start() >= done and _SHOWN.match(text, start.start(), start.start() + _LONGEST_CODE)
        if not shown or not (start["version"] or _could_be_a_code(shown[0].split()[0])):
            continue
        before = text[max(done, start.start() - 4 * LONGEST_NAME) : start.start()]
        afters = (text[start.end() : start.end() + most] for most in (_USUAL_CODE, _LONGEST_CODE))
        if sound := next(filter(None, (_sound_code(before, after) for after in afters)), None):
            found.append(sound[0])
            done = start.end() + sound[1]
        else:
            later = (start["version"] or "1") in "23456789"
            found.append(Unread(_guessed_name(before), shown[0][:LONGEST_QUOTE], later))
            done = shown.end()
        if len(found) > MOST_CODES:
            raise NotationError(words.too_many_codes(MOST_CODES))
    return found


def _could_be_a_code(word: str) -> bool:
    """A date, a telephone number or a run of words is no code."""
    return bool(re.search("[0-9]", word)) and len(re.findall("[A-Za-z]", word)) > 3


def _sound_code(before: str, after: str) -> tuple[HandIn, int] | None:
    """The hand-in, and how much of `after` it takes. Its check tells where the name begins."""
    rest = _REST.match(after)
    assert rest
    places = [place for place, letter in enumerate(rest[0]) if letter.isalnum()]
    letters = "".join(after[place] for place in places).upper().translate(_LOOK_ALIKES).partition("U")[0]
    if not (hand_in := read_body(letters)):
        return None
    body = hand_in.body()
    check = letters[len(body) : len(body) + CHECK_LETTERS]
    for name in _possible_names(before):
        if check_letters(name, body) == check:
            return hand_in.signed(name), places[len(body) + CHECK_LETTERS - 1] + 1
    return None


def _possible_names(before: str) -> Iterator[str]:
    """Shortest first. Some scripts have no spaces, so there a name may begin at any letter."""
    yield ""
    words = plain_name(before).rstrip(" -")
    for start in range(len(words) - 1, max(-1, len(words) - LONGEST_NAME - 6), -1):
        inside_a_word = start and words[start - 1 : start + 1].isascii() and is_letter(words[start - 1])
        if words[start].isalnum() and not inside_a_word:
            yield words[start:]


def _guessed_name(before: str) -> str:
    line = before.rstrip(' \t:,;"-').rpartition("\n")[2]
    last = plain_name(re.split(r"[:,;\t\]>\"!?]", line)[-1]).split()[-3:]
    return " ".join(last)[-LONGEST_NAME:].lstrip(" .-'’")


def find_sets(text: str) -> list[QuestionSet | LearnerError]:
    """Each set, or what is wrong with it. One runs from its head to the last line that it can use."""
    return list(islice(map(_longest_set, _stretches(text)), MOST_SETS))


def _stretches(text: str) -> Iterator[list[str]]:
    lines: list[str] = []
    has_position = False
    for number, raw in enumerate(text.split("\n")):
        raw = unwrapped(raw[:LONGEST_SET])
        line = keyed_line(number, raw)
        is_game = line.keyword == "game" and names_a_game(line.value[:100])
        is_head = line.keyword == "title" or (line.keyword == "set" and line.value.isdigit())
        is_code = line.keyword not in ("title", "question") and _START.search(raw.translate(_PLAIN))
        if is_code or (is_head and has_position):
            if has_position:
                yield lines
            lines, has_position = [], False
        if not is_code and (lines or is_game or is_head):
            lines.append(raw)
            has_position |= is_game
    if has_position:
        yield lines


def _longest_set(lines: list[str]) -> QuestionSet | LearnerError:
    last = max(place for place, raw in enumerate(lines) if keyed_line(place, raw).keyword == "game")
    after = lines[last : last + _MOST_TRAILING_LINES]
    most = next((place for place, raw in enumerate(after) if re.fullmatch(DIVIDER, raw)), len(after))
    first = max((place for place in range(last) if re.fullmatch(DIVIDER, lines[place])), default=-1) + 1
    ends = (end for end in range(last + most, last, -1) if lines[end - 1].strip())
    end = next((end for end in ends if isinstance(_tried(lines[first:end]), QuestionSet)), last + most)
    return _tried(lines[:end])


def _tried(lines: list[str]) -> QuestionSet | LearnerError:
    try:
        return QuestionSet.parse("\n".join(lines) + "\n")
    except LearnerError as error:
        return error
