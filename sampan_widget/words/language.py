"""The language of all that is said, and the ways to look a message up in its catalogue.

A message is a whole sentence with named places. docs/translating.md is the translator's side of this.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Generic, TypeVar

K = TypeVar("K")

ENGLISH = "en"
LOCALE = Path(__file__).with_name("locale")

_FORM = re.compile(r" *\|(\w+)= *")

_catalogues: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}
_current = ENGLISH


def languages() -> list[str]:
    """English, and each one that has a compiled catalogue."""
    return [ENGLISH, *sorted(path.parent.name for path in LOCALE.glob("*/messages.mo"))]


def language_name() -> str:
    # Translators: the name of your language, in that language.
    return pgettext("language name", "English")


def language() -> str:
    return _current


def set_language(code: str) -> None:
    """Choose "en", "de" or "zh", for all that is made or said afterwards. "de-AT" is German too."""
    global _current
    name = re.split("[-_.]", str(code).strip().casefold())[0]
    if name not in _catalogues:
        if name not in languages():
            from ..engine.errors import SetupError
            from .errors import message

            raise SetupError(message("unknown_language", text=code, choices=languages()))
        add_language(name, (LOCALE / name / "messages.mo").read_bytes())
    _current = name


def add_language(code: str, compiled: bytes) -> None:
    """A site's Python has no catalogue but the one that comes with its page."""
    _catalogues[code] = GNUTranslations(BytesIO(compiled))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _current
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


class Phrase(str):
    """Words that may stand in another message, and have other forms there.

    `{card:acc}` takes the form that the translator named "acc", and `{card:cap}` begins it with a capital.
    """

    forms: Mapping[str, str] = {}

    def __format__(self, spec: str) -> str:
        text, asked = str.__str__(self), spec.split(",")
        text = next((self.forms[name] for name in asked if name in self.forms), text)
        return text[:1].upper() + text[1:] if "cap" in asked else text


def with_forms(text: str, forms: Mapping[str, str]) -> str:
    if not forms:
        return text
    phrase = Phrase(text)
    phrase.forms = forms
    return phrase


class _Number:
    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return number(self._value, spec)


def number(value: float, spec: str = "") -> str:
    """As `format` writes it, with this language's signs."""
    # Translators: write this number as your language does. Its two signs are used for every number.
    sample = pgettext("number", "1,234.5")
    return format(value, spec).translate({ord(","): sample[1:-5], ord("."): sample[-2]})


def _(message: str, /, **places: object) -> str:
    """With no places given, any braces are left for the page to fill in."""
    return _filled(_catalogues[_current].gettext(message), places)


def pgettext(context: str, message: str, /, **places: object) -> str:
    """For words that mean two things in English."""
    return _filled(_catalogues[_current].pgettext(context, message), places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> str:
    """`count` is a place too."""
    return _filled(_catalogues[_current].ngettext(one, many, count), {"count": count, **places})


def _filled(translated: str, places: Mapping[str, object]) -> str:
    text, forms = _forms_in(translated)
    if places:
        values = {name: _formattable(value) for name, value in places.items()}
        text, forms = text.format_map(values), {name: form.format_map(values) for name, form in forms.items()}
    return with_forms(text, forms)


@lru_cache(maxsize=4096)
def _forms_in(translated: str) -> tuple[str, dict[str, str]]:
    text, *rest = _FORM.split(translated)
    return text, dict(zip(rest[::2], rest[1::2], strict=True))


def _formattable(value: object) -> object:
    if isinstance(value, Phrase):
        return value
    return _Number(value) if type(value) in (int, float) else Phrase(value)  # type: ignore[arg-type]


class Text:
    """A message that is written down as a module loads, and looked up each time that it is called."""

    def __init__(self, message: str, context: str = "") -> None:
        self.english, self._context = message, context

    def __call__(self, **places: object) -> str:
        if self._context:
            return pgettext(self._context, self.english, **places)
        return _(self.english, **places)

    def __str__(self) -> str:
        raise TypeError(f"Call the Text {self.english!r} to get its words.")


class Texts(Mapping[K, str], Generic[K]):
    """A table of messages, each looked up as it is read."""

    def __init__(self, texts: Mapping[K, Text]) -> None:
        self.texts = texts

    def __getitem__(self, key: K) -> str:
        return self.texts[key]()

    def __iter__(self) -> Iterator[K]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


# `sampan lab FOLDER --language de` tells its kernels so.
if (_asked := os.environ.get("SAMPAN_LANGUAGE")) and _asked in languages():
    set_language(_asked)
