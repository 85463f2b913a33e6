"""Where a text has the shape of a hand-in code, however it was typed. `paste_scanner.py` checks each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...engine.letters import folded
from .hand_in import CHECK_LETTERS, HandIn, read_body

_USUAL_CODE, _LONGEST_CODE = 100, 4_000

_LOOK_ALIKES = str.maketrans("OILU", "011V")

_PREFIX = re.compile(r"[S5$][ .-]?(?:Q[ .\n>-]{0,2}(?P<version>[0-9IL])|(?P<progress>P1)(?=-[A-Z0-9]++-))")
_NO_PREFIX = re.compile(
    r"(?<![A-Z0-9])(?:(?<![A-Z0-9]-)(?P<dashed>[A-Z0-9]{1,6}+(?>(?:-[A-Z0-9]{1,9}+){2,}))"
    r"|(?P<spaced>[A-Z0-9]{4}(?>(?: [A-Z0-9]{4}(?![A-Z0-9-]))+)(?: [A-Z0-9]{1,3}(?![A-Z0-9-]))?)"
    r"|[A-Z0-9]{13,60}+)(?![A-Z0-9])"
)
_INSIDE_A_WORD = re.compile("[A-Z0-9]|[+/][A-Z0-9]{60}")  # or inside an attachment's base 64
_GROUP = re.compile(r"([^A-Z0-9]{0,12}+)([A-Z0-9]++)")
_WORD = re.compile(r"(?=[A-Z]*?[AEIOUY])[A-Z]{2,}+")


class Reading(NamedTuple):
    """Letters that make a hand-in. Only a name can tell whether they are the right ones."""

    hand_in: HandIn
    body: str
    check: str
    end: int


class Shape(NamedTuple):
    start: int
    end: int
    reading: Reading | None = None
    is_whole: bool = False
    """It has just as many letters as its own first letters call for."""
    is_evident: bool = False
    """A person would take it for a code, so it must be listed if it is not counted."""
    kind: str = ""
    """ "later" or "progress", for a code that is not one of ours."""


def letters_of(code: str) -> str:
    """The same for every way of typing one code."""
    return re.sub("[^A-Z0-9]+", "", folded(code)).translate(_LOOK_ALIKES)


def count_prefixes(text: str) -> int:
    return sum(1 for _ in _PREFIX.finditer(text))


def prefixed_shapes(text: str) -> Iterator[Shape]:
    """In a `folded` text, those that begin with SQ1 or what could be read as that."""
    for found in _PREFIX.finditer(text):
        start, after = found.span()
        stands_alone = not (start and _INSIDE_A_WORD.match(text, start - 1))
        stands_alone = stands_alone or (found[0] == "SQ1" and _is_joined_to_a_name(text, start))
        if found["progress"]:
            if stands_alone and found[0] == "SP1":
                yield Shape(start, _end_of_groups(text, after), is_evident=True, kind="progress")
            continue
        ahead, version = text[after : after + 30].partition("SQ1-")[0], found["version"]
        if re.fullmatch(r"[S5]Q ?[0-9]", found[0]):
            has_groups = re.match(r"\W{1,3}[A-Z0-9]{4}\W", ahead) or (
                stands_alone and re.match("-|[A-Z0-9]{10}", ahead)
            )
            is_ours = stands_alone and version == "1" and _strangeness(ahead.partition("\n")[0])
            is_evident = bool(has_groups or is_ours or (stands_alone and _has_strange_groups(ahead)))
        else:  # SQL is a word, too
            is_evident = stands_alone and _has_strange_groups(ahead)
        reading = _reading(text, after, _USUAL_CODE)
        if not reading and _end_of_groups(text, after) > after + 4:
            reading = _reading(text, after, _LONGEST_CODE)
        if reading or is_evident:
            shape = _shape(text, start, after, reading, is_evident, "later" * (version in "23456789"))
            is_spelt_out = shape.is_whole and stands_alone and _strangeness(text[after : shape.end], 3)
            yield shape._replace(is_evident=is_evident or bool(is_spelt_out))


def _is_joined_to_a_name(text: str, start: int) -> bool:
    """As in AnnSQ1BQHT, and not in the midst of base 64."""
    name = re.search(r"(?<![A-Z0-9+/])[A-Z]{1,30}[0-9]{0,2}\Z", text[max(0, start - 40) : start])
    return bool(name) and not re.match("[A-Z0-9]*+[+/=]", text[start : start + _USUAL_CODE])


def bare_shapes(text: str, taken: bytearray) -> Iterator[list[Shape]]:
    """Those whose SQ1 is missing or mistyped. Each comes with the few places at which it might begin.

    `taken` is not zero where another code stands.
    """
    for found in _NO_PREFIX.finditer(text):
        run, (start, end) = found[0], found.span()
        if any(taken[start:end]) or not re.search("[0-9]", run) or len(re.findall("[A-Z]", run)) < 4:
            continue
        if not found.lastgroup:  # it could be any long number, so only a name can tell
            reading = _reading(text, start, len(run))
            if reading and reading.end == end:
                yield [Shape(start, end, reading, is_whole=True)]
            continue
        groups = list(_GROUP.finditer(text, start, end))
        mixed = [
            at for at, group in enumerate(groups) if _strangeness(group[2], 1) and not group[2].isdigit()
        ]
        in_fours = bool(mixed and re.search(r"\b\w{4}-\w{4}-", run))
        is_long = len(groups) > 3 and _has_strange_groups(run)
        is_evident = (in_fours or is_long) if found["dashed"] else len(mixed) > 2
        first = max(0, min(mixed, default=0) - 2)  # a name or a word may have four letters too
        places = [group.start(2) for group in groups[first : first + 4]]
        readings = [(at, _reading(text, at, min(len(run) + _USUAL_CODE, _LONGEST_CODE))) for at in places]
        shapes = [_shape(text, at, at, reading, is_evident) for at, reading in readings if reading]
        whole = [shape for shape in shapes if shape.is_whole]
        yield whole or [
            *(shape._replace(is_evident=False) for shape in shapes),
            Shape(start, end, None, False, is_evident),
        ]


def _shape(
    text: str, start: int, after: int, reading: Reading | None, is_evident: bool, kind: str = ""
) -> Shape:
    end = _end_of_groups(text, after)
    last = reading.end if reading else 0
    is_whole = bool(last) and not re.match("[A-Z0-9]|-[A-Z0-9]", text[last : last + 2])
    runs_on = re.search(r"[\[:]|SQ1", text[end:last])  # into the next message
    is_whole = is_whole and not runs_on
    return Shape(start, last if is_whole else end, reading, is_whole, is_evident, kind)


def _end_of_groups(text: str, end: int) -> int:
    """Where what follows stops looking like more of the same code."""
    first_gap = None
    for _ in range(_LONGEST_CODE // 5):
        if not (found := _GROUP.match(text, end, end + _LONGEST_CODE)):
            break
        gap, group = found.groups()
        first_gap = gap if first_gap is None else first_gap
        is_joined = gap in ("", "-", "-\n", "-\n>")
        is_like = not _WORD.fullmatch(group) and len(gap) < 4 and "\n" not in gap
        is_in_step = gap == first_gap and len(group) == 4
        if re.match("SQ[1IL](?!.$)", group) or not (is_joined or is_like or is_in_step):
            break
        end = found.end()
    return end


def _strangeness(text: str, shortest: int = 2) -> int:
    """How many of its letters are in groups that are not words."""
    groups = re.findall("[A-Z0-9]+", text)
    return sum(len(group) for group in groups if len(group) >= shortest and not _WORD.fullmatch(group))


def _has_strange_groups(text: str) -> bool:
    line = text.partition("\n")[0]
    return _strangeness(line, 4) >= 8 or bool(re.match("(?: [A-Z0-9](?![A-Z0-9])){8}", line))


def _reading(text: str, start: int, most: int) -> Reading | None:
    reading = _read(text[start : start + most])
    return reading and reading._replace(end=start + reading.end)


@lru_cache(maxsize=256)
def _read(text: str) -> Reading | None:
    letters = re.sub("[^A-Z0-9]+", "", text).translate(_LOOK_ALIKES)
    if not (hand_in := read_body(letters)):
        return None
    body = hand_in.body()
    found = re.match(rf"(?:[^A-Z0-9]*+[A-Z0-9]){{{len(body) + CHECK_LETTERS}}}", text)
    return found and Reading(hand_in, body, letters[len(body) :][:CHECK_LETTERS], found.end())
