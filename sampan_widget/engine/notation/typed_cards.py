"""Cards and moves from a keyboard or a clipboard: more spellings, and no guessing."""

import re
from itertools import pairwise

from ..cards import MOVES, Cards, Move
from ..errors import NotationError
from ..lazy_imports import say
from ..letters import INVISIBLE, visible
from .cards import FILLERS, RANKS, SUITS, WORD, is_code, pieces, read_cards, read_moves
from .chinese import without_chinese
from .pasted import COMMAS

_PICTURES = {
    0x1F0A1 + 16 * row + column: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ QK")
    if rank != " "  # Unicode has a knight
}
_PLAIN = _PICTURES | dict.fromkeys(map(ord, COMMAS + "・·•"), ",") | dict.fromkeys(map(ord, INVISIBLE), "")
_PLAIN_MOVES = _PLAIN | str.maketrans("（）［］【】｛｝．。＝０１２３４５６７８９", "()[][]{}..=0123456789")
_SIGN = "[♣♦♠♥♧♢♤♡❤]\ufe0f?"
# D is a Dame only beside a suit. Anywhere else it is diamonds.
_GERMAN_COURT = rf"(?i)((?:\b(?:kreuz|karo|pik|herz)|{_SIGN})[ -]?)([bd])\b|\b([bd])(?={_SIGN})"
_OUTSIDE_COMMENTS = r"(?s)\{(?>(?:[^\\}]++|\\.)*)\}?|#[^\n]*+|([^{#]++)"
_WIDE_COMMENT = r"(?s)\{(?>(?:[^\\}]++|\\.)*)\}?|#[^\n]*+|｛([^｝}]*+)[｝}]"
_BEFORE_BRACKET = r"([^()\[\]\n]*+)(\)(?=\s*+[^\s()]))?"


def typed_cards(text: str) -> Cards:
    return read_cards(_checked(text))


def typed_moves(text: str) -> list[Move]:
    return read_moves(_checked(text))


def plain_moves(text: str) -> str:
    """The moves of a record with ordinary brackets, and "1." for "1)". Comments stay as they are."""

    def narrowed(found: re.Match[str]) -> str:
        return found[0] if found[1] is None else "{" + re.sub(r"[\\{]", r"\\\g<0>", found[1]) + "}"

    def outside(found: re.Match[str]) -> str:
        return re.sub(_BEFORE_BRACKET, _numbered, found[1].translate(_PLAIN_MOVES)) if found[1] else found[0]

    return re.sub(_OUTSIDE_COMMENTS, outside, re.sub(_WIDE_COMMENT, narrowed, text))


def visible_moves(text: str) -> str:
    """The moves of a saved record without invisible marks. Comments keep theirs."""
    return re.sub(_OUTSIDE_COMMENTS, lambda found: visible(found[1]) if found[1] else found[0], text)


def count_cards(text: str) -> int | None:
    """How many cards this is, or `None` if it is anything else."""
    try:
        return len(typed_cards(text))
    except NotationError:
        return None


def resembles_cards(text: str, *, bare_ranks: bool = False) -> bool:
    """Whether this could be a hand with a slip or a remark in it. With `bare_ranks`, "9 10 K" could."""
    words = [word for word in re.findall(WORD, _respelt(text).casefold()) if word not in {*FILLERS, ",", ";"}]
    codes = [word != "as" and is_code(word) for word in words]
    if any(codes[:1]) or any(map(all, pairwise(codes))):
        return True
    suits = sum(word in SUITS or word[0] in "♣♦♠♥" for word in words)
    ranks = sum(word in RANKS or bool(re.fullmatch(r"[0-9]{1,2}[a-z♣♦♠♥]", word)) for word in words)
    hits = sum(codes) + suits + ranks
    if any(codes) or (suits and ranks) or any(word[0] in "♣♦♠♥" for word in words):
        return 2 * hits >= len(words)
    return bare_ranks and bool(ranks) and 2 * hits >= len(words)


def _numbered(found: re.Match[str]) -> str:
    """In "(♥ 9)" the number is a rank, and the bracket ends a variation."""
    *before, number = found[1].replace(",", " ").split() or [""]
    if not (found[2] and number.isdecimal() and found[1].endswith(number)):
        return found[0]
    try:
        read_moves(_respelt(" ".join(re.sub(r"^\d++[.…]++", "", word) for word in before)))
    except NotationError:
        return found[0]
    return found[1] + "."


def _respelt(text: str) -> str:
    def court(found: re.Match[str]) -> str:
        return f"{found[1] or ''} {'Dame' if (found[2] or found[3]) in 'dD' else 'Bube'}"

    return re.sub(_GERMAN_COURT, court, without_chinese(text.translate(_PLAIN)))


def _checked(text: str) -> str:
    """In "♠ K 9 ♥ 7", as bridge players write it, the nine must not be paired with the heart."""
    if all(word in MOVES for word in text.split()):
        return text
    text = _respelt(text)
    waiting, after_suit_first = "", False
    for word, piece in pieces(re.sub(r"(?i)\b\w++\s++of\s++\w++", ",", text)):
        if waiting:
            waiting, after_suit_first = "", waiting in SUITS
        elif piece in RANKS and after_suit_first and not _is_one_card(word):
            raise NotationError(say("suit_for_several", text=text.strip()))
        elif piece in RANKS or piece in SUITS:
            waiting = piece
        else:
            after_suit_first = False
    return text


def _is_one_card(word: str) -> bool:
    return len(word) < 20 and is_code(word) and len(read_cards(word)) == 1
