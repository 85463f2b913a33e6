"""The keys under which a browser keeps a step's tick and its work."""

import ast
import re
import tomllib
from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

_RELEASED = tomllib.loads(Path(__file__).with_name("released_keys.toml").read_text(encoding="utf-8"))
_FILE = re.compile(r"[\w/. -]{1,200}\.txt")
_RECORD_COMMENT = re.compile(r"\{[^{}]*\}")
_WORDING = ("question", "pack")


def parsed(source: str) -> ast.Module:
    with suppress(SyntaxError):  # a magic, or a slip that the kernel will report
        return ast.parse(source)
    return ast.Module([], [])


def key_of(content: str) -> str:
    return b32encode(sha256(content.encode()).digest()).decode()[:4]


def keys_of_named_step(name: str, position: str) -> tuple[str, list[str]]:
    """Its key, and the keys of the released exercises that it replaces, whose ticks count for it."""
    key = key_of(f"{name} {position}")
    return _RELEASED["same"].get(key, key), _RELEASED["replaces"].get(key, [])


def as_written(source: str, folder: Path) -> str:
    """The files that a cell reads, and its code."""
    texts = (node.value for node in ast.walk(parsed(source)) if isinstance(node, ast.Constant))
    return " ".join([*(_file_named(text, folder) or "" for text in texts), source])


def without_wording(source: str, folder: Path) -> str:
    """The names and values in a cell and its files, less all that an editor or a translator may change."""
    parts = []
    for node in ast.walk(parsed(source)):
        match node:
            case ast.Call():
                node.keywords = [keyword for keyword in node.keywords if keyword.arg not in _WORDING]
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = ""
            case ast.Constant(value):
                parts.append(_RECORD_COMMENT.sub(" ", _file_named(value, folder) or str(value)))
            case ast.Name(name) | ast.Attribute(attr=name) | ast.keyword(str(name)):
                parts.append(name)
    return " ".join(parts)


def _file_named(name: object, folder: Path) -> str | None:
    if isinstance(name, str) and _FILE.fullmatch(name) and (folder / name).is_file():
        return (folder / name).read_text(encoding="utf-8", errors="replace")
    return None


class Contents:
    """Reads a notebook's cells in order, and gives each together with the earlier ones that it uses."""

    def __init__(self, read: Callable[[str, Path], str], folder: Path) -> None:
        self._read, self._folder = read, folder
        self._made_by: dict[str, str] = {}  # for each name, all the code behind it

    def of(self, source: str) -> str:
        nodes = list(ast.walk(parsed(source)))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        made = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        made |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        first_lines = {name: min((n.lineno for n in names if n.id == name), default=0) for name in made}
        fresh = {n.id for n in names if isinstance(n.ctx, ast.Store) and n.lineno == first_lines[n.id]}
        fresh -= {n.id for n in names if isinstance(n.ctx, ast.Load) and n.lineno == first_lines.get(n.id)}
        earlier = sorted(({name.id for name in names} - fresh) & self._made_by.keys())
        used = dict.fromkeys(self._made_by[name] for name in earlier)
        content = " ".join(" ".join([*used, self._read(source, self._folder)]).split())
        self._made_by.update(dict.fromkeys(made, content))
        return content
