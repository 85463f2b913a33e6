"""One spelling for letters that can be typed in several ways, and the marks that cannot be seen.

All cleaning of single characters is here. `notation/pasted.py` undoes what mail and chat do to whole lines.
"""

import re
import unicodedata
from typing import Literal

INVISIBLE = "\u00ad\u034f\u061c\u180e\ufeff" + "".join(
    map(chr, [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070)])
)
"""Marks of direction, joiners, soft hyphens and the like."""
JOINERS = "\u200c\u200d\u180e"
"""Those of them that Persian, Indic and Mongolian spellings need."""

Form = Literal["NFC", "NFKC", "NFKD"]

_CONTROL = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]"
_OTHER_ALPHABETS = dict(
    zip("АВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ×Øー−", "ABEKMHOPCTYXIJSABEZHIKMNOPTYXX0--", strict=True)
)
# A piece ends before a plain letter where it can, so that an accent stays with its letter.
_PIECE = re.compile(r".{1,100}[^\x00-\x7f]{0,100}", re.DOTALL)


def normalised(form: Form, text: str) -> str:
    """Piece by piece, because Python's time grows with the square of a run of accents."""
    return text if text.isascii() else _PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)


def caseless(form: Form, text: str) -> str:
    return normalised(form, text).casefold()


def letters_only(form: Form, text: str) -> str:
    """Caseless letters and digits. With "NFKD", accents go too."""
    return "".join(filter(str.isalnum, caseless(form, text)))


def visible(text: str, *, but: str = "") -> str:
    if text.isascii():
        return text
    return re.sub(f"(?![{but}])[{INVISIBLE}]" if but else f"[{INVISIBLE}]", "", text)


def trimmed(text: str) -> str:
    """Without spaces or invisible marks at either end."""
    return text.strip(INVISIBLE + " ")


def without_zero_width(text: str) -> str:
    """Without the two invisible marks that not even a name or a title may keep."""
    return text.replace("\ufeff", "").replace("\u200b", "")


def encodable(text: str) -> str:
    """With ? for half an emoji, which no file or message can hold."""
    return text.encode(errors="replace").decode()


def one_line(text: str) -> str:
    """Someone's own words, with plain spaces and nothing that cannot be printed."""
    return " ".join(unicodedata.normalize("NFC", without_zero_width(re.sub(_CONTROL, " ", text))).split())


def tidy_name(name: str) -> str:
    """One spelling for names that look alike: composed letters, single spaces, nothing invisible."""
    printable = re.sub(rf"(?!\s){_CONTROL}|[\ufffe\uffff]", "", without_zero_width(name))
    return " ".join(normalised("NFC", re.sub(r"\s", " ", printable)).split())


def plain_dashes(text: str) -> str:
    return re.sub("[\u2010-\u2015\u2212]", "-", text)


def folded(text: str) -> str:
    """Letter for letter, with plain capitals, digits and hyphens for all that look like them."""
    return text.upper() if text.isascii() else text.translate({ord(each): _plain(each) for each in set(text)})


def _plain(letter: str) -> str:
    if unicodedata.category(letter) == "Pd":
        return "-"
    if unicodedata.category(letter) == "Nd":
        return str(unicodedata.digit(letter))
    plain = unicodedata.normalize("NFKC", letter).upper()
    plain = _OTHER_ALPHABETS.get(plain, plain)
    return plain if len(plain) == 1 and plain.isascii() and letter not in "ªº¹²³" else letter
