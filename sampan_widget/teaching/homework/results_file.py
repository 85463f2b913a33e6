"""A class's results as rows, and as a file for a spreadsheet."""

import csv
import io
from typing import Any

from ...words.teaching import results as words
from .class_results import ClassResults


def rows_of(results: ClassResults, title: str) -> list[dict[str, Any]]:
    headings = [
        words.column_heading(place + 1, each.text.title) for place, each in enumerate(results.columns)
    ]
    return [
        {"name": pupil.name, "right": pupil.right, "asked": pupil.asked}
        | {heading: mark and mark.right for heading, mark in zip(headings, pupil.marks, strict=True)}
        | {"set": title, "note": "; ".join(pupil.remarks)}
        for pupil in results.pupils
    ]


def as_csv(rows: list[dict[str, Any]]) -> str:
    """With the mark by which Excel knows UTF-8. No cell has a fraction, which it would take for a date."""
    file = io.StringIO()
    csv.writer(file).writerows([map(_cell, rows[0]), *(map(_cell, row.values()) for row in rows)])
    return "\ufeff" + file.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    # Some countries' spreadsheets would begin a new cell at a semicolon.
    text = value.replace(";", ",")
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
