"""The ways into the editor and the recorder, and back to the table with what was made there."""

from typing import TYPE_CHECKING

from ....engine.errors import LearnerError
from ....engine.game import Game
from ....engine.notation.record_writer import write_partial_setup
from ....engine.position import Position
from ....engine.rules import Variant
from ....scene.play import Sight
from ....scene.types import Control, Scene
from ....words.buttons import LABELS
from ....words.table import real_game as words
from ....words.table.playing import ASK_EDIT
from ...controls import button
from ...intents import intent
from ...keeping.reading import Data, Kept
from ..options import Options
from ..overlays.editor import Editor
from ..overlays.stack import Overlays
from ..roster import Roster
from ..session import GameSession
from ..sessions import Sessions
from .part import Menus, OverlayPart

if TYPE_CHECKING:
    from ..overlays.recorder import Recorder


class SettingUp(OverlayPart):
    def __init__(
        self, sessions: Sessions, overlays: Overlays, options: Options, roster: Roster, own_game: Variant
    ) -> None:
        super().__init__(sessions, overlays)
        self._sessions, self._options = sessions, options
        self._roster, self._own_game = roster, own_game
        # Each keeps its work while it is closed.
        self._editor: Editor | None = None
        self._recorder: Recorder | None = None

    def add_to(self, scene: Scene, sight: Sight) -> None:
        game = self.session.game
        standing = game.here.standing
        at_its_end = (
            game.real and standing and not standing.imagined and game.here.number == len(game.real.line)
        )
        if at_its_end and not game.position.outcome and self._options.purpose:
            scene["notes"].append({"text": "", "control": self._continue_button()})

    def _continue_button(self) -> Control:
        return button(words.LABELS["continue"], self.go_on_recording, tip=words.LABELS["continue_tip"])

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        menus.explore_menu.append(button(words.LABELS["record"], self.record, tip=words.LABELS["record_tip"]))
        if self.session.game.real:
            menus.explore_menu.append(self._continue_button())
        menus.explore_menu.append(button(LABELS["edit"], self.edit, tip=LABELS["edit_tip"]))

    @intent(whenever=True)
    def edit(self) -> None:
        self._with_consent(ASK_EDIT(), self._edit)

    def _edit(self) -> None:
        self.session.pause()
        self._the_editor().follow(self.session.game)
        self._overlays.open(self._the_editor())

    def _the_editor(self) -> Editor:
        self._editor = self._editor or Editor(self._overlays, self._options, self.session.game, self._use)
        return self._editor

    def _use(self, position: Position) -> None:
        self._sessions.start(self._roster.at(Game(position), "editor"))

    @intent(whenever=True)
    def record(self) -> None:
        self.session.leave()
        self._overlays.open(self._the_recorder())

    @intent(whenever=True)
    def go_on_recording(self) -> None:
        if real := self.session.game.real:
            you = (*self.session.secrecy.humans, *real.setup.known_seats, 0)[0]
            self._the_recorder().go_on_with(real, you, self._set_aside)
            self.record()

    def _set_aside(self, game: Game, seat: int) -> None:
        self._sessions.shelve(self._recorded(game, seat))

    def _recorded(self, game: Game, seat: int) -> GameSession:
        return self._roster.at(game, "page", humans=[seat], paused=True)

    def _the_recorder(self) -> "Recorder":
        from ..overlays.recorder import Recorder

        start, you = self.session.game.start, self.session.secrecy.you or 0
        self._recorder = self._recorder or Recorder(
            self._overlays, self._options, self._own_game, start, you, self._study
        )
        return self._recorder

    def _study(self, game: Game, seat: int) -> None:
        from ....engine.unknown_cards.carry_over import with_notes_of

        assert game.real
        # As text, since a typed hand may be in any order.
        start, games = write_partial_setup(game.real.setup), self._sessions.latest_games()
        old = next((old for old in games if old.real and write_partial_setup(old.real.setup) == start), None)
        game, whole = with_notes_of(old, game) if old else (game, True)
        self._sessions.start(self._recorded(game, seat))
        if not whole:
            raise LearnerError(words.NOT_ALL_CARRIED())

    def keep(self) -> Data:
        """The editor's fields lie at the top, where the first version had them."""
        kept = Data()
        if self._editor:
            kept |= self._editor.keep() | {"open": bool(self._overlays.find(Editor))}
        if self._recorder:
            kept["recorder"] = self._recorder.keep() | {"open": self._overlays.top is self._recorder}
        return {"editor": kept or None}

    def resume(self, kept: Kept) -> None:
        kept = kept.part_or_empty("editor")
        if kept.data.keys() - {"recorder", "box"}:
            self._the_editor().resume(kept, self._own_game)
            if kept.flag("open"):
                self._overlays.open(self._the_editor())
        if kept.has("recorder"):
            self._the_recorder().resume(kept.part("recorder"))
            if kept.part("recorder").flag("open"):
                self._overlays.open(self._the_recorder())
