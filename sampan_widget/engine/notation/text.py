"""From what an editor saved or a person pasted, to numbered `key: value` lines."""

import codecs
import os
import re
from typing import NamedTuple, NoReturn

from ..errors import IllegalMove, NotationError
from ..lazy_imports import say
from ..letters import caseless, letters_only, tidy_name, trimmed, without_zero_width
from ..rules import Variant
from .labels import GLANCE, POSITION_KEYS, RECORD_KEYS, is_doubtful
from .pasted import COMMAS, looks_wrapped, undecorated

VERSION = 1
"""The format of a game record."""

REAL_VERSION = 2
"""That of a record with unknown cards. No other record is written in it."""

LONGEST_POSITION = 100_000
LONGEST_RECORD = 2_000_000
MOST_MOVES = 100_000
DEEPEST_NESTING = 5_000

QUOTED = r'"(?>(?:[^"\\]|\\.)*)"|[“„][^“„”"]*+[“”"]'
# An escaped quote opens nothing, or each one in an unclosed name would search to the end of the line.
# Left for `re` to compile on first use: a table that reads no text starts sooner.
_LINE = rf'\s*+(?P<key>{QUOTED}|[^:：#]*+)\s*+[:：](?P<value>(?>(?:{QUOTED}|\\[\\"]|[^#])*))'
_NAME = rf"\s*+({QUOTED}|[^,;]*+)"
_AND = r"(?i)(?:^|\s)(?:and|und|&)\s"
_TYPED_NAME = rf"(?i)\s*+(?:(?:and|und|&)\s++)?(?:({QUOTED})|([^,;{COMMAS}]*+))"
_FILE_NAME = r"(?!.*:\s).*\.[A-Za-z]\w{0,4}|[^\s/\\]*+[/\\]\S*+"
_NEEDS_QUOTES = re.compile(r'[:：,;#"“”„\\]|\b(?:leads?\W*|to)$', re.IGNORECASE)
_MISREAD_BOM = codecs.BOM_UTF8.decode("cp1252")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


Token = tuple[int, str, str]
"""Among the moves of a record: a line number, a kind and its text."""


class IllegalRecordMove(NotationError, IllegalMove):
    """A record that breaks the rules is both unreadable and illegal."""


class Line(NamedTuple):
    number: int
    key: str | None  # None when the line has no colon
    value: str
    quoted: bool = False
    indent: int = 0

    @property
    def keyword(self) -> str:
        """The key as a keyword would be spelt, or nothing if it can only be a name."""
        return "" if self.quoted or self.key is None else caseless("NFKC", self.key)

    def refuse(self, cause: object) -> NoReturn:
        raise NotationError(say("on_line", number=self.number, cause=cause)) from None


def refuse_file_name(content: object) -> None:
    """The name of a file is easily given in place of what it holds."""
    short = isinstance(content, str) and len(content) < GLANCE
    if isinstance(content, os.PathLike) or (short and re.fullmatch(_FILE_NAME, str(content).strip())):
        raise NotationError(say("file_not_text", text=re.split(r"[/\\](?=.)", str(content).strip())[-1]))


def as_text(content: object, limit: int) -> str:
    """Text with plain line ends, whatever encoding it was saved in."""
    if not isinstance(content, str | bytes | bytearray):
        raise NotationError(say("not_text"))
    text = content if isinstance(content, str) else _decode(bytes(content[: 4 * limit + 5]))
    if len(text) > limit:
        raise NotationError(say("too_long", limit=limit))
    if "\0" in text:
        raise NotationError(say("wrong_encoding"))
    if text.startswith("{\\rtf"):
        raise NotationError(say("not_plain_text"))
    return "\n".join(text.lstrip("\ufeff").removeprefix(_MISREAD_BOM).rstrip("\x1a").splitlines())


def _decode(data: bytes) -> str:
    import chardet  # it is slow to load, and most tables open no file

    # Old Windows programs end a file with Ctrl+Z, which would make a short one look binary.
    found = chardet.detect(data.rstrip(b"\x1a"), include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    text = data.decode(found["encoding"] or "utf-8", errors="replace")
    # Text that starts with a pupil's initials, such as BM, is also taken for another kind of file.
    if not found["encoding"] and (re.search("[\0\ufffd]", text) or found["mime_type"] == "application/pdf"):
        raise NotationError(say("not_plain_text"))
    return text


def split_line(number: int, text: str) -> Line | None:
    """One line without its comment, or `None` if that leaves nothing."""
    text = without_zero_width(text)
    if found := re.match(_LINE, text):
        key = found["key"].strip()
        return Line(number, unquote(key), found["value"].strip(), bool(re.fullmatch(QUOTED, key)))
    rest = text.partition("#")[0].strip()
    return Line(number, None, rest) if rest else None


def split_lines(text: str) -> list[Line]:
    return [line for number, raw in enumerate(text.split("\n"), 1) if (line := split_line(number, raw))]


def typed_lines(text: str) -> list[Line]:
    """Likewise, without bullets, and without invisible marks round a key or a value."""
    lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        bare = undecorated(raw).lstrip()
        if line := split_line(number, bare):
            key = line.key if line.quoted or line.key is None else trimmed(line.key)
            value = trimmed(line.value)
            if key is not None or value:
                lines.append(Line(number, key, value, line.quoted, len(raw) - len(bare)))
    return lines


def quote(name: str) -> str:
    """A name as it is written in a position: in quotes, if it could be taken for anything else."""
    splits = re.search(_AND, name + " ") or any(comma in name for comma in COMMAS)
    return in_quotes(name) if splits or is_doubtful(name) or looks_wrapped(name) else quote_as_in_1_0(name)


def quote_as_in_1_0(name: str) -> str:
    is_keyword = Line(0, name, "").keyword in POSITION_KEYS | RECORD_KEYS
    return in_quotes(name) if is_keyword or _NEEDS_QUOTES.search(name) else name


def in_quotes(name: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", name) + '"'


def unquote(text: str) -> str:
    text = text.strip()
    if re.fullmatch(QUOTED, text):
        text = re.sub(r'\\(["\\])', r"\1", text[1:-1])
    return tidy_name(text)


def loosely(name: str) -> str:
    """The same letters for "O'Neil", "O’Neil" and "o'neil.". A name of signs alone stays as it is."""
    if len(name) > GLANCE:
        return name
    return letters_only("NFKC", name) or unquote(name)


def split_at_commas(text: str) -> list[str]:
    return [name for part in re.findall(_NAME, text) if (name := unquote(part))]


def split_names(text: str) -> list[str]:
    """Names as people list them: "Ann, Bob and Cy"."""
    names: list[str] = []
    for quoted, bare in re.findall(_TYPED_NAME, text):
        names += [quoted] if quoted else map(trimmed, re.split(_AND, bare))
    return [name for name in map(unquote, filter(None, names)) if name]


def write_game(variant: Variant) -> list[str]:
    rules = ", ".join(f"{rule}={value}" for rule, value in variant.changed_rules.items())
    return [f"game: {variant.id}", *([f"rules: {rules}"] if rules else [])]
