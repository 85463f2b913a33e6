"""The part of a link that holds what was sent. docs/saved-data.md describes it."""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple, NoReturn

from ...engine.errors import NotationError
from ...engine.notation.pasted import unbroken
from ...words.table import sending as words

Kind = Literal["position", "game", "walkthrough", "set"]

VERSION = 1
LONGEST_TEXT = 200_000
"""In bytes, once it is unpacked."""
LONGEST_PASTE = 2 * LONGEST_TEXT

KINDS: dict[str, Kind] = {"P": "position", "G": "game", "W": "walkthrough", "Q": "set"}
_FACES = {"F": "french", "C": "four-colour", "G": "german"}

# Deflate points back into this. It is part of version 1: change a letter, and no old link opens.
_COMMON = (
    b" the card can must play What Who now? [ask] [here] pickup pass flip pack: practice\nseed: \nmoves:\n1. "
    b"record: sampan_widget 1\nrules: \nplayers: Ann, Bob, Cy, Di, Ed\ngame: goock\ngame: voller-hund\n"
    b"set: 1\ntitle: \nask: legal\nask: turn\nask: win\nask: who\nafter: \nquestion: \n"
    b"---\ngame: sampan\nstock: \n---\ngame: hund\nAnn: \nBob: \nCy: \nDi: \npile: \ndealer: Ann\n"
    b"turn: Ann leads\n"
)
GAME_LINE = r"(?im)^[^\w\n]*+(?:[0-9]++[.)] *+)?(?:game|moves)[^\w\n:：]*+[:：](?!.{0,400}SW[0-9])"
"""Only the text of a file has one."""
_START = r"SW([0-9]{1,3})-"
_HEAD = r"([A-Z])([A-Z])([0-9]{1,6})-"


class Sent(NamedTuple):
    kind: Kind
    text: str
    faces: str = "french"


def write_code(sent: Sent) -> str:
    """Capitals, digits and hyphens only: a chat program leaves those alone, and a QR code packs them best."""
    text = sent.text.encode(errors="replace")
    if len(text) > LONGEST_TEXT:
        _refuse(words.TOO_BIG())
    letters = {name: letter for table in (KINDS, _FACES) for letter, name in table.items()}
    marks, packer = letters[sent.kind] + letters[sent.faces], zlib.compressobj(9, wbits=-15, zdict=_COMMON)
    packed = packer.compress(text) + packer.flush()
    body = b32encode(_check(marks, packed) + packed).decode().rstrip("=")
    return f"SW{VERSION}-{marks}{len(body)}-{body}"


def game_in_link(text: str) -> str:
    """For a table's Paste box: the position or record in a link, or nothing if this is no link."""
    if (
        len(text) > LONGEST_PASTE
        or re.search(GAME_LINE, text)
        or not re.search(_START + _HEAD, unbroken(text))
    ):
        return ""
    sent = read_code(text)
    return _refuse(words.NOT_A_GAME()) if sent.kind == "set" else sent.text


def find_code(text: str) -> str:
    """The one whole code in a link, or in a message that holds one, as `write_code` spells it."""
    if len(text) > LONGEST_PASTE:
        _refuse(words.TOO_BIG())
    bare = unbroken(text)
    heads = list(re.finditer(_START + _HEAD, bare))
    if not heads:
        started = re.search(_START, bare)
        if started and int(started[1]) > VERSION:
            _refuse(words.NEWER())
        _refuse(
            words.CUT_EARLY()
            if re.search(rf"{_START}|#SW?[0-9]*$|OPEN\.(HTML|IPYNB)", bare)
            else words.NO_LINK()
        )
    codes, shortfall = set(), ""
    for head in heads:
        if int(head[1]) != VERSION:
            _refuse(words.NEWER() if int(head[1]) > VERSION else words.CHANGED())
        length = int(head[4])
        body = re.compile(rf"[A-Z0-9]{{0,{length}}}").match(bare, head.end())
        assert body
        if len(body[0]) == length:
            codes.add(head[0] + body[0])
        else:
            shortfall = words.cut_short(length - len(body[0]))
    # A mail may show a link twice: shortened for the eye, and whole.
    if len(codes) != 1:
        _refuse(words.SEVERAL() if codes else shortfall)
    return codes.pop()


def read_code(text: str) -> Sent:
    _, head, body = find_code(text).split("-")
    try:
        data = b32decode(body + "=" * (-len(body) % 8))
    except ValueError:
        _refuse(words.CHANGED())
    if data[:4] != _check(head[:2], data[4:]):
        _refuse(words.CHANGED())
    if head[0] not in KINDS or head[1] not in _FACES:
        _refuse(words.NEWER())
    return Sent(KINDS[head[0]], _unpacked(data[4:]), _FACES[head[1]])


def sets_in_links(text: str) -> Iterator[str]:
    """The text of each different set that a sound link in a chat holds. Other links are passed over."""
    links = re.finditer(rf"{_START}Q[A-Z]([0-9]{{1,6}})-(?=([A-Z0-9]*))", unbroken(text))
    for code in dict.fromkeys(link[0] + link[3][: int(link[2])] for link in links):
        with suppress(NotationError):
            yield read_code(code).text


def _unpacked(packed: bytes) -> str:
    unpacker = zlib.decompressobj(wbits=-15, zdict=_COMMON)
    try:
        data = unpacker.decompress(packed, LONGEST_TEXT + 1)
    except zlib.error:
        _refuse(words.CHANGED())
    if len(data) > LONGEST_TEXT:
        _refuse(words.TOO_BIG())
    if not unpacker.eof:
        _refuse(words.CHANGED())
    return data.decode(errors="replace")


def _check(marks: str, packed: bytes) -> bytes:
    return zlib.crc32(marks.encode() + packed).to_bytes(4)


def _refuse(cause: str) -> NoReturn:
    raise NotationError(cause) from None
