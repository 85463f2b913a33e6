"""The card table."""

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ..activities.table.start import start_table
from ..activities.table.table import TableActivity
from ..engine.game import Game
from ..engine.players import Players
from ..engine.position import Position
from ..engine.rules import Variant
from ..thinking.bots import Bots
from .surface import Surface


class _PositionTrait(traitlets.Instance[Position]):
    def validate(self, obj: object, value: Any) -> Position:
        return value if isinstance(value, Position) else Position.parse(value)


class Table(Surface[TableActivity]):
    """A live card table.

    `start` is a game's id, a `Position`, a `Game`, or the text of either. `humans` are the seats that people
    play, by number or name. `pack` is "french", "four-colour" or "german". With `show_deal`, the players
    draw for seats and the deal is shown step by step. With `simple`, only a beginner's controls show.
    """

    position = _PositionTrait(Position)
    """The position on the table. Observe it, or set it to start from another."""

    def __init__(
        self,
        start: str | Variant | Position | Game,
        *,
        players: Players = 4,
        seed: int | None = None,
        rules: Mapping[str, Any] | None = None,
        practice: bool = False,
        humans: Sequence[int | str] = (0,),
        bots: Bots = "sensible",
        open_hands: bool = False,
        hints: bool = True,
        pack: str = "french",
        show_deal: bool = False,
        simple: bool = False,
    ) -> None:
        table = start_table(
            start,
            players=players,
            seed=seed,
            rules=rules,
            practice=practice,
            humans=humans,
            bots=bots,
            open_hands=open_hands,
            hints=hints,
            faces=pack,
            show_deal=show_deal,
            simple=simple,
        )
        super().__init__(table)
        self._follow()

    @property
    def game(self) -> Game:
        """The hand on the table, with all its variations."""
        return self._activity.room.game

    def play(self, move: str) -> None:
        """Make one move, for whichever seat is to act."""
        with self._runner.changing() as table:
            table.play(move)

    def step(self) -> None:
        """Let a bot choose one move, for whichever seat is to act."""
        with self._runner.changing() as table:
            table.step()

    def undo(self) -> None:
        """Take back one move. The bots wait."""
        with self._runner.changing() as table:
            table.undo()

    def redo(self) -> None:
        """Make again the move that was taken back."""
        with self._runner.changing() as table:
            table.redo()

    @traitlets.observe("position")
    def _position_was_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] is not self._shown:
            with self._runner.changing() as table:
                table.start_from(change["new"])

    def _game_changed(self, game: Game) -> None:
        with self._runner.lock:
            if game is self.game and not self._runner.is_changing:
                with self._runner.changing() as table:
                    table.follow_game()

    def _show(self) -> None:
        super()._show()
        self._follow()

    def _follow(self) -> None:
        self.game.watch(self._game_changed)
        self._shown = self.game.position
        self.position = self._shown
