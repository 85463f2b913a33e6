"""A pupil's name: what may be in one, and when two spellings are the same name."""

import re
from unicodedata import category

from ...engine.errors import SetupError
from ...engine.letters import JOINERS, caseless, letters_only, tidy_name, visible
from ...words.teaching import hand_in as words

LONGEST_NAME = 30

APOSTROPHES = "'’‘`´′＇\u055a\u05f3\u05f4"  # and the Armenian and Hebrew ones
_HYPHENS = "-\u2010\u2011\u2013－゠＝\u05be"
_DOTS = ".．·•‧・･\u0970\u0f0b\u0f0d\u1361"  # Catalan, Chinese, Japanese, Hindi, Tibetan and Ethiopic
_IN_A_NAME = " " + APOSTROPHES + JOINERS + _HYPHENS + _DOTS

_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic points. The horn of ư makes a letter of its own.
_ACCENTS = "[\u0300-\u031a\u031c-\u036f\u0591-\u05c7\u064b-\u065f]"


def is_letter(letter: str) -> bool:
    return letter.isalnum() or (category(letter).startswith("M") and letter not in _EMOJI_MARKS)


def plain_name(text: str) -> str:
    return tidy_name("".join(each if is_letter(each) or each in _IN_A_NAME else " " for each in text))


def checked_name(text: str) -> str:
    """Only what comes whole through a chat and a spreadsheet."""
    name = tidy_name(visible(text[:1000], but=JOINERS))
    if len(name) > LONGEST_NAME:
        raise SetupError(words.long_name(LONGEST_NAME))
    if not name.lstrip(APOSTROPHES)[:1].isalnum() or plain_name(name) != name:
        raise SetupError(words.NAME_IN_LETTERS() if name else words.NO_NAME_YET())
    return name


def spelling(name: str) -> str:
    """What tells one pupil from another: every letter, accent and vowel sign, in either case."""
    return "".join(filter(is_letter, caseless("NFKD", name)))


def unaccented(name: str) -> str:
    """The spelling, as someone in a hurry may type it."""
    return re.sub(_ACCENTS, "", spelling(name))


def name_key(name: str) -> str:
    """What a code's check covers. It has no vowel signs, so it cannot tell pupils apart."""
    return letters_only("NFKD", name)
