"""Cutting a notebook into steps: some text, and at most one thing that a cell shows."""

import ast
import re
import unicodedata
from base64 import b32encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from nbformat import NotebookNode

# Each tutorial has a line in italics on how to run its cells, and the course has no such menu.
_HOW_TO_RUN = re.compile(r"^\*[^*\n].*Run All Cells.*\*$", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} +(.+)")
_FOLD = re.compile(r"<details\b(?:(?!<details\b).)*?</details>", re.DOTALL)
_TASK = re.compile(r"\b(Exercise|Quiz|Walkthrough|Table|Opener|Puzzle|SetMaker|Results)\(")


@dataclass
class Step:
    title: str = ""
    text: str = ""
    cells: list[NotebookNode] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    attachments: dict[str, object] = field(default_factory=dict)
    slug: str = ""
    kind: str = ""
    """The widget that the learner works at, if there is one."""
    key: str = ""
    """The name of its tick. It changes with the widget's content, so an edit never shows a false tick."""

    @property
    def shows_something(self) -> bool:
        return any(map(_shows, self.cells))

    @property
    def is_task(self) -> bool:
        """Whether it earns a tick. A table that is only there to look at or to explore is never finished."""
        return bool(self.key) and self.kind != "Opener" and "no-tick" not in self.tags

    def tagged(self, prefix: str) -> list[str]:
        return sorted(tag.removeprefix(prefix) for tag in self.tags if tag.startswith(prefix))


def steps_of(notebook: NotebookNode, folder: Path) -> list[Step]:
    """A step begins at each heading, and wherever a second output would come."""
    steps = [Step()]
    loose = ""  # text after an output: it goes with the next output, unless a heading comes first
    for cell in notebook.cells:
        if "notebook-only" in cell.metadata.get("tags", ()):
            continue
        if cell.cell_type == "markdown":
            for title, text in _sections(_HOW_TO_RUN.sub("", cell.source)):
                if title and (steps[-1].text or steps[-1].shows_something):
                    steps[-1].text, loose = steps[-1].text + loose, ""
                    steps.append(Step())
                steps[-1].title = steps[-1].title or title
                if steps[-1].shows_something:
                    loose += text
                else:
                    steps[-1].text += text
        elif cell.cell_type == "code":
            if _shows(cell) and steps[-1].shows_something:
                steps.append(Step(steps[-1].title, loose))
                loose = ""
            steps[-1].cells.append(cell)
        steps[-1].tags.update(cell.metadata.get("tags", ()))
        steps[-1].attachments.update(cell.get("attachments", {}))
    steps[-1].text += loose
    _name(steps, folder)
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


def _tree(cell: NotebookNode) -> ast.Module:
    with suppress(SyntaxError):  # a magic, or a slip that the kernel will report
        return ast.parse(str(cell.source))
    return ast.Module([], [])


def _shows(cell: NotebookNode) -> bool:
    """A cell that has not been run shows something if it ends in an expression."""
    if cell.get("outputs") or cell.get("execution_count"):
        return bool(cell.outputs)
    return isinstance(next(reversed(_tree(cell).body), None), ast.Expr)


def _name(steps: list[Step], folder: Path) -> None:
    made_by: dict[str, str] = {}  # for each name, all the code behind it
    slugs: list[str] = []
    contents: list[str] = []
    for step in steps:
        plain = unicodedata.normalize("NFKD", step.title.casefold()).encode("ascii", "ignore").decode()
        slug = "-".join(re.findall(r"[a-z0-9]+", re.sub(r"^\d+\. ", "", plain))) or "step"
        step.slug = f"{slug}_{slugs.count(slug) + 1}" if slug in slugs else slug
        slugs.append(slug)
        for cell in step.cells:
            content = _content(cell, made_by, folder)
            shown = cell.get("outputs") or [{"data": {"text/html": "<img"}}]
            is_picture = "<img" in shown[-1].get("data", {}).get("text/html", "")[:5]
            if _shows(cell) and is_picture and (kinds := _TASK.findall(content)):
                step.kind = kinds[-1]
                # A teacher's set earns no tick, and has its own place in the browser, which no edit moves.
                if step.kind != "SetMaker":
                    step.key = _key(f"{contents.count(content)} {content}")
                contents.append(content)


def _content(cell: NotebookNode, made_by: dict[str, str], folder: Path) -> str:
    """The cell's code, with the code and the files that it uses. It notes what the cell itself makes."""
    nodes = list(ast.walk(_tree(cell)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    made = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    made |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    first_lines = {name: min((n.lineno for n in names if n.id == name), default=0) for name in made}
    fresh = {n.id for n in names if isinstance(n.ctx, ast.Store) and n.lineno == first_lines[n.id]}
    fresh -= {n.id for n in names if isinstance(n.ctx, ast.Load) and n.lineno == first_lines.get(n.id)}
    used = [made_by[name] for name in sorted({name.id for name in names} - fresh) if name in made_by]
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    files = (folder / text for text in texts if re.fullmatch(r"[\w/. -]{1,200}\.txt", text))
    read = [file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file()]
    content = " ".join(" ".join([*dict.fromkeys(used), *read, cell.source]).split())
    made_by.update(dict.fromkeys(made, content))
    return content


def _key(content: str) -> str:
    return b32encode(sha256(content.encode()).digest()).decode()[:4]
