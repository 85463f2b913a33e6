"""Cards and moves as people write them: 10H, th, ♥10, "ten of hearts", "Eichel Ober"."""

import re
from collections.abc import Iterator

from ..cards import CARDS, FLIP, HUND, MOVES, PASS, PICKUP, Card, Cards, Move
from ..errors import NotationError
from ..lazy_imports import say
from ..letters import normalised
from .chinese import without_chinese


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


SUITS = _spellings(
    {
        "C": "c ♣ ♧ club clubs acorn acorns eichel eicheln kreuz",
        "D": "d ♦ ♢ diamond diamonds bell bells schell schelle schellen karo",
        "S": "s ♠ ♤ spade spades leaf leaves laub grün gruen gras blatt pik",
        "H": "h ♥ ♡ ❤ heart hearts herz rot",
    }
)
RANKS = _spellings(
    {
        "2": "2 two",
        "3": "3 three",
        "4": "4 four",
        "5": "5 five",
        "6": "6 six",
        "7": "7 seven sieben",
        "8": "8 eight acht",
        "9": "9 nine neun",
        "10": "10 t ten zehn",
        "J": "j jack knave u unter bube",
        "Q": "q queen o ober dame",
        "K": "k king könig koenig konig",
        "A": "a ace daus ass sau",
    }
)
_WHOLE: dict[str, Move] = {"flip": FLIP, "pickup": PICKUP, "pass": PASS, "hund": HUND, "as": CARDS["AS"]}
_WHOLE |= {"aufdecken": FLIP, "aufnehmen": PICKUP, "passen": PASS}
FILLERS = frozenset({"of", "the", "and", "und", "none"})
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\u00ad"))
# Left for `re` to compile on first use: a table that reads no text starts sooner.
WORD = r"[,;]|[^\s,;()\[\]'\"‘’“”./|–—-]+"
_PIECE = r"\d+|[^\W\d_]+|."
_ACTIONS = re.compile(r"\b(?:(pick)[\s_-]*up|turn[\s_-]*up(?: a card)?)\b", re.IGNORECASE)


def read_move(text: object) -> Move:
    """The one move that this text names."""
    if isinstance(text, str) and text in MOVES:
        return MOVES[text]
    moves = read_moves(text) if isinstance(text, str) and len(text) < 200 else []
    if len(moves) != 1:
        raise NotationError(say("one_move", text=text))
    return moves[0]


def read_cards(text: str) -> Cards:
    moves = read_moves(text)
    for move in moves:
        if not isinstance(move, Card):
            raise NotationError(say("not_a_card", text=move))
    return tuple(move for move in moves if isinstance(move, Card))


def read_moves(text: str) -> list[Move]:
    """Each rank is paired with the suit beside it."""
    plain = text.split()
    if all(word in MOVES for word in plain):
        return [MOVES[word] for word in plain]
    moves: list[Move] = []
    half: tuple[str, str] | None = None
    for word, piece in pieces(text + ","):
        if half is None:
            if piece in _WHOLE:
                moves.append(_WHOLE[piece])
            elif piece != ",":
                half = word, piece
        elif half[1] in RANKS and piece in SUITS:
            moves.append(CARDS[RANKS[half[1]] + SUITS[piece]])
            half = None
        elif half[1] in SUITS and len(half[1]) > 1 and piece == "as":  # "Herz As" is no ace of spades
            moves.append(CARDS["A" + SUITS[half[1]]])
            half = None
        elif half[1] in SUITS and piece in RANKS:
            moves.append(CARDS[RANKS[piece] + SUITS[half[1]]])
            half = None
        else:
            raise NotationError(say("no_suit" if half[1] in RANKS else "no_rank", text=half[0]))
    return moves


def mostly_cards(text: str) -> bool:
    """Whether this is a list of cards, perhaps with a slip in it, and not a sentence."""
    try:
        return bool(read_cards(text))
    except NotationError:
        return mostly_codes(text)


def mostly_codes(text: str) -> bool:
    """Likewise, but only for short forms such as 9C and 9♣."""
    words = [word for word in re.findall(WORD, text) if word not in ",;"]
    return 2 * sum(map(is_code, words)) >= max(len(words), 1)


def is_code(word: str) -> bool:
    try:
        return word.casefold() != "hund" and bool(read_cards(word))
    except NotationError:
        return False


def pieces(text: str) -> Iterator[tuple[str, str]]:
    """Ranks, suits, whole moves and commas, each with the word that it came from."""
    text = without_chinese(normalised("NFKC", text).translate(_INVISIBLE))
    for word in re.findall(WORD, _ACTIONS.sub(lambda found: "pickup" if found[1] else "flip", text)):
        if word in ",;":
            yield word, ","
            continue
        for piece in re.findall(_PIECE, word.casefold()):
            if piece in RANKS or piece in SUITS or piece in _WHOLE:
                yield word, piece
            elif piece not in FILLERS:
                for part in _split(piece, word):
                    yield word, part


def _split(piece: str, word: str) -> tuple[str, str]:
    """The halves of "qs" or "herzkönig". Letters and words do not mix, or "cace" would be a card."""
    for cut in range(1, min(len(piece), 10)):
        first, second = piece[:cut], piece[cut:]
        paired = (first in RANKS and second in SUITS) or (first in SUITS and second in RANKS)
        if paired and (len(first) == 1) == (len(second) == 1):
            return first, second
    raise NotationError(say("not_a_card", text=word))
