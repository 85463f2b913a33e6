"""The tree of variations, saving and opening, and the ways into the editor and the recorder."""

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
from ...words.real_game import LABELS as REAL_LABELS
from ...words.real_game import NOT_ALL_CARRIED
from ..controls import button, entry, field
from ..intents import intent
from ..keeping.reading import Data, Kept
from .dealer import Dealer
from .guests import Guests
from .imagining import imagine_another, return_to_real, tell_what_is_real
from .room import Room
from .say_so import SaySo

if TYPE_CHECKING:
    from .editor import Editor
    from .recorder import Recorder

_BOXES = ("comment", "paste")


class Exploring:
    def __init__(self, room: Room, guests: Guests, dealer: Dealer, say_so: SaySo) -> None:
        self._room, self._guests, self._dealer, self._say_so = room, guests, dealer, say_so
        self._editor: Editor | None = None
        self._recorder: Recorder | None = None
        self._box = ""  # the empty text box that has been unfolded

    def add_to(self, scene: Scene, sight: Sight) -> None:
        game, from_cell = self._room.game, self._room.contest.source == "cell"
        # Without a seed, the cards can be rescued only if they came from the page.
        rescue = write_head(game, cards=not (from_cell or game.deal))
        scene["log"] = log_scene(game, self._edition(sight), sight.faces, sight.you, rescue)
        scene["log"]["moves_only"] = from_cell and not game.deal
        scene["log"]["veiled"] = self._room.options.asking
        scene["said"] = said(game.here, sight.faces, sight.you)
        tell_what_is_real(scene, self._room, imagine=self.imagine, go_back=self.back_to_real)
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
        boxes: dict[str, Control] = {
            "comment": field(LABELS["comment"], comment, LABELS["keep_comment"], game.comment, lines=True)
            | {"keeps": True},
            "paste": field(LABELS["paste"], entry(self.paste), LABELS["open"], lines=True),
        }
        unfolded = [name for name, box in boxes.items() if box["value"] or name == self._box]
        can_fold = self._box and not boxes[self._box]["value"]
        return [
            button(REAL_LABELS["record"], self.record, tip=REAL_LABELS["record_tip"]),
            button(LABELS["edit"], self.edit, tip=LABELS["edit_tip"]),
            button(LABELS["promote"], self.promote, disabled=at_start),
            button(LABELS["delete"], self.delete, disabled=at_start),
            button(LABELS["download"], self.download),
            button(LABELS["copy"], self.copy, copies=not self._room.secrecy.shares_screen),
            {"kind": "upload", "label": LABELS["upload"], "intent": entry(self.upload)},
            *(button(LABELS[name], self.unfold.sending(name)) for name in boxes if name not in unfolded),
            *(boxes[name] for name in unfolded),
            *([button(REAL_LABELS["fold"], self.unfold.sending(""))] if can_fold else []),
        ]

    @intent(whenever=True)
    def unfold(self, box: str) -> None:
        self._box = box if box in _BOXES else ""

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
        self._box = ""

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
        editor.open(self._room.game)
        self._room.take_over(editor)

    def _the_editor(self) -> "Editor":
        from .editor import Editor

        self._editor = self._editor or Editor(self._room, self._use)
        return self._editor

    def _use(self, position: Position) -> None:
        self._room.sit_down(self._guests.at(Game(position), "editor"))

    @intent(whenever=True)
    def record(self) -> None:
        self._room.clock.hold()
        self._room.secrecy.cover()
        self._say_so.disagree()
        self._room.take_over(self._the_recorder())

    def _the_recorder(self) -> "Recorder":
        from .recorder import Recorder

        self._recorder = self._recorder or Recorder(self._room, self._study)
        return self._recorder

    def _study(self, game: Game, seat: int) -> None:
        from ...engine.carrying import with_notes_of

        assert game.real
        sketch = game.real.sketch
        old = next((old for old in self._room.latest_games() if old.real and old.real.sketch == sketch), None)
        game, whole = with_notes_of(old, game) if old else (game, True)
        self._room.sit_down(self._guests.at(game, "page", humans=[seat]))
        self._room.clock.hold()
        if not whole:
            raise LearnerError(NOT_ALL_CARRIED)

    @intent()
    def imagine(self) -> None:
        imagine_another(self._room, self._guests)

    @intent(whenever=True)
    def back_to_real(self) -> None:
        return_to_real(self._room)

    def keep(self) -> Data | None:
        """The editor's fields lie at the top, where the first version had them."""
        mode, kept = self._room.mode, Data()
        if self._editor:
            kept |= self._editor.keep() | {"open": mode is self._editor}
        if self._recorder:
            kept["recorder"] = self._recorder.keep() | {"open": mode is self._recorder}
        if self._box:
            kept["box"] = self._box
        return kept or None

    def resume(self, kept: Kept) -> None:
        self._box = kept.one_of("box", _BOXES) if kept.has("box") else ""
        if kept.data.keys() - {"recorder", "box"}:
            self._the_editor().resume(kept)
            if kept.flag("open"):
                self._room.take_over(self._editor)
        if kept.has("recorder"):
            self._the_recorder().resume(kept.part("recorder"))
            if kept.part("recorder").flag("open"):
                self._room.take_over(self._recorder)
