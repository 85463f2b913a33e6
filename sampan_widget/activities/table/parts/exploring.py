"""The tree of variations and its comments, and opening one."""

from ....engine.notation.record_writer import write_head
from ....scene.log import log_scene, said
from ....scene.play import Sight
from ....scene.types import Control, Scene
from ....words.buttons import LABELS
from ...controls import button, entry, field, folded
from ...intents import intent
from ...keeping.reading import Data, Kept
from ..cell_inputs import CellInputs
from ..options import Options
from ..overlays.open_game import OpenGame
from ..overlays.stack import Overlays
from ..roster import Roster
from ..sessions import Sessions
from .dealer import Dealer
from .imagining import imagine_another, return_to_real, tell_what_is_real
from .part import Menus, OverlayPart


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
        if self._options.purpose != "review":
            menus.game_menu.append(button(LABELS["open"], self.open_game, tip=LABELS["open_tip"]))
        controls: list[Control] = [
            button(LABELS["promote"], self.promote, disabled=at_start),
            button(LABELS["delete"], self.delete, disabled=at_start),
            field(LABELS["comment"], comment, LABELS["keep_comment"], game.comment, lines=True)
            | {"keeps": True},
        ]
        menus.explore_menu.extend(folded(LABELS["this_move"], controls))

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
    def open_game(self) -> None:
        self.session.secrecy.cover()
        self._overlays.open(OpenGame(self._overlays, self._open))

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
        return {"opening": bool(self._overlays.find(OpenGame))}

    def resume(self, kept: Kept) -> None:
        if kept.flag("opening"):
            self.open_game()
