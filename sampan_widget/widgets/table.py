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
from ..thinking.bots.registry import Bots, as_given, seat_bots
from .layout import LayoutLike
from .surface import Surface
from .table_traits import BotsTrait, HumansTrait, PackTrait, PositionTrait, SwitchTrait


class Table(Surface[TableActivity]):
    """A live card table.

    `start` is a game's id, a `Position`, a `Game`, or the text of either. `humans` are the seats that people
    play, by number or name. `pack` is "french", "four-colour" or "german". With `show_deal`, the players
    draw for seats and the deal is shown step by step. With `simple`, only a beginner's controls show.
    """

    position = PositionTrait(Position)
    """The position on the table. Observe it, or set it to start from another."""

    open_hands = SwitchTrait()
    """Whether every hand is face up. Like the four below, it can be set and observed."""

    hints = SwitchTrait()
    pack = PackTrait()
    bots = BotsTrait()
    humans = HumansTrait()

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
        pack: str | None = None,
        show_deal: bool = False,
        simple: bool = False,
        layout: LayoutLike = None,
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
        self._start(table, layout)

    def _start(self, table: TableActivity, layout: LayoutLike) -> None:
        super().__init__(table, layout)
        self._follow()

    @property
    def game(self) -> Game:
        """The hand on the table, with all its variations."""
        return self._activity.session.game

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
            table.session.undo()

    def redo(self) -> None:
        """Make again the move that was taken back."""
        with self._runner.changing() as table:
            table.session.redo()

    @traitlets.observe("position")
    def _position_was_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] is not self._shown:
            with self._runner.changing() as table:
                table.start_from(change["new"])

    @traitlets.observe("open_hands")
    def _open_hands_was_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] != self._activity.session.secrecy.open_hands:
            with self._runner.changing() as table:
                table.session.secrecy.show_all(change["new"])

    @traitlets.observe("hints")
    def _hints_was_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] != self._activity.options.hints:
            with self._runner.changing() as table:
                table.options.show_hints(change["new"])

    @traitlets.observe("pack")
    def _pack_was_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] != self._activity.options.faces:
            with self._runner.changing() as table:
                table.options.choose_faces(change["new"])

    @traitlets.observe("bots")
    def _bots_were_set(self, change: Mapping[str, Any]) -> None:
        if not self._are_seated(change["new"]):
            with self._runner.changing() as table:
                table.seat_bots(seat_bots(change["new"], len(self.game.start.players)))

    def _are_seated(self, bots: Bots) -> bool:
        seated = self._activity.session.bots.by_seat
        fits = not isinstance(bots, tuple) or len(bots) == len(seated)
        return fits and seat_bots(bots, len(seated)) == seated

    @traitlets.observe("humans")
    def _humans_were_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] != self._activity.session.secrecy.humans:
            with self._runner.changing() as table:
                table.seat_people(change["new"])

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
        self.open_hands = self._activity.session.secrecy.open_hands
        self.hints = self._activity.options.hints
        self.pack = self._activity.options.faces
        self.humans = self._activity.session.secrecy.humans
        if not self._are_seated(self.bots):
            self.bots = as_given(self._activity.session.bots.by_seat)
