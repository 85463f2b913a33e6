"""A small table of figures, as plain text and as HTML that an untrusted notebook still shows."""

from collections.abc import Sequence
from html import escape
from textwrap import fill
from typing import NamedTuple

from ..words.remark import display_width

_BAR = 120  # pixels
_LINE = 88  # columns
_CELL = "text-align:left;padding:4px 12px 4px 6px"


class Bar(NamedTuple):
    """A share from 0 to 1, with its interval."""

    label: str
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return self.label

    def html(self) -> str:
        """Solid up to the share, with the interval as a paler band on either side of its end."""
        ends = [round(_BAR * end) for end in (0, self.low, self.share, self.high, 1)]
        colours = ("#2e8b57", "rgba(46,139,87,0.7)", "rgba(46,139,87,0.35)", "rgba(128,128,128,0.18)")
        parts = "".join(
            f'<span style="display:inline-block;height:10px;width:{end - start}px;background-color:{colour}">'
            "</span>"
            for start, end, colour in zip(ends, ends[1:], colours, strict=False)
            if end > start
        )
        label = f'<span style="display:inline-block;width:48px">{_safe(self.label)}</span>'
        return f'<span style="white-space:nowrap">{label}{parts}</span>'


class Report(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | Bar]]
    notes: Sequence[str]

    def text(self) -> str:
        table = [[str(cell) for cell in row] for row in (self.columns, *self.rows)] if self.rows else []
        widths = [max(map(display_width, column)) for column in zip(*table, strict=True)]
        lines = ["  ".join(map(_padded, row, widths)).rstrip() for row in table]
        return "\n".join([self.title, *lines, *map(_wrapped, self.notes)])

    def html(self) -> str:
        head = "".join(f'<th style="{_CELL}">{_safe(column)}</th>' for column in self.columns)
        body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in self.rows)
        table = f'<table style="margin:6px 0"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
        notes = "".join(f'<div style="max-width:640px">{_safe(note)}</div>' for note in self.notes)
        # These classes stop MathJax from reading a name with dollar signs as a formula.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><b>{_safe(self.title)}</b>'
            f"{table if self.rows else ''}{notes}</div>"
        )


def _padded(text: str, width: int) -> str:
    return text + " " * (width - display_width(text))


def _wrapped(note: str) -> str:
    """`fill` counts characters, and fewer fit where they are wide."""
    return fill(note, _LINE * len(note) // display_width(note)) if note else ""


def _cell(cell: str | Bar) -> str:
    content = cell.html() if isinstance(cell, Bar) else f'<span dir="auto">{_safe(cell)}</span>'
    return f'<td style="{_CELL}">{content}</td>'


def _safe(text: str) -> str:
    return escape(text).replace("$", "<span>$</span>")
