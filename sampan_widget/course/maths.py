"""Formulas in a lesson's text. They become MathML, which a browser draws with no script or font to fetch."""

import re
from html import escape, unescape
from typing import Any

from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer

_TEXT = re.compile(r"(?<=<mtext>).*?(?=</mtext>)")  # latex2mathml leaves a < there as it is
_UNKNOWN_COMMAND = re.compile(r">(\\[A-Za-z]+)<")


class MathsRenderer(IPythonRenderer):
    """A formula that cannot be drawn stays as it was typed, and is added to `faults` with the cause."""

    def __init__(self, faults: list[str], **options: Any) -> None:
        super().__init__(**options)
        self._faults = faults

    def inline_math(self, body: str) -> str:
        return self._mathml(body, "inline") or super().inline_math(body)

    def block_math(self, body: str) -> str:
        return self._mathml(body, "block") or super().block_math(body)

    def latex_environment(self, name: str, body: str) -> str:
        plain = name.rstrip("*") in ("equation", "displaymath")
        latex = body if plain else f"\\begin{{{name}}}{body}\\end{{{name}}}"
        return self._mathml(latex, "block") or super().latex_environment(name, body)

    def _mathml(self, latex: str, display: str) -> str:
        try:
            mathml = convert(latex, display=display)
        except Exception:  # its errors have no common base, and no message
            self._faults.append(f"The formula “{latex.strip()}” cannot be read. Check its braces.")
            return ""
        if unknown := _UNKNOWN_COMMAND.search(mathml):
            self._faults.append(
                f"The formula “{latex.strip()}” uses {unknown[1]}, which cannot be drawn here."
            )
            return ""
        return _TEXT.sub(lambda text: escape(unescape(text[0])), mathml)
