"""A position and a question. The engine works out the answer."""

from collections.abc import Sequence

from ..engine.position import Position
from ..scene.controls import button
from ..scene.question import question_scene
from ..scene.types import Scene
from ..teaching.posing import pose
from ..teaching.question import Question
from ..words.questions import START_AGAIN
from .asking import Asking


class Exercise(Asking):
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
    ) -> None:
        self._posed = pose(position, ask, after, pack)
        super().__init__()

    @property
    def solved(self) -> bool:
        return self._posed.solved

    @property
    def _question(self) -> Question:
        return self._posed

    def _draw(self) -> Scene:
        scene = question_scene(self._posed)
        scene["controls"].append(button(START_AGAIN, "restart", icon="deal"))
        return scene

    def _on_restart(self) -> None:
        self._posed.restart()
