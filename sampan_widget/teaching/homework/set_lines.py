"""Lines of a question set that could be lost, or shown to pupils, by mistake."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...engine.letters import visible
from ...engine.notation.labels import POSITION_KEYS, RECORD_KEYS, keyword_meant, keyword_misspelt, words_of
from ...engine.notation.text import Line
from ...engine.notation.typed_cards import count_cards, resembles_cards

KEYS = ("ask", "after", "question")
ASKS = "legal|turn|who|win"

_NARROWEST_MAIL = 55
"""Mail wraps at 65 to 78 letters, and the > of each reply takes two of them."""
_WIDEST_MAIL = 100
_QUESTION_MARKS = "?？؟"
_SENTENCE_END = r"[.?!。？！؟…][\"'”’)]*+$"
_AN_ANSWER = (
    r"(?i)\W*+(?:(?:the|die) )?(?:(?:right|correct|richtige) )?"
    r"(?:answers?|ans|solution|key|antwort|lösung|答案)"
    r"(?: ?[:：=→–—-]|是| (?:is|are|ist|pick ?up|pass|flip|nobody)\b| \W?(?:[0-9]|[JQKA][CDSH♣♦♠♥]\b))"
)


def is_setting(line: Line) -> bool:
    """Whether it says how a question is played or asked, even with a slip in it or no colon."""
    if line.key is not None:
        key, value = line.key, line.value
    else:
        key, value = [*re.split(r"[\s=]++", line.value, maxsplit=1), ""][:2]
    if line.quoted or not value:
        return False
    if meant := keyword_misspelt(key, frozenset({"ask", "after"})):
        if meant == "ask":
            return bool(re.fullmatch(rf"(?i)\W*+(?:{ASKS})\W*+", value))
        return bool(count_cards(value)) or value.casefold() in ("flip", "pickup", "pick up", "pass")
    is_rules = keyword_meant(key) == "rules" or keyword_misspelt(key, frozenset({"rules"}))
    return bool(is_rules and "=" in value) or bool(re.match(r"\w++ ?= ?\w++$", line.value) and not line.key)


def has_keyword(line: Line) -> bool:
    is_keyword = (
        line.keyword in {*KEYS, *POSITION_KEYS, *RECORD_KEYS} or keyword_meant(line.key or "") == "rules"
    )
    return is_keyword and bool(line.value)


def may_continue(above: str, raw: str, line: Line) -> bool:
    """Whether `raw` could be more of the words `above` it, as against a line of the position."""
    broken_off = not re.search(_SENTENCE_END, visible(above).rstrip()) and _is_full(
        above, raw, _NARROWEST_MAIL
    )
    if line.key is not None:
        is_prose = not (line.quoted or has_keyword(line) or count_cards(line.value) is not None)
        return broken_off and is_prose and not (len(line.key.split()) == 1 and resembles_cards(line.value))
    if is_setting(line):
        return False
    first, _, rest = line.value.partition(" ")
    lacks_a_colon = first.casefold() in {*KEYS, *POSITION_KEYS} or resembles_cards(rest)  # "Bob 5C KS"
    is_long = broken_off and len(words_of(line.value)) > 5
    return is_long or not lacks_a_colon or bool(re.search(_SENTENCE_END, line.value))


def first_stray(lines: Sequence[str]) -> int | None:
    """Of a `question:` and the lines under it, the first that no wrapping put there, and may be a note."""
    lines = [visible(line).strip() for line in lines]
    breaks = list(pairwise(lines))
    in_sentences = [(above, below) for above, below in breaks if not re.search(_SENTENCE_END, above)]
    # A break in the middle of a sentence shows how wide this mail is.
    is_wrapped = any(below[:1].islower() for _, below in in_sentences)
    width = max(0 if is_wrapped else _NARROWEST_MAIL, *map(len, lines))
    has_margin = any(_is_full(above, below, width) for above, below in in_sentences)
    for place, (above, below) in enumerate(breaks, 1):
        is_full = _is_full(above, below, width) and len(above) <= _WIDEST_MAIL
        asks = below.endswith(tuple(_QUESTION_MARKS))
        if re.search(_SENTENCE_END, above):
            # A long line proves nothing by itself: many a question is as long as a line of mail.
            has_asked = re.search(f"[{_QUESTION_MARKS}]", "".join(lines[:place]))
            goes_on, joins = False, (is_full and has_margin) or (asks and not has_asked)
        else:
            goes_on = below[:1].islower() or above.endswith(":")
            joins = is_full or goes_on or asks or is_wrapped  # a reply wraps again, and leaves half lines
        is_answer = re.match(_AN_ANSWER, below) and not (goes_on and _is_full(above, below, _NARROWEST_MAIL))
        if is_answer or not joins:
            return place
    return None


def _is_full(above: str, below: str, width: int) -> bool:
    """Whether the next word would not have fitted."""
    return len(above.strip()) + 1 + len(below.strip().partition(" ")[0]) > width
