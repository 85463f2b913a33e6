"""One spelling for letters that can be typed in several ways."""

import re
import unicodedata
from typing import Literal

# A piece ends before a plain letter where it can, so that an accent stays with its letter.
_PIECE = re.compile(r".{1,100}[^\x00-\x7f]{0,100}", re.DOTALL)


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Piece by piece, because Python's time grows with the square of a run of accents."""
    return text if text.isascii() else _PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)
