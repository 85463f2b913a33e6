"""A class's results as rows, and as a file for a spreadsheet."""

import csv
import io
import re
from typing import Any

from ...words.teaching import results as words
from ...words.teaching.results import HEADINGS
from .class_results import ClassResults

_FORMULA = r"(?=\s*[-=+@＝＋－＠])"


def rows_of(results: ClassResults, title: str) -> list[dict[str, Any]]:
    headings = [
        words.column_heading(place + 1, each.text.title) for place, each in enumerate(results.columns)
    ]
    return [
        {HEADINGS["name"]: pupil.name, HEADINGS["right"]: pupil.right, HEADINGS["asked"]: pupil.asked}
        | {heading: mark and mark.right for heading, mark in zip(headings, pupil.marks, strict=True)}
        | {HEADINGS["set"]: title, HEADINGS["note"]: words.remarks_in_a_cell(pupil.remarks)}
        for pupil in results.pupils
    ]


def as_csv(rows: list[dict[str, Any]]) -> str:
    """With the mark by which Excel knows UTF-8. No cell has a fraction, which it would take for a date."""
    file = io.StringIO()
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    csv.writer(file, delimiter=words.separator()).writerows(map(_cell, line) for line in lines)
    return "\ufeff" + file.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    # Some countries' spreadsheets would begin a new cell at a semicolon.
    text = value.replace(";", ",")
    if words.separator() != ",":  # others would at a comma, which is then not in quotes
        text = re.sub(f",{_FORMULA}", ",'", text)
    return "'" + text if re.match(_FORMULA, text) else text
