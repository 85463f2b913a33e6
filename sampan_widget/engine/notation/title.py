"""Where a title ends and the position begins. Whatever might belong to the position is kept."""

import re

from ..lazy_imports import say
from .cards import FILLERS, mostly_codes
from .labels import (
    GLANCE,
    POSITION_KEYS,
    RECORD_KEYS,
    heads_a_list,
    is_caption,
    is_heading,
    keyword_meant,
    keyword_misspelt,
    words_of,
)
from .position_text import LEADS, game_line, names_a_game
from .text import Line, loosely, split_names
from .typed_cards import count_cards, resembles_cards

_KEYWORDS = POSITION_KEYS | RECORD_KEYS
_NO_CARDS_SHOWN = r"(?i)out|empty|(?:no|\d++) cards?|\?[?\s]*+"


def without_title(lines: list[Line]) -> list[Line]:
    names = {loosely(line.key) for line in lines if line.key and line.keyword not in POSITION_KEYS} - {""}
    if not any(line.keyword == "game" for line in lines):
        for line in lines:
            if line.key is None and words_of(line.value)[:1] == ["game"] and _lacks_colon(line.value, names):
                line.refuse(say("keyword_needs_colon", text=line.value))
    game = lines.index(game_line(lines))
    below, named = {line.keyword for line in lines[game:]}, names_mentioned(lines)
    seats_below = bool(below - POSITION_KEYS)
    for place, whole in enumerate(lines[:game]):
        line = whole._replace(value=whole.value[:GLANCE])
        if line.key is None:
            if _lacks_colon(line.value, names):
                line.refuse(say("title_or_line", text=line.value))
        elif line.keyword in POSITION_KEYS:
            if line.keyword not in below or not _is_prose(line, names):
                return lines[place:]
        elif line.quoted or loosely(line.key) in named:
            if line.key and (count_cards(line.value) is not None or _belongs(line, names)):
                return lines[place:]
        elif _belongs(line, names):
            if _could_be_a_title(line, seats_below):
                line.refuse(say("title_or_line", text=f"{line.key}: {line.value}".strip()))
            return lines[place:]
    return lines[game:]


def names_mentioned(lines: list[Line]) -> set[str]:
    """Those whom `turn:` and its like name, and who are therefore players."""
    values = [
        LEADS.sub("", line.value[:GLANCE])
        for line in lines
        if line.keyword in ("turn", "dealer", "last", "out")
    ]
    return {loosely(name) for value in values for name in (value, *split_names(value))} - {""}


def _is_prose(line: Line, names: set[str]) -> bool:
    """Such as "Turn: the tables!"."""
    if line.keyword not in ("game", "turn", "last", "out"):
        return False
    words = words_of(LEADS.sub("", line.value))
    meaningful = "=" in line.value or names_a_game(line.value) or resembles_cards(line.value)
    return len(words) > 1 and not meaningful and names.isdisjoint([*words, loosely(line.value)])


def _belongs(line: Line, names: set[str]) -> bool:
    """Whether a line with a colon might be a hand, or a keyword line under another word."""
    key, value = line.key or "", line.value
    if is_heading(key):
        return mostly_codes(value)
    if not value:
        return len(key.split()) < 3 and not heads_a_list(key)
    if count_cards(value) is not None or resembles_cards(value, bare_ranks=not is_caption(key)):
        return True
    if is_caption(key):
        return False
    if re.fullmatch(_NO_CARDS_SHOWN, value) or "=" in value or loosely(LEADS.sub("", value)) in names:
        return True
    return len(value.split()) == 1 and bool(keyword_meant(key) or keyword_misspelt(key, _KEYWORDS))


def _could_be_a_title(line: Line, seats_below: bool) -> bool:
    """Such as "Endgame: the ace of spades", "Class: 7C" and "Monday:"."""
    if not seats_below or keyword_meant(line.key or ""):
        return False
    one_card = count_cards(line.value) == 1
    return not line.value or (one_card and (is_caption(line.key or "") or not mostly_codes(line.value)))


def _lacks_colon(text: str, names: set[str]) -> bool:
    """Whether this would be a hand or a keyword line, if it had its colon."""
    first, gap, rest = re.split(r"(\W++|$)", text, maxsplit=1)
    first, words = first.casefold(), words_of(text)
    if first in _KEYWORDS and rest:
        lone = len(rest.split()) == 1 and first not in ("game", "last", "turn", "out", "record")
        if lone or "=" in gap or "\t" in gap or loosely(LEADS.sub("", rest)) in names or names_a_game(rest):
            return True
    if "=" in gap and rest:
        return True
    if len(words) < 5 and not names.isdisjoint(words) and {"dealer", "deals", "dealt", "leads"} & {*words}:
        return True
    if is_heading(first) or is_caption(first) or first in FILLERS:
        return False
    if count_cards(text) == 1:  # "Hund", "Queen of hearts"
        return mostly_codes(text)
    return resembles_cards(text) and (mostly_codes(rest) or "the" not in words)
