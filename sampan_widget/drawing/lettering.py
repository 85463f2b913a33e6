"""Text in a picture: made safe, measured without a font, and shortened or wrapped to fit."""

import re
import unicodedata
from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from ..words.language import ENGLISH, language
from ..words.still_picture import language_tag
from .blocks import NOTHING, Block, column

FONT = "Arial,Helvetica,'Liberation Sans',sans-serif"

# Widths in ems, rounded up. The three fonts above share them.
_EMS = {
    character: width
    for characters, width in (
        ("ijl'’‘ı", 0.25),
        (" ft.,:;!I/[]·", 0.29),
        ('r()-“”"', 0.36),
        ("cksvxyzJ", 0.51),
        ("abdeghnopqu0123456789L?$#_–", 0.56),
        ("FTZß+<>=", 0.62),
        ("ABEKPSVXY&", 0.68),
        ("CDHNRUw♣♦♠♥", 0.73),
        ("GOQ", 0.79),
        ("mM", 0.84),
        ("W%@…—", 1.02),
    )
    for character in characters
}
_BOLD = 1.1
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_NEVER_FIRST, _NEVER_LAST = "，。、；：！？）》」』】｝”’…·,.;:!?)%", "（《「『【｛“‘("
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


class Pen(NamedTuple):
    size: int
    colour: str
    bold: bool = False

    def measure(self, text: str) -> float:
        # Unlike sum, fsum rounds alike in every Python, so a stored picture is the same everywhere.
        return fsum(map(_ems, text)) * self.size * (_BOLD if self.bold else 1)


def escaped(text: str) -> str:
    """Safe between tags and inside quotes, in SVG and in HTML."""
    return _tidied(text).translate(_ENTITIES)


def language_attribute() -> str:
    """By it a browser picks the Chinese shapes of characters that Japanese has too."""
    return "" if language() == ENGLISH else f' lang="{escaped(language_tag())}"'


def isolate_names(text: str, names: Iterable[str]) -> str:
    """Keep each name that runs from right to left from pulling its neighbours out of order."""
    awkward = sorted((name for name in names if re.search(_RIGHT_TO_LEFT, name)), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, awkward)), "\u2068\\g<0>\u2069", text) if awkward else text


def label(text: str, pen: Pen, width: float = 1000) -> Block:
    """One line, cut short with … if it is wider than `width`."""
    text = _tidied(text)
    if not text:
        return NOTHING
    if pen.measure(text) > width:
        text = text[: _fitting(text, pen, width - pen.measure("…"))].rstrip() + "…"
    span, weight = pen.measure(text), ' font-weight="700"' if pen.bold else ""
    rest = f'font-size="{pen.size}" fill="{pen.colour}"{weight}>{escaped(text)}</text>'
    height = round(pen.size * 1.3)
    return Block(span, height, lambda x, y: f'<text x="{x + span / 2:.0f}" y="{y + pen.size:.0f}" {rest}')


def paragraph(text: str, pen: Pen, width: float) -> Block:
    """All of the text, in centred lines of about equal length."""
    text = _tidied(text)
    lines, _ = _wrapped(text, pen, width)
    if len(lines) > 1:
        even, whole = _wrapped(text, pen, min(width, pen.measure(text) / len(lines) + 4 * pen.size))
        if len(even) == len(lines) and whole:
            lines = even
    return column((label(line, pen) for line in lines), 2)


def _wrapped(text: str, pen: Pen, width: float) -> tuple[list[str], bool]:
    """The lines, and whether every word is whole."""
    lines, whole = [], True
    while text:
        most = _fitting(text, pen, width)
        end = next((end for end in range(most, 0, -1) if _may_break(text, end)), 0)
        whole, end = whole and end > 0, end or most
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines, whole


def _may_break(text: str, end: int) -> bool:
    """Chinese has no spaces. It breaks beside any character, but keeps punctuation with its words."""
    if end == len(text) or text[end] == " ":
        return True
    last, first = text[end - 1], text[end]
    if last == " " or last in _NEVER_LAST or first in _NEVER_FIRST:
        return False
    return _is_wide(last) or _is_wide(first)


def _is_wide(character: str) -> bool:
    """Not an emoji, which may be one of several that are drawn as one."""
    return unicodedata.east_asian_width(character) in "WF" and unicodedata.category(character)[0] in "LNP"


def _fitting(text: str, pen: Pen, width: float) -> int:
    """How many characters fit, and never none."""
    for count, character in enumerate(text):
        width -= pen.measure(character)
        if width < 0:
            return max(count, 1)
    return len(text)


def _tidied(text: str) -> str:
    return " ".join(_NOT_IN_XML.sub(" ", text).split())


def _ems(character: str) -> float:
    if known := _EMS.get(character) or _EMS.get(unicodedata.normalize("NFD", character)[0]):
        return known
    kind = unicodedata.category(character)
    if kind in ("Mn", "Me", "Cf"):
        return 0
    if kind == "So":  # emoji
        return 1.3
    return 1.05 if kind == "Lu" or unicodedata.east_asian_width(character) in "WF" else 0.8
