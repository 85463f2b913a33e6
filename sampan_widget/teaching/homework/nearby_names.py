"""The names that a hand-in code may have been signed with, from the words round it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from unicodedata import east_asian_width

from ...engine.letters import JOINERS
from .pupil_names import APOSTROPHES, LONGEST_NAME, is_letter, name_key, plain_name, spelling

_MOST_WORDS, _MOST_CHARACTERS = 5, 10
_UNSPACED = "[\u0e00-\u109f\u1780-\u17ff]"  # Thai, Lao, Tibetan, Burmese and Khmer
_A_CODE = r"(?i)(?<![A-Z0-9])SQ1(?>(?:-[A-Z0-9]++)+)"
_SPOILT = (
    r"[\ufffd\x80-\x9f]"
    r"|[Â-ß][\xa0-¿Œ-ƒˆ˜–-™]|[à-ï][\xa0-¿Œ-ƒˆ˜–-™]{2}"  # UTF-8, read as Windows-1252
    r"|[¡-ÿ]{4}"  # another alphabet, read as that
    r"|\?[^\W\d]|(?<![\w?!])\?\?"  # saved in an encoding that lacks the letters
)


def names_before(before: str) -> Iterator[str]:
    """Those that end where the code begins, shortest first. Outside ASCII one may begin inside a word."""
    yield ""
    words = plain_name(before)
    for start in range(len(words) - 1, max(-1, len(words) - LONGEST_NAME - 6), -1):
        inside_a_word = start and words[start - 1 : start + 1].isascii() and is_letter(words[start - 1])
        if words[start].isalnum() and not inside_a_word:
            yield _trimmed(words[start:], is_quoted=bool(start) and words[start - 1] in APOSTROPHES)


def names_around(before: str, after: str) -> Iterator[str]:
    """Each run of a few words on one line. Near ones, short ones and those with a capital come first."""
    ranked = [*_runs(before, is_before=True), *_runs(after, is_before=False)]
    return (name for _, name in sorted(ranked))


def as_shown(name: str, after: str) -> str:
    """A name that `names_around` gave, with the dot of a last initial if the text `after` has it."""
    return _trimmed(plain_name(name + "." * (name + "." in after)), is_quoted=False)


@lru_cache(maxsize=256)
def as_on_its_line(name: str, before: str, after: str) -> str:
    """Names that differ by a vowel sign pass the same check, so the one on the code's own line is taken."""
    if (name + before + after).isascii():
        return name
    key, names = name_key(name), chain(names_before(before), names_around(before, after))
    own = next((each for each in names if name_key(each) == key), name)
    return name if spelling(own) == spelling(name) else as_shown(own, before + after)


def mentions(text: str, name: str) -> bool:
    """Whether the first word of the name is in it."""
    return bool(re.search(rf"(?i)(?<![a-z]){re.escape(name.partition(' ')[0])}(?![a-z])", text))


def guessed_name(before: str) -> tuple[str, bool]:
    """Who a code seems to be from, and whether that stands as its name, and not as a sender or a column."""
    line = before.rstrip(" \t\n>").rpartition("\n")[2].rstrip(' \t,;"-')
    words = plain_name(re.split(r"[:,;\t\]>\"!?]", line.rstrip(": "))[-1]).split()
    if len(words) > 2 or (words and words[0].istitle() and words[-1].islower()):  # a sentence
        words = words[max((at + 1 for at, word in enumerate(words) if word.islower()), default=0) :]
    name = _trimmed(" ".join(words[-3:])[-LONGEST_NAME:].lstrip(" .-" + APOSTROPHES), is_quoted=False)
    if not any(map(str.isalpha, name)):  # a date or a time
        return "", False
    return name, not re.search(r'[:,;\t][ "]*+$', before)


def looks_spoilt(text: str) -> bool:
    """Whether it has been through a wrong encoding."""
    return bool(re.search(_SPOILT, re.sub(r"://\S++", "", text)))


def _trimmed(name: str, *, is_quoted: bool) -> str:
    """Without the signs that lead on to the code. The dot of "Ann B." and the end of "Niccolo'" stay."""
    end = next((end for end in range(len(name), 0, -1) if is_letter(name[end - 1])), 0)
    sign = name[end : end + 1]
    is_initial = sign == "." and re.search(r"[ .-]\w{1,2}$", name[:end])
    is_part = is_initial or sign in JOINERS + "\u0f0b\u0f0d" or (sign in APOSTROPHES and not is_quoted)
    return name[: end + bool(is_part)]


def _runs(text: str, *, is_before: bool) -> Iterator[tuple[int, str]]:
    """Each with how unlikely it is."""
    text = re.sub(_A_CODE, "\n", text)
    kinds = "".join(map(_kind, text))
    spans = [word.span() for word in re.finditer("a[am]*+|cm*+|0++", kinds)]
    for first, (start, first_end) in enumerate(spans):
        word = text[start:first_end]
        if word.isdigit():
            continue
        most = _MOST_CHARACTERS if kinds[start] == "c" else _MOST_WORDS
        for last, (last_start, end) in enumerate(spans[first : first + most], first):
            if end - start > LONGEST_NAME + 5 or "\n" in (run := text[start:end]):
                break
            away = len(spans) - 1 - last if is_before else 2 * first
            odd = 15 * (word.islower() + text[last_start:end].islower()) + 3 * (last - first)
            yield away + odd + 15 * bool(re.search('[:;,!?@\t"]', run)), run
            if last == first + 1 and last_start > first_end:  # a register's "Lee, Bob"
                yield away + odd + 20, f"{text[last_start:end]} {word}"
            if run.endswith("s"):  # "Anns code"
                yield away + odd + 20, run[:-1]


@lru_cache(maxsize=4096)
def _kind(letter: str) -> str:
    """A letter, a mark, a digit, or a character that is a word by itself as its script has no spaces."""
    if not letter.isalnum():
        return "m" if is_letter(letter) else " "
    if letter.isdigit():
        return "0"
    return "c" if east_asian_width(letter) in "WH" or re.match(_UNSPACED, letter) else "a"
