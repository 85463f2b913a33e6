"""A game record with comments, replayed on the table."""

from ..engine.game import Game
from ..engine.notation.cards import read_move
from ..scene.log import all_lines
from ..scene.replay import replay_scene
from ..scene.types import Scene
from ..teaching.replay import Replay
from .surface import Surface


class Walkthrough(Surface):
    """Step through the main line of a `Game`, or of a record's text.

    Each comment shows with its move. A move marked `[ask]` is for the learner to find.
    """

    def __init__(self, record: Game | str, *, pack: str = "french") -> None:
        self._replay = Replay(record, pack)
        self._playing = False
        super().__init__()

    def _moment(self) -> object:
        # Stepping leaves this alone, so that no press of a quick clicker is thrown away as stale.
        return self._replay.edition, self._replay.asking and self._replay.number

    def _draw(self) -> Scene:
        return replay_scene(self._replay, self._playing)

    def _on_move(self, move: str) -> None:
        self._playing = False
        self._replay.move(read_move(move))

    def _on_step(self) -> None:
        self._playing = False
        if not self._replay.asking:
            self._replay.step()

    def _on_hint(self) -> None:
        if self._replay.asking:
            self._replay.step()

    def _on_play(self) -> None:
        self._playing = not self._playing and self._can_run()

    def _on_tick(self) -> None:
        if self._playing:
            self._replay.step()
            self._playing = self._can_run()

    def _on_back(self) -> None:
        self._on_go(self._replay.number - 1)

    def _on_go(self, node: int) -> None:
        self._playing = False
        self._replay.go(node)

    def _on_restart(self) -> None:
        self._playing = False
        self._replay.restart()

    def _on_lines(self) -> None:
        replay = self._replay
        self._reply("lines", edition=replay.edition, lines=all_lines(replay.seen, replay.pack, None))

    def _can_run(self) -> bool:
        return self._replay.ahead is not None and not self._replay.asking
