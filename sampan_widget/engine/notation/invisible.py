"""Invisible marks, which copying leaves anywhere in a text. Only a name or a comment may have its own."""

import re

from ..letters import INVISIBLE, visible
from .labels import POSITION_KEYS, RECORD_KEYS
from .pasted import undecorated
from .position_text import LEADS
from .text import QUOTED, split_at_commas, split_line

_GAP = rf"[\s{INVISIBLE}]"
_SEAT = rf"((?>(?:{_GAP}|[>*+•-])*))(?:({QUOTED})({_GAP}*+)|([^:：#]*+))([:：].*)"
_NAMING = frozenset({"turn", "dealer", "last", "out"})
_UNTOUCHED = rf'({QUOTED}|\\[\\"])'  # an escaped quote opens nothing
_BEFORE_GAPS = rf"{_UNTOUCHED}|(?:^|(?<=[,;]))[{INVISIBLE}]++(?=\s)"
_ENDS_OF_NAMES = rf"{_UNTOUCHED}|(?:^|(?<=[,;])){_GAP}++|(?<!{_GAP}){_GAP}++(?=[,;#]|$)"


def without_stray_marks(head: str) -> str:
    """For the lines of a position, or those above `moves:`. Text that a release wrote stays as it is."""
    if visible(head) == head:
        return head
    lines = head.split("\n")
    names = {line.key for raw in lines if (line := split_line(0, raw)) and line.key}
    # Version 1.0 did not quote a name that begins or ends with a mark. It is a stray only among other strays.
    if all(_tidied(line, names, trim_names=False) == line for line in lines):
        return head
    return "\n".join(_tidied(line, set(), trim_names=True) for line in lines)


def _tidied(raw: str, names: set[str], *, trim_names: bool) -> str:
    """A line such as `turn:` keeps its marks if it spells `names` exactly."""
    line, seat = split_line(0, undecorated(visible(raw).lstrip("> "))), re.fullmatch(_SEAT, raw)
    if not (line and seat):
        return visible(raw)
    margin, quoted, gap, bare, rest = seat.groups("")
    if line.keyword == "players":
        listed = re.sub(_ENDS_OF_NAMES if trim_names else _BEFORE_GAPS, _trimmed, rest[1:])
        return visible(raw.removesuffix(rest)) + rest[0] + listed
    if line.keyword in _NAMING:
        exact = names.issuperset(split_at_commas(LEADS.sub("", rest[1:].strip())))
        return visible(raw.removesuffix(rest)) + (rest if exact else _outside_quotes(rest))
    if line.keyword in POSITION_KEYS | RECORD_KEYS:
        return visible(raw)
    if quoted:
        return visible(margin) + quoted + visible(gap + rest)
    name = visible(margin) + bare.rstrip(INVISIBLE + " ") if trim_names else margin + bare
    return name + visible(rest)


def _trimmed(found: re.Match[str]) -> str:
    return found[1] or visible(found[0])


def _outside_quotes(text: str) -> str:
    return re.sub(rf"{_UNTOUCHED}|[{INVISIBLE}]", _trimmed, text)
