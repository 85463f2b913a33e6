"""Bring the catalogues up to date with the English, and compile them. With --check, fail if that is needed.

python -m tools.catalogues [--check] [LANGUAGE ...]
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sampan_widget.course.paths import PACKAGE
from sampan_widget.course.translation import course_texts
from sampan_widget.words.language import LOCALE

_KEYWORDS: dict[str, Any] = {
    "_": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    # By the number of arguments. Babel counts one more after a trailing comma.
    "Text": {1: (1,), 2: (1, (2, "c")), 3: (1, (2, "c"))},
}
_PLACE = re.compile(r"(?<!\{)\{(\w+)(?::[^{}]*)?\}")
_LINK_OR_CODE = re.compile(r"(?<=\]\()[^)]+|`[^`\n]+`|</?\w+|\{[^{}]+\}|^#+(?= )", re.MULTILINE)


def templates() -> dict[str, Catalog]:
    """All the English, by catalogue."""
    messages, course = Catalog(), Catalog()
    found = extract_from_dir(
        PACKAGE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, text, comments, context in found:
        messages.add(text, locations=[(file, 0)], auto_comments=comments, context=context)
    for file, text in course_texts():
        course.add(text, locations=[(file, 0)])
    for message in (*messages, *course):
        message.flags.clear()  # Babel guesses at formats that these are not
    return {"messages": messages, "course": course}


def updated(path: Path, template: Catalog) -> Catalog:
    """A message whose English has changed keeps its old translation, marked as fuzzy."""
    code = path.parent.name
    catalogue = read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(locale=code, fuzzy=False)
    catalogue.update(template, update_creation_date=False, keep_user_comments=True)
    catalogue.project, catalogue.version = "sampan_widget", ""
    catalogue.header_comment = "# See docs/translating.md."
    return catalogue


def faults(message: Message, name: str) -> Iterator[str]:
    english = [message.id] if isinstance(message.id, str) else list(message.id)
    texts = (
        [str(message.string or "")] if isinstance(message.id, str) else list(map(str, message.string or [""]))
    )
    if not all(texts):
        yield "is not translated"
    elif message.fuzzy:
        yield "is stale: its English has changed"
    elif name == "course":
        if sorted(_LINK_OR_CODE.findall(english[0])) != sorted(_LINK_OR_CODE.findall(texts[0])):
            yield "has other links, code, tags, places or headings than the English"
    else:
        wanted = set(_PLACE.findall(english[-1]))
        for text in texts:
            # One of a plural's forms may write its number as a word.
            missing = wanted - set(_PLACE.findall(text)) - ({"count"} if len(english) > 1 else set())
            if odd := missing | set(_PLACE.findall(text)) - wanted - (
                {"count"} if len(english) > 1 else set()
            ):
                yield f"differs from the English in the places {sorted(odd)}"


def written(catalogue: Catalog) -> tuple[bytes, bytes]:
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    write_mo(mo, catalogue)
    return po.getvalue(), mo.getvalue()


def main() -> None:
    check, codes = "--check" in sys.argv, [code for code in sys.argv[1:] if code != "--check"]
    problems, english = [], templates()
    for folder in [LOCALE / code for code in codes] or sorted(
        {path.parent for path in LOCALE.glob("*/*.po")}
    ):
        for name, template in english.items():
            path = folder / f"{name}.po"
            catalogue = updated(path, template)
            for message in (each for each in catalogue if each.id):
                problems += [
                    f"{folder.name}/{name}: {str(message.id)[:70]!r} {each}" for each in faults(message, name)
                ]
            for file, content in zip((path, path.with_suffix(".mo")), written(catalogue), strict=True):
                if not check:
                    folder.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content)
                elif not file.exists() or file.read_bytes() != content:
                    problems.append(f"{folder.name}/{file.name} is stale: run python -m tools.catalogues")
    if problems:
        sys.exit("\n".join([*problems[:40], f"{len(problems)} in all"]))


if __name__ == "__main__":
    main()
