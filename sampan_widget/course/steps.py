"""Cutting a notebook into steps: some text, and at most one thing that a cell shows."""

import ast
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from nbformat import NotebookNode

from .step_keys import Contents, as_written, key_of, keys_of_named_step, parsed, without_wording

# Copies of the tutorials of version 1.1 say in italics how to run them. Today's use `notebook-only`.
_HOW_TO_RUN = re.compile(r"^\*[^*\n].*Run All Cells.*\*$", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} +(.+)")
_FOLD = re.compile(r"<details\b(?:(?!<details\b).)*?</details>", re.DOTALL)
# A Markdown file has no cells to carry tags.
_TAGS_IN_TEXT = re.compile(r"^<!-- tags: (.+) -->$", re.MULTILINE)
_TASK = re.compile(
    r"\b(Exercise|Quiz|Walkthrough|Table|Opener|Puzzle|SetMaker|Results|Play|AnalysisBoard|MyGames)\("
)
_NEVER_FINISHED = ("Opener", "Play", "AnalysisBoard", "MyGames")


@dataclass
class Step:
    title: str = ""
    text: str = ""
    cells: list[NotebookNode] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    attachments: dict[str, object] = field(default_factory=dict)
    more: str = ""
    """Text that the course folds away."""
    slug: str = ""
    """Its address: the name in its `step:` tag, or else its heading."""
    kind: str = ""
    """The widget that the learner works at, if there is one."""
    key: str = ""
    """The name of its tick and its kept work. It changes with the cards, so no edit shows a false tick."""
    old_keys: list[str] = field(default_factory=list)
    """The ticks of released exercises that count for this one."""
    optional: bool = False
    """Whether it comes after the lesson's finish."""

    @property
    def shows_something(self) -> bool:
        return any(map(_shows, self.cells))

    @property
    def is_task(self) -> bool:
        """Whether it earns a tick. A table that is only there to look at or to explore is never finished."""
        return bool(self.key) and self.kind not in _NEVER_FINISHED and "no-tick" not in self.tags

    @property
    def teaches_rule(self) -> bool:
        return any(tag == "rule" or tag.startswith("rule:") for tag in self.tags)

    def tagged(self, prefix: str) -> list[str]:
        return sorted(tag.removeprefix(prefix) for tag in self.tags if tag.startswith(prefix))


def steps_of(notebook: NotebookNode, folder: Path) -> list[Step]:
    """A step begins at each heading, and wherever a second output would come."""
    steps = [Step()]
    loose = ""  # text after an output: it goes with the next output, unless a heading comes first
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", ())
        if "notebook-only" in tags:
            continue
        if cell.cell_type == "markdown" and "more" in tags:
            steps[-1].more += f"{cell.source}\n\n"
        elif cell.cell_type == "markdown":
            for title, text in _sections(_HOW_TO_RUN.sub("", cell.source)):
                if title and (steps[-1].text or steps[-1].shows_something):
                    steps[-1].text, loose = steps[-1].text + loose, ""
                    steps.append(Step())
                steps[-1].title = steps[-1].title or title
                steps[-1].tags.update(" ".join(_TAGS_IN_TEXT.findall(text)).split())
                if steps[-1].shows_something:
                    loose += text
                else:
                    steps[-1].text += text
        elif cell.cell_type == "code":
            if _shows(cell) and steps[-1].shows_something:
                name = {f"step:{name}" for name in steps[-1].tagged("step:")}
                steps.append(Step(steps[-1].title, loose, tags=name))
                loose = ""
            steps[-1].cells.append(cell)
        steps[-1].tags.update(tags)
        steps[-1].attachments.update(cell.get("attachments", {}))
    steps[-1].text += loose
    for before, step in pairwise(steps):
        step.optional = before.optional or "finish" in before.tags
    _give_addresses(steps)
    _give_keys(steps, folder)
    return steps


def _sections(source: str) -> Iterator[tuple[str, str]]:
    """Each heading with the text from it to the next."""
    title, lines, fenced = "", list[str](), False
    # A heading inside a fold would start a step with the answer on show.
    in_folds = {line for fold in _FOLD.findall(source) for line in fold.splitlines()[1:]}
    for line in source.splitlines():
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not fenced and line not in in_folds and (heading := _HEADING.match(line)):
            if "".join(lines).strip():
                yield title, "\n".join(lines) + "\n\n"
            title, lines = re.sub(r"[*`]", "", heading[1]).strip(), []
        lines.append(line)
    if "".join(lines).strip():
        yield title, "\n".join(lines) + "\n\n"


def is_stored(cell: NotebookNode) -> bool:
    """Its outputs are in the notebook, and running it would keep a learner waiting."""
    return "stored" in cell.metadata.get("tags", ()) and bool(cell.get("outputs"))


def _shows(cell: NotebookNode) -> bool:
    """A cell that has not been run shows something if it ends in an expression."""
    if cell.get("outputs") or cell.get("execution_count"):
        return bool(cell.outputs)
    last = next(reversed(parsed(cell.source).body), None)
    return isinstance(last, ast.Expr) and "set_language(" not in ast.unparse(last)


def _ends_in_a_table(cell: NotebookNode) -> bool:
    """A box of tables is not one. For a cell that has not been run, this is a guess."""
    if outputs := cell.get("outputs"):
        return "<img" in outputs[-1].get("data", {}).get("text/html", "")[:5]
    return _shows(cell) and not re.search(r"\b[VH]Box\(", cell.source)


def _give_addresses(steps: list[Step]) -> None:
    slugs: list[str] = []
    for step in steps:
        name = next(iter(step.tagged("step:")), step.title)
        plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
        slug = "-".join(re.findall(r"[a-z0-9]+", re.sub(r"^\d+\. ", "", plain))) or "step"
        step.slug = f"{slug}_{slugs.count(slug) + 1}" if slug in slugs else slug
        slugs.append(slug)


def _give_keys(steps: list[Step], folder: Path) -> None:
    """A step with no name of its own has only its code to be known by."""
    codes, positions = Contents(as_written, folder), Contents(without_wording, folder)
    seen: list[str] = []
    for step in steps:
        for cell in step.cells:
            code, position = codes.of(cell.source), positions.of(cell.source)
            if is_stored(cell) or not (_ends_in_a_table(cell) and (kinds := _TASK.findall(code))):
                continue
            step.kind = kinds[-1]
            # These have places of their own in the browser, which no edit moves.
            if step.kind in ("SetMaker", "MyGames"):
                continue
            if step.tagged("step:"):
                step.key, step.old_keys = keys_of_named_step(step.slug, position)
            else:
                step.key = key_of(f"{seen.count(code)} {code}")
            seen.append(code)
