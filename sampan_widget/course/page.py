"""Getting a notebook ready for the course's template."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_raw_cell

from ..drawing.art import card_groups
from ..engine.cards import CARDS
from ..engine.rules import GAMES
from ..words.course import COURSE_WORDS
from ..words.faces import faces_for
from ..words.language import language, language_name, languages, speaking
from ..words.rules.rule_card import rules_of_play
from ..words.site import SITE_WORDS
from ..words.sound import sound_words
from .maths import MathsRenderer
from .paths import BUNDLE, HOME
from .steps import Step, is_stored, steps_of
from .translation import language_in

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
OPENER = "open.ipynb"
DESK = "teachers-desk.ipynb"
NOTEBOOK_LINK = re.compile(r'(?<=href=")[^":#]+\.(?:ipynb|md)(?=["#])')
_LESSON_LINK = re.compile(r"\]\(([^)/:#]+\.ipynb)")

Address = Callable[[str], str]
"""From the name of a notebook's file to the address of its page, or to nothing if it has none."""


def language_of(notebook: NotebookNode) -> str:
    """The one that its cells choose, or else the one that is set."""
    chosen, known = (language_in(cell.cell_type, cell.source) for cell in notebook.cells), languages()
    return next((code for code in chosen if code in known), language())


def language_choices(pages: Mapping[str, str]) -> list[dict[str, str]]:
    """From the address of one page in each language."""
    choices = []
    for code, href in pages.items():
        with speaking(code):
            choices.append({"code": code, "name": language_name(), "href": href})
    return choices


def prepare(notebook: NotebookNode, path: Path, address: Address = quote, **settings: object) -> list[str]:
    """Leave only the code to run, with a cell before each step that holds its text. It gives any faults.

    The page's own words are in the language that is set. `settings` add to the plan, or overrule it.
    """
    faults: list[str] = []
    steps = steps_of(notebook, path.parent)
    cells: list[NotebookNode] = []
    for step in steps:
        about = {"slug": step.slug, "title": step.title, "kind": step.kind, "home": "home" in step.tags}
        has_stage = step.shows_something or (_shows_code(steps) and bool(step.cells))
        about |= {"has_stage": has_stage, "rule": step.teaches_rule, "finish": "finish" in step.tags}
        for part, markdown in (("text", step.text), ("more", step.more)):
            about[part] = markdown and _html(markdown, step.attachments, path, address, faults)
        cells.append(new_raw_cell(metadata={"step": about}))
        for cell in step.cells:
            if _shows_code(steps):
                cells.append(
                    new_raw_cell(
                        metadata={"code": _html(f"```python\n{cell.source}\n```", {}, path, address, faults)}
                    )
                )
            cells.append(new_raw_cell(metadata={"stored": cell.outputs}) if is_stored(cell) else cell)
    notebook.cells = cells
    linked = [name for step in steps if "home" in step.tags for name in _LESSON_LINK.findall(step.text)]
    lessons = [
        _lesson_at(path.parent / name) | {"href": address(name)}
        for name in dict.fromkeys(linked)
        if (path.parent / name).is_file() and address(name)
    ]
    onward = next(iter(_LESSON_LINK.findall(steps[-1].text)), "")
    has_home = (path.parent / f"{HOME}.ipynb").exists()
    plan = _outline(path, steps) | {
        "home": address(f"{HOME}.ipynb") if has_home else "",
        "onward": address(onward) if onward and onward != f"{HOME}.ipynb" and not linked else "",
        "opener": address(OPENER) if (path.parent / OPENER).exists() else "",
        "rule_titles": _rule_titles(steps),
        "results": address(DESK) if (path.parent / DESK).exists() else "",
        "lessons": lessons,
        "language": language(),
        "languages": [],
        "words": {**COURSE_WORDS, **SITE_WORDS, **sound_words()},
        **settings,
    }
    assets = {kind: (BUNDLE / f"course.{kind}").read_text(encoding="utf-8") for kind in ("js", "css")}
    notebook.metadata["course"] = {"plan": plan, **assets}
    return faults


def as_text(notebook: NotebookNode) -> None:
    """Voilà reads a Markdown file, such as the teacher's guide, as one cell of code."""
    notebook.cells = [new_markdown_cell(notebook.cells[0].source)]


def _shows_code(steps: list[Step]) -> bool:
    return "show-code" in steps[0].tags


def _html(markdown: str, attachments: dict[str, Any], path: Path, address: Address, faults: list[str]) -> str:
    renderer = MathsRenderer(faults, escape=False, attachments=attachments, exclude_anchor_links=True)
    html = MarkdownWithMath(renderer=renderer).render(markdown)
    # Embedding pictures also closes every open tag. Done piece by piece, that would empty a <details>.
    html = IPythonRenderer(escape=False, embed_images=True, path=str(path.parent)).block_html(html)
    html = re.sub(r'<details(?=[^>]* open=")', "<details data-starts-open", html)
    # What scrolls sideways must be in reach of the keyboard.
    html = re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', html)
    return NOTEBOOK_LINK.sub(lambda link: address(unquote(link[0])) or link[0], html)


def _outline(path: Path, steps: list[Step]) -> dict[str, Any]:
    return {
        "id": path.stem,
        "title": steps[0].title or path.stem,
        "game": next(iter(steps[0].tagged("game:")), ""),
        "steps": [
            {
                "slug": step.slug,
                "old_slugs": step.tagged("was:"),
                "title": step.title,
                "kind": step.kind,
                "key": step.key,
                "old_keys": step.old_keys,
                "task": step.is_task,
                "optional": step.optional,
                "finish": "finish" in step.tags,
                "rules": step.tagged("rule:"),
                "home": "home" in step.tags,
                "wide": "wide" in step.tags,
            }
            for step in steps
        ],
    }


def _rule_titles(steps: list[Step]) -> dict[str, str]:
    game = GAMES.get(next(iter(steps[0].tagged("game:")), ""))
    rules = rules_of_play(game()) if game else {}
    return {topic.name: rule.title for topic, rule in rules.items()}


def _lesson_at(path: Path) -> dict[str, Any]:
    used = sorted(path.parent.glob("hands/*.txt"))
    return _read_lesson(path, language(), tuple(file.stat().st_mtime_ns for file in (path, *used)))


@lru_cache(maxsize=64)
def _read_lesson(path: Path, _language: str, _changed: object) -> dict[str, Any]:
    steps = steps_of(nbformat.v4.reads(path.read_text(encoding="utf-8")), path.parent)
    outline = _outline(path, steps)
    cards = [card for tag in steps[0].tagged("cards:") for card in tag.split("+") if card in CARDS]
    game = GAMES.get(outline["game"])
    return outline | {
        "picture": _fan(
            cards, path.stem, faces_for(game()) if game else "french", hund=bool(game and game.has_hund)
        )
        if cards
        else ""
    }


def _fan(cards: list[str], name: str, faces: str, *, hund: bool) -> str:
    """A few cards held up, to picture a game."""
    turns = (16 * (place - (len(cards) - 1) / 2) for place in range(len(cards)))
    held = "".join(
        f'<use href="#sw-{card}" transform="rotate({turn:g} 50 250)"/>'
        for card, turn in zip(cards, turns, strict=True)
    )
    art = card_groups(faces, cards, hund=hund)
    picture = f'<svg viewBox="-75 -8 250 172" aria-hidden="true"><defs>{art}</defs>{held}</svg>'
    return picture.replace("sw-", re.sub(r"\W", "", f"art{name}"))
