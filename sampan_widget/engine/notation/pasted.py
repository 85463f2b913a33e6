"""What mail, chat and word processors wrap round a text. Taking it off keeps every line's number."""

import re

from ..letters import INVISIBLE as INVISIBLE
from ..letters import visible

COMMAS = "，、､،；؛"
_GAP = rf"(?:[^\S\n]|[{INVISIBLE}])*+"
MOVES_LINE = "(?im)^" + _GAP + f"[{INVISIBLE}]*+".join("moves") + _GAP + "[:：]"

# Left for `re` to compile on first use: a table that reads no text starts sooner.
_MARGIN = rf"^(?:[\s{INVISIBLE}]*+>)*+"
_COLOUR = r"\x1b\[[0-9;]*+m"
_FENCE = r"\s*+(?:(?:`{3,}+|~{3,}+)[\w-]*+|\"\"\"|''')\s*+"
_BULLET = r"^\s*+(?:[-*+•◦▪·–—]|[0-9]{1,2}[.)])\s++(?![:：])"
_BOLD = r"^\s*+(\*\*|__)([^*_:：]++)(?:\1\s*+[:：]|[:：]\1)"


def unwrapped(text: str) -> str:
    """Without a terminal's colours, code fences and the > of a reply, unless they are part of a comment."""
    lines, in_moves, margin = re.sub(_COLOUR, "", text).rstrip().split("\n"), False, 0
    for place, line in enumerate(lines):
        if in_moves:
            line = re.sub(rf"^(?:\s*+> ?){{1,{margin}}}", "", line) if margin else line
        else:
            line = re.sub(_MARGIN, "", line)
            margin = lines[place].count(">") - line.count(">")
            line = re.sub(rf"^(\s*+)[{INVISIBLE}]++", r"\1", line)
        is_fence = (not in_moves or place == len(lines) - 1) and re.fullmatch(_FENCE, visible(line))
        if not in_moves and re.match(MOVES_LINE, bare := undecorated(line)):
            line, in_moves = bare, True
        lines[place] = "" if is_fence else line
    return "\n".join(lines)


def undecorated(line: str) -> str:
    """Without the bullet of a list, or the stars round a bold name."""
    return re.sub(_BOLD, r"\2:", re.sub(_BULLET, "", line))


def looks_wrapped(name: str) -> bool:
    """Whether part of this name would be taken off."""
    line = name + ":"
    return undecorated(unwrapped(line)) != line or name != name.strip(INVISIBLE)
