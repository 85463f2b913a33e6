"""The tree of variations and its comments, and saving and opening it."""

from ....engine.notation.record_writer import write_head, write_record
from ....scene.log import log_scene, said
from ....scene.play import Sight
from ....scene.types import Control, Parcel, Reply, Scene
from ....words.buttons import LABELS
from ....words.table.playing import ASK_SAVE
from ....words.table.real_game import LABELS as REAL_LABELS
from ...controls import button, entry, field, upload, uploaded
from ...intents import intent
from ...keeping.reading import Data, Kept
from ..cell_inputs import CellInputs
from ..options import Options
from ..overlays.stack import Overlays
from ..roster import Roster
from ..sessions import Sessions
from .dealer import Dealer
from .imagining import imagine_another, return_to_real, tell_what_is_real
from .part import Menus, OverlayPart

_BOXES = ("comment", "paste")


def log_edition(sessions: Sessions, sight: Sight) -> str:
    """While this stays the same, so do the lines of the log that the page has."""
    return f"{sessions.number} {sessions.current.game.edits} {sight.faces} {sight.you}"


class Exploring(OverlayPart):
    def __init__(
        self,
        sessions: Sessions,
        overlays: Overlays,
        options: Options,
        roster: Roster,
        dealer: Dealer,
        inputs: CellInputs,
    ) -> None:
        super().__init__(sessions, overlays)
        self._sessions, self._options = sessions, options
        self._roster, self._dealer, self._inputs = roster, dealer, inputs
        self._box = ""  # the empty text box that has been unfolded

    def add_to(self, scene: Scene, sight: Sight) -> None:
        game, from_cell = self.session.game, self.session.origin.source == "cell"
        # Without a seed, the cards can be rescued only if they came from the page.
        rescue = write_head(game, cards=not (from_cell or game.deal))
        scene["log"] = log_scene(game, log_edition(self._sessions, sight), sight.faces, sight.you, rescue)
        scene["log"]["moves_only"] = from_cell and not game.deal
        scene["log"]["veiled"] = self._options.asking
        scene["said"] = said(game.here, sight.faces, sight.you)
        tell_what_is_real(scene, game, imagine=self.imagine, go_back=self.back_to_real)
        if game.comment:
            scene["notes"].append({"text": game.comment})

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        game = self.session.game
        at_start, comment = (
            game.here.parent is None,
            entry(self.comment, node=game.here.id, game=self._sessions.number),
        )
        boxes: dict[str, Control] = {
            "comment": field(LABELS["comment"], comment, LABELS["keep_comment"], game.comment, lines=True)
            | {"keeps": True},
            "paste": field(LABELS["paste"], entry(self.paste), LABELS["open"], lines=True),
        }
        unfolded = [name for name, box in boxes.items() if box["value"] or name == self._box]
        can_fold = self._box and not boxes[self._box]["value"]
        controls: list[Control] = [
            button(LABELS["promote"], self.promote, disabled=at_start),
            button(LABELS["delete"], self.delete, disabled=at_start),
            button(LABELS["download"], self.download),
            button(LABELS["copy"], self.copy, copies=not self.session.secrecy.shares_screen),
            upload(LABELS["upload"], entry(self.upload)),
            *(button(LABELS[name], self.unfold.sending(name)) for name in boxes if name not in unfolded),
            *(boxes[name] for name in unfolded),
            *([button(REAL_LABELS["fold"], self.unfold.sending(""))] if can_fold else []),
        ]
        menus.explore_menu.extend(controls)

    @intent(whenever=True)
    def unfold(self, box: str) -> None:
        self._box = box if box in _BOXES else ""

    @intent(whenever=True)
    def comment(self, value: str, node: int, game: int) -> None:
        """It goes to the move that it was typed for, even if a bot has moved since."""
        if game == self._sessions.number and (meant := self.session.game.nodes.get(node)):
            self.session.annotate(meant, value)

    @intent()
    def promote(self) -> None:
        self.session.promote()

    @intent()
    def delete(self) -> None:
        """A copy is kept, so that "Return to the last game" brings the deleted moves back."""
        if self.session.game.here.parent:
            self._sessions.shelve_a_copy()
        self.session.delete()

    @intent(whenever=True)
    def download(self) -> Reply | None:
        game = self.session.game
        name = game.start.variant.id + (f"-{game.deal.seed}" if game.deal else "")
        return self._with_consent(ASK_SAVE, lambda: self._record() | {"filename": f"{name}.txt"})

    @intent(whenever=True)
    def copy(self) -> Reply | None:
        return self._with_consent(ASK_SAVE, self._record)

    def _record(self) -> Parcel:
        return {"type": "parcel", "text": write_record(self.session.game, within_limits=True)}

    @intent(whenever=True)
    def upload(self, value: str) -> None:
        self._open(uploaded(value))

    @intent(whenever=True)
    def paste(self, value: str) -> None:
        from ...links.code import game_in_link
        from ..overlays.editor import position_in_cell

        self._open(game_in_link(value) or position_in_cell(value))
        self._box = ""

    def _open(self, text: str | bytes) -> None:
        from ..rescue import read_game

        game, source, match = read_game(text, self.session, self._inputs)
        self._sessions.start(self._roster.at(game, source, match, paused=True))
        self._dealer.follow_match()

    @intent()
    def imagine(self) -> None:
        imagine_another(self._sessions, self._roster)

    @intent(whenever=True)
    def back_to_real(self) -> None:
        return_to_real(self.session)

    def keep(self) -> Data:
        return {"box": self._box or None}

    def resume(self, kept: Kept) -> None:
        kept = kept if kept.has("box") else kept.part_or_empty("editor")  # where version 1.1 had it
        self._box = kept.one_of("box", _BOXES) if kept.has("box") else ""
