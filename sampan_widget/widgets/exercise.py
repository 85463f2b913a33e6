"""A position and a question. The engine works out the answer."""

from collections.abc import Sequence

import traitlets

from ..activities.questions.exercise import ExerciseActivity
from ..engine.position import Position
from ..teaching.homework.marks import is_right
from ..teaching.homework.question_set import checked_wording
from ..teaching.questions.new_question import question_about
from .layout import LayoutLike
from .surface import Surface


class Exercise(Surface[ExerciseActivity]):
    """Ask about a position, given as a `Position` or as text.

    `ask` is `"legal"` (choose every legal move), `"who"` (who acts?), `"move"` (make one move), `"turn"`
    (play out your turn) or `"win"` (go out by force, with all hands open).
    `after` is one or more moves to be made first. `question` is your own wording, which is shown before ours.
    """

    solved = traitlets.Bool(False, read_only=True)
    """It can be observed."""

    def __init__(
        self,
        position: Position | str,
        ask: str = "legal",
        after: str | Sequence[str] | None = None,
        *,
        question: str | None = None,
        pack: str | None = None,
        layout: LayoutLike = None,
    ) -> None:
        asked = question_about(position, ask, after, pack)
        asked.wording = checked_wording(question)
        super().__init__(ExerciseActivity(asked), layout)

    def check(self, answer: str | Sequence[str] | None) -> bool:
        """Whether this is right. The exercise stays as it is.

        Give every legal move for `"legal"`, a name or `None` for `"who"`, the turn's moves for `"turn"`,
        and the first move for `"move"` and `"win"`. Moves may be a list or one text.
        """
        return is_right(self._activity.question, answer)

    def _show(self) -> None:
        super()._show()
        self.set_trait("solved", self._activity.question.solved)
