"""The tutorials in another language, made from the English ones and that language's catalogue."""

import json
import re
from collections.abc import Callable, Iterator
from gettext import GNUTranslations
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

from ..words.language import ENGLISH, LOCALE
from .paths import TUTORIALS

Translate = Callable[[str], str]

OUTPUTS = "outputs.json"
"""In a language's folder: what each `stored` cell shows, by `output_key`."""

_IMPORT = "import sampan_widget as sw"
_LANGUAGE = {
    "code": re.compile(r"""^[^#\n]*\bset_language\(\s*(?:code\s*=\s*)?["']([A-Za-z]+)""", re.MULTILINE),
    "markdown": re.compile(r"^<!-- language: (\w+) -->$", re.MULTILINE),
}
_WORDS = re.compile(r"[^\W\d_]{2}")
_MARKUP = re.compile(r"<!--.*-->|</\w+>")
_RECORD_COMMENT = re.compile(r"(?<=\{)[^{}]+(?=\})")
# A comment, or a phrase that is printed or shown. A name that code relies on has no space, or is assigned.
_PROSE_IN_CODE = re.compile(
    r"""(?<=# )(?!noqa)[^\n]+"""
    r"""|(?:(?<=[(,\s]")|(?<=[(,\s]f"))(?<!= ")"""
    r"""(?!game:)(?![^"\n]*\[)(?=[^"\n]*[a-z]{2}(?::? +[{a-z]|  +[A-Z]))[^"\n]+(?=")"""
)


def tutorial_files() -> list[Path]:
    return sorted([*TUTORIALS.glob("*.ipynb"), *TUTORIALS.glob("*.md"), *TUTORIALS.glob("hands/*.txt")])


def language_in(cell_type: str, source: str) -> str:
    """The language that a cell chooses, if it does. To write of the call is not to make it."""
    found = _LANGUAGE[cell_type].search(source) if cell_type in _LANGUAGE else None
    return found[1].casefold() if found else ""


def course_texts() -> Iterator[tuple[str, str]]:
    """Each text that is to be translated, with the name of its file."""
    for path in tutorial_files():
        texts: list[str] = []

        def note(text: str, texts: list[str] = texts) -> str:
            texts.append(text)
            return text

        translated(path, note, ENGLISH, {})
        yield from ((path.relative_to(TUTORIALS).as_posix(), text) for text in texts)


def tutorials_in(code: str) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    if code == ENGLISH:
        yield from ((path.relative_to(TUTORIALS).as_posix(), path.read_bytes()) for path in tutorial_files())
        return
    with (LOCALE / code / "course.mo").open("rb") as file:
        translate = GNUTranslations(file).gettext
    stored = LOCALE / code / OUTPUTS
    outputs = json.loads(stored.read_bytes()) if stored.exists() else {}
    for path in tutorial_files():
        yield path.relative_to(TUTORIALS).as_posix(), translated(path, translate, code, outputs).encode()


def output_key(name: str, cell_id: str, source: str) -> str:
    """It changes with the cell's code, so an output that is stale is not used."""
    return f"{name} {cell_id} {sha256(source.encode()).hexdigest()[:8]}"


def translated(path: Path, translate: Translate, code: str, outputs: dict[str, Any]) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".txt":
        return _RECORD_COMMENT.sub(lambda found: translate(found[0]), text)
    if path.suffix == ".md":
        return f"{_markdown(text, translate)}\n<!-- language: {code} -->\n"
    notebook = json.loads(text)
    notebook["metadata"]["title"] = translate(notebook["metadata"]["title"])
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            source = _markdown(source, translate)
        else:
            source = _PROSE_IN_CODE.sub(lambda found: translate(found[0]), source)
            source = source.replace(_IMPORT, f'{_IMPORT}\n\nsw.set_language("{code}")', 1)
            if cell["outputs"]:  # one that is known to show nothing stays known for that
                cell["outputs"] = outputs.get(output_key(path.name, cell["id"], source), [])
                cell["execution_count"] = cell["execution_count"] if cell["outputs"] else None
        cell["source"] = source.splitlines(keepends=True)
        if "checksum" in (step := cell["metadata"].get("sampan", {})):
            # What its table first shows is in other words, so JupyterLab knows the step by its code alone.
            behind = (
                "".join(each["source"]) for each in notebook["cells"] if each["id"] in step["cells"].split()
            )
            step |= {"checksum": crc32("\n".join(behind).encode()), "translated": True}
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _markdown(text: str, translate: Translate) -> str:
    """A line at a time: a heading, a paragraph, an item or a row. Code and bare tags stay."""
    lines, fenced = [], False
    for line in text.split("\n"):
        fenced ^= line.startswith("```")
        is_prose = not (fenced or line.startswith("```")) and _WORDS.search(_MARKUP.sub("", line))
        lines.append(translate(line) if is_prose else line)
    return "\n".join(lines)
