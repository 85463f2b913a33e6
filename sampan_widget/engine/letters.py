"""One spelling for letters that can be typed in several ways."""

import re
import unicodedata
from typing import Literal

INVISIBLE = "\u00ad\u034f\u061c\u180e\ufeff" + "".join(
    map(chr, [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070)])
)
"""Marks of direction, joiners, soft hyphens and the like."""

# A piece ends before a plain letter where it can, so that an accent stays with its letter.
_PIECE = re.compile(r".{1,100}[^\x00-\x7f]{0,100}", re.DOTALL)


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Piece by piece, because Python's time grows with the square of a run of accents."""
    return text if text.isascii() else _PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)


def visible(text: str) -> str:
    return text if text.isascii() else re.sub(f"[{INVISIBLE}]", "", text)
