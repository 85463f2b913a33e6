"""Endings to win, one after another, without end."""

from ..activities.questions.puzzle import PuzzleActivity
from ..engine.dealing import checked_seed
from ..engine.position import Position
from ..engine.rules import Variant, find_variant
from ..teaching.puzzles.search import checked_level
from ..words.faces import checked_faces
from .layout import LayoutLike
from .surface import Surface


class Puzzle(Surface[PuzzleActivity]):
    """Small endings in which some leads win by force and some do not, with every hand open.

    `level` is how often you must choose well: 1, 2, or 3 and more. A `seed` gives the same puzzles.
    """

    def __init__(
        self,
        variant: str | Variant,
        *,
        level: int = 1,
        seed: int | None = None,
        pack: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        game = find_variant(variant)
        super().__init__(
            PuzzleActivity(game, checked_level(level), checked_seed(seed), checked_faces(game, pack)), layout
        )

    @property
    def position(self) -> Position:
        """The position on show."""
        return self._activity.question.position
