"""The tree of variations, saving and opening, and the way into the editor."""

import base64
import copy
from typing import TYPE_CHECKING

from ..engine.errors import LearnerError
from ..engine.game import Game
from ..engine.notation.record_writer import write_head, write_record
from ..engine.position import Position
from ..scene.controls import button, field
from ..scene.log import all_lines, log_scene, said
from ..scene.play import Sight
from ..scene.types import Control, Scene
from ..words.play import LABELS, PROBLEMS
from .dealer import Dealer
from .host import Host

if TYPE_CHECKING:
    from .editor import Editor


class Exploring:
    def __init__(self, host: Host, dealer: Dealer) -> None:
        self.host, self.dealer = host, dealer
        self.editor: Editor | None = None
        self._edition = 0
        self._edition_of: object = None

    def add_to(self, scene: Scene, sight: Sight) -> None:
        sitting, game = self.host.sitting, self.host.sitting.game
        # Without a seed, the cards can be rescued only if the user has been shown them all.
        rescue = write_head(game, cards=sitting.from_editor and not game._deal)
        scene["log"] = log_scene(game, self._current_edition(sight), sight.pack, sight.you, rescue)
        scene["log"]["moves_only"] = not (sitting.from_editor or game._deal)
        scene["said"] = said(game._here, sight.pack, sight.you)
        if game.comment:
            scene["notes"].append({"text": game.comment})

    def _current_edition(self, sight: Sight) -> int:
        game = self.host.sitting.game
        if (now := (game._root, game._edits, sight.pack, sight.you)) != self._edition_of:
            self._edition, self._edition_of = self._edition + 1, now
        return self._edition

    def controls(self) -> list[Control]:
        game = self.host.sitting.game
        at_start = game._here.parent is None
        return [
            button(LABELS["edit"], "edit", tip=LABELS["edit_tip"]),
            button(LABELS["promote"], "promote", disabled=at_start),
            button(LABELS["delete"], "delete", disabled=at_start),
            button(LABELS["download"], "download"),
            button(LABELS["copy"], "copy"),
            {"kind": "upload", "label": LABELS["upload"], "intent": {"type": "upload"}},
            field(
                LABELS["comment"],
                "comment",
                LABELS["keep_comment"],
                game.comment,
                lines=True,
                node=game._here.id,
            ),
            field(LABELS["paste"], "paste", LABELS["open"], lines=True),
        ]

    def send_lines(self) -> None:
        sight = self.host.sight()
        lines = all_lines(self.host.sitting.game, sight.pack, sight.you)
        self.host.reply("lines", edition=self._current_edition(sight), lines=lines)

    def _on_comment(self, node: int, value: str) -> None:
        """It goes to the move that it was typed for, even if a bot has moved since."""
        game = self.host.sitting.game
        if meant := game._nodes.get(node):
            game._annotate(meant, value)

    def _on_promote(self) -> None:
        self.host.sitting.game.promote()

    def _on_delete(self) -> None:
        """A copy is kept, so that "Return to the last game" brings the deleted moves back."""
        sitting = self.host.sitting
        sitting.hold()
        before = copy.copy(sitting)
        before.game, before.is_copy = copy.copy(sitting.game), True
        sitting.game.delete()
        self.host.keep(before)

    def _on_download(self) -> None:
        game = self.host.sitting.game
        name = game.start.variant.id + (f"-{game._deal.seed}" if game._deal else "")
        self.host.reply("parcel", text=write_record(game, within_limits=True), filename=f"{name}.txt")

    def _on_copy(self) -> None:
        self.host.reply("parcel", text=write_record(self.host.sitting.game, within_limits=True))

    def _on_upload(self, value: str) -> None:
        try:
            data = base64.b64decode(value, validate=True)
        except ValueError:
            raise LearnerError(PROBLEMS["bad_upload"]) from None
        self._open(data)

    def _on_paste(self, value: str) -> None:
        from .editor import position_in_cell

        self._open(position_in_cell(value))

    def _open(self, text: str | bytes) -> None:
        from ..engine.notation.record import read_record

        now = self.host.sitting.game
        game = read_record(text, start=None if now._deal else now.start)  # a deal's rescue has its seed
        sitting = self.dealer.seat(game)
        sitting.hold()
        self.host.sit_down(sitting)
        if game._deal:
            self.dealer.practice = game._deal.practice

    def _on_edit(self) -> None:
        from .editor import Editor

        self.host.sitting.hold()
        self.editor = self.host.mode = self.editor or Editor(self.host, self._use)
        self.editor.open(self.host.sitting.game.position)

    def _use(self, position: Position) -> None:
        """An analysis board: every hand is open, and the user moves for every seat."""
        sitting = self.dealer.seat(Game(position))
        sitting.open_hands = True
        sitting.humans, sitting.from_editor = tuple(range(len(position.players))), True
        self.host.sit_down(sitting)
