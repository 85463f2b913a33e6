"""The tree of variations, saving and opening, and the way into the editor."""

import base64
from typing import TYPE_CHECKING

from ...engine.errors import LearnerError
from ...engine.game import Game
from ...engine.notation.record_writer import write_head, write_record
from ...engine.position import Position
from ...scene.log import all_lines, log_scene, said
from ...scene.play import Sight
from ...scene.types import Control, Parcel, Reply, Scene
from ...words.buttons import LABELS
from ...words.errors import message
from ...words.playing import ASK_EDIT, ASK_SAVE
from ..controls import button, entry, field
from ..intents import intent
from ..keeping.reading import Data, Kept
from .dealer import Dealer
from .guests import Guests
from .room import Room
from .say_so import SaySo

if TYPE_CHECKING:
    from .editor import Editor


class Exploring:
    def __init__(self, room: Room, guests: Guests, dealer: Dealer, say_so: SaySo) -> None:
        self._room, self._guests, self._dealer, self._say_so = room, guests, dealer, say_so
        self._editor: Editor | None = None

    def add_to(self, scene: Scene, sight: Sight) -> None:
        game, from_cell = self._room.game, self._room.contest.source == "cell"
        # Without a seed, the cards can be rescued only if they came from the page.
        rescue = write_head(game, cards=not (from_cell or game.deal))
        scene["log"] = log_scene(game, self._edition(sight), sight.faces, sight.you, rescue)
        scene["log"]["moves_only"] = from_cell and not game.deal
        scene["log"]["veiled"] = self._room.options.asking
        scene["said"] = said(game.here, sight.faces, sight.you)
        if game.comment:
            scene["notes"].append({"text": game.comment})

    def _edition(self, sight: Sight) -> str:
        return f"{self._room.number} {self._room.game.edits} {sight.faces} {sight.you}"

    def controls(self) -> list[Control]:
        game = self._room.game
        at_start, comment = (
            game.here.parent is None,
            entry(self.comment, node=game.here.id, game=self._room.number),
        )
        return [
            button(LABELS["edit"], self.edit, tip=LABELS["edit_tip"]),
            button(LABELS["promote"], self.promote, disabled=at_start),
            button(LABELS["delete"], self.delete, disabled=at_start),
            button(LABELS["download"], self.download),
            button(LABELS["copy"], self.copy, copies=not self._room.secrecy.shares_screen),
            {"kind": "upload", "label": LABELS["upload"], "intent": entry(self.upload)},
            field(LABELS["comment"], comment, LABELS["keep_comment"], game.comment, lines=True)
            | {"keeps": True},
            field(LABELS["paste"], entry(self.paste), LABELS["open"], lines=True),
        ]

    def all_lines(self) -> Reply:
        sight = self._room.sight()
        lines = all_lines(self._room.game, sight.faces, sight.you)
        return {"type": "lines", "edition": self._edition(sight), "lines": lines}

    @intent(whenever=True)
    def comment(self, value: str, node: int, game: int) -> None:
        """It goes to the move that it was typed for, even if a bot has moved since."""
        if game == self._room.number and (meant := self._room.game.nodes.get(node)):
            self._room.game.annotate(meant, value)

    @intent()
    def promote(self) -> None:
        self._room.game.promote()

    @intent()
    def delete(self) -> None:
        """A copy is kept, so that "Return to the last game" brings the deleted moves back."""
        self._room.clock.hold()
        if self._room.game.here.parent:
            self._room.shelve_a_copy()
        self._room.game.delete()

    @intent(whenever=True)
    def download(self) -> Reply | None:
        game = self._room.game
        name = game.start.variant.id + (f"-{game.deal.seed}" if game.deal else "")
        return self._say_so.ask(ASK_SAVE, lambda: self._record() | {"filename": f"{name}.txt"})

    @intent(whenever=True)
    def copy(self) -> Reply | None:
        return self._say_so.ask(ASK_SAVE, self._record)

    def _record(self) -> Parcel:
        return {"type": "parcel", "text": write_record(self._room.game, within_limits=True)}

    @intent(whenever=True)
    def upload(self, value: str) -> None:
        try:
            data = base64.b64decode(value, validate=True)
        except ValueError:
            raise LearnerError(message("bad_upload")) from None
        self._open(data)

    @intent(whenever=True)
    def paste(self, value: str) -> None:
        from ..links.code import game_in_link
        from .editor import position_in_cell

        self._open(game_in_link(value) or position_in_cell(value))

    def _open(self, text: str | bytes) -> None:
        from .rescue import read_game

        game, source, match = read_game(text, self._room)
        self._room.sit_down(self._guests.at(game, source, match))
        self._room.clock.hold()
        self._dealer.follow_match()

    @intent(whenever=True)
    def edit(self) -> None:
        self._say_so.ask(ASK_EDIT, self._edit)

    def _edit(self) -> None:
        self._room.clock.hold()
        editor = self._the_editor()
        editor.open(self._room.game.position)
        self._room.take_over(editor)

    def _the_editor(self) -> "Editor":
        from .editor import Editor

        self._editor = self._editor or Editor(self._room, self._use)
        return self._editor

    def _use(self, position: Position) -> None:
        self._room.sit_down(self._guests.at(Game(position), "editor"))

    def keep(self) -> Data | None:
        return self._editor.keep() | {"open": self._room.mode is self._editor} if self._editor else None

    def resume(self, kept: Kept) -> None:
        self._the_editor().resume(kept)
        if kept.flag("open"):
            self._room.take_over(self._editor)
