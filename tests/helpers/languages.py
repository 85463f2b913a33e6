"""A made-up language that shows any text that escapes the catalogues, and the labels of the real ones."""

import re
from functools import cache
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from sampan_widget.words.language import ENGLISH, LOCALE
from tools.catalogues import templates

MADE_UP = "xx"
_CYRILLIC = {ord("a") + n: 0x430 + n for n in range(26)} | {ord("A") + n: 0x410 + n for n in range(26)}
_KEPT = r"(\{[^{}]*\}|\]\([^)]*\)|`[^`]*`|<[^>]*>)"
_SETTINGS = ("number", "language tag", "CSV", "card faces to start", "fonts")


def made_up(text):
    """Each letter becomes a Cyrillic one. Places, links, code and tags stay."""
    parts = re.split(_KEPT, text)
    return "".join(part if place % 2 else part.translate(_CYRILLIC) for place, part in enumerate(parts))


@cache
def made_up_catalogue():
    catalogue, compiled = templates()["messages"], BytesIO()
    for message in catalogue:
        if message.id and not (message.context or "").startswith(_SETTINGS):
            is_one = isinstance(message.id, str)
            message.string = made_up(message.id) if is_one else tuple(map(made_up, message.id))
    write_mo(compiled, catalogue)
    return compiled.getvalue()


@cache
def _translations(code):
    found = {}
    for message in read_po(BytesIO((LOCALE / code / "messages.po").read_bytes())):
        if isinstance(message.id, str):
            text = re.split(r" *\|\w+=", message.string)[0]
            found.setdefault(message.id.casefold(), []).extend([text, text[:1].upper() + text[1:]])
    return found


def labels_for(english, code):
    """Each way in which a language may show this label. A card or a name stays as it is."""
    return [english] if code == ENGLISH else [english, *_translations(code).get(english.casefold(), [])]


def page_in(name, code):
    return name if code == ENGLISH else f"{name}.{code}"
