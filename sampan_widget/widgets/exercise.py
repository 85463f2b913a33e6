"""A position and a question. The engine works out the answer."""

from collections.abc import Sequence

from ..activities.exercise import ExerciseActivity
from ..engine.position import Position
from ..teaching.new_question import question_about
from .layout import LayoutLike
from .surface import Surface


class Exercise(Surface[ExerciseActivity]):
    """Ask about a position, given as a `Position` or as text.

    `ask` is `"legal"` (choose every legal move), `"who"` (who acts?), `"turn"` (play out your turn) or
    `"win"` (go out by force, with all hands open). `after` is one or more moves to be made first.
    """

    def __init__(
        self,
        position: Position | str,
        ask: str = "legal",
        after: str | Sequence[str] | None = None,
        *,
        pack: str = "french",
        layout: LayoutLike = None,
    ) -> None:
        super().__init__(ExerciseActivity(question_about(position, ask, after, pack)), layout)

    @property
    def solved(self) -> bool:
        return self._activity.question.solved
