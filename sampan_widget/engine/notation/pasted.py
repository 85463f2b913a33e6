"""Undoing what mail, chat and word processors do to a text. `letters.py` cleans single characters."""

import re
from urllib.parse import unquote

from ..letters import INVISIBLE, JOINERS, plain_dashes, visible

COMMAS = "，、､،；؛"
_GAP = rf"(?>(?:[^\S\n]|[{INVISIBLE}])*)"
MOVES_LINE = "(?im)^" + _GAP + f"[{INVISIBLE}]*+".join("moves") + _GAP + "[:：]"

# Left for `re` to compile on first use: a table that reads no text starts sooner.
_MARGIN = rf"^(?>(?:[\s{INVISIBLE}]*+>)*)"
_COLOUR = r"\x1b\[[0-9;]*+m"
_FENCE = r"\s*+(?:(?:`{3,}+|~{3,}+)[\w-]*+|\"\"\"|''')\s*+"
_BULLET = r"^\s*+(?:[-*+•◦▪·–—]|[0-9]{1,2}[.)])\s++(?![:：])"
_BOLD = r"^\s*+(\*\*|__)([^*_:：]++)(?:\1\s*+[:：]|[:：]\1)"
_TAG = r"(?i)</?(?:a|b|br|div|em|font|i|li|p|span|strong|td|tr|u|wbr)(?: [\w-]++=[^<>]{0,300}+)? ?/?>"
_ESCAPED_BYTES = r"(?>(?:=[C-F][0-9A-F](?:=[89AB][0-9A-F])+|=20|=3D)+)"
# From a Japanese keyboard. The wide = stays, as it joins the parts of a name.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F) if chr(wide) != "＝"}


def unwrapped(text: str) -> str:
    """Without a terminal's colours, code fences and the > of a reply, unless they are part of a comment.

    Every line keeps its number.
    """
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


def unescaped(text: str) -> str:
    """What the source of a mail, a web page, an address or a JSON file says. A quoted line begins with >."""
    import html  # only Results needs it

    text = re.sub(r"(?<=[^\n]{70})=\n", "", text) if "=\n" in text else text
    text = re.sub(_ESCAPED_BYTES, lambda found: unquote(found[0].replace("=", "%")), text)
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda found: chr(int(found[1], 16)), text)
    text = re.sub(r"\\[nrt]", "\t", re.sub(_TAG, "\t", unquote(text)))
    text = re.sub(r"&#?\w{1,10};", lambda found: html.unescape(found[0]), text)
    text = visible(text, but=JOINERS).translate(_NARROW)
    return re.sub(r"(?m)^ *+>[ >]*+", ">", re.sub(r"[^\S\n\t]++", " ", text))


def unbroken(link: str) -> str:
    """In capitals, without what mail puts into a long line: breaks, the > of a reply, a soft break's =.

    A launch link escapes the code's place once, and a mail scanner's link round it once more.
    """
    return plain_dashes(re.sub(r"[\s>=]+", "", visible(unquote(unquote(link))))).upper()
