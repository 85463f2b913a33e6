"""A class's hand-in codes, as a grid."""

from typing import Any

from ..activities.homework.results import ResultsActivity
from ..engine.notation.text import refuse_file_name
from .layout import LayoutLike
from .surface import Surface


class Results(Surface[ResultsActivity]):
    """Pupils against questions and rules, from any text with hand-in codes in it.

    If the text also holds the question set or its link, the commonest wrong answer can be shown on a table.
    """

    def __init__(self, text: str | bytes = "", *, layout: LayoutLike = None) -> None:
        if not isinstance(text, str) or " " not in text:
            refuse_file_name(text)
        super().__init__(ResultsActivity(text), layout)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each pupil in the grid, ready for `pandas.DataFrame`."""
        return self._activity.rows
