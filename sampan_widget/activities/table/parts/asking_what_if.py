"""The What if button, and the way back from a game that was played out."""

from typing import TYPE_CHECKING

from ....engine.errors import LearnerError
from ....engine.game import Game, Node
from ....engine.position import Position
from ....scene.play import Sight
from ....scene.types import Scene
from ....words.advice import what_if as words
from ....words.grammar import dotted, sentences
from ...controls import button
from ...intents import intent
from ...keeping.reading import Data, Kept, refusing
from ..options import Options
from ..overlays.stack import Overlays
from ..roster import Roster
from ..sessions import Sessions
from .part import OverlayPart

if TYPE_CHECKING:
    from ..overlays.what_if import WhatIfScreen


class AskingWhatIf(OverlayPart):
    def __init__(self, sessions: Sessions, overlays: Overlays, options: Options, roster: Roster) -> None:
        super().__init__(sessions, overlays)
        self._sessions, self._options, self._roster = sessions, options, roster
        self._screen: WhatIfScreen | None = None
        self._is_supposed = False  # of the game that is played out, whichever way its hands now lie

    def add_to(self, scene: Scene, sight: Sight) -> None:
        ask = button(
            words.WHAT_IF(), self.what_if, icon="swap", tip=words.WHAT_IF_TIP(), disabled=sight.asking
        )
        scene["controls"].append(ask)
        if self._sessions.real:
            scene["subtitle"] = dotted(words.SUBTITLE(), scene["subtitle"])
            scene["actions"].append(button(words.BACK(), self.end_what_if))
            self._tell_what_is_changed(scene)

    def _tell_what_is_changed(self, scene: Scene) -> None:
        if not self._is_supposed:
            stock = [words.NEW_STOCK()] if self.session.game.start.stock else []
            scene["notes"].append({"text": sentences(words.SWAPPED(), *stock)})
        elif self._options.simple and self._options.purpose == "play":
            # With no log, this one sentence would open a panel, and take the room from the cards.
            scene["subtitle"] = dotted(scene["subtitle"], words.IMAGINED_IN_SHORT())
        else:
            scene["notes"].append({"text": words.IMAGINED()})

    @intent(whenever=True)
    def what_if(self) -> None:
        from ..overlays.what_if import Suppose, Swap

        sight, game = self.session.sight(), self.session.game
        if sight.asking:
            return
        all_open = not game.has_stand_ins and len(sight.face_up) == len(game.start.players)
        if (node := self._subject(sight, all_open=all_open)) is None:
            raise LearnerError(words.COVERED() if self.session.secrecy.shares_screen else words.NO_MOVE_YET())
        seat = node.position.to_act or 0

        def play_out(position: Position) -> None:
            humans = self.session.secrecy.humans if all_open else [seat]
            aside = self._roster.at(Game(position), "page", humans=humans, open_hands=all_open)
            self._is_supposed = not all_open or bool(self._sessions.real and self._is_supposed)
            self._sessions.start_aside(aside)

        self._screen = (Swap if all_open else Suppose)(self._overlays, game, node, sight, play_out)
        self._overlays.open(self._screen)

    def _subject(self, sight: Sight, *, all_open: bool) -> Node | None:
        """This move, if it can be seen and made. Otherwise the last real choice of a hand that is face up."""
        from ....thinking.advice.odds import is_a_choice

        game = self.session.game
        if not game.position.outcome and (all_open or sight.chooser is not None):
            return game.here
        seats = [seat for seat in self.session.secrecy.humans if seat in sight.face_up] or sight.face_up
        earlier = [
            before
            for node in reversed(game.here.line())
            if (before := node.parent) and (seat := before.position.to_act) in seats
            if not (before.standing and seat is not None and before.standing.stand_ins[seat])
        ]
        choices = (node for node in earlier if is_a_choice(node.position.view(node.position.to_act)))
        return next(choices, earlier[0] if earlier else None)

    @intent(whenever=True)
    def end_what_if(self) -> None:
        self._sessions.return_to_real()

    def keep(self) -> Data:
        """On a shared screen it is not kept, since the table comes back covered."""
        screen = self._screen if self._overlays.top is self._screen else None
        return {
            "what_if": screen.keep() if screen and not self.session.secrecy.shares_screen else None,
            "supposed": bool(self._sessions.real and self._is_supposed),
        }

    def resume(self, kept: Kept) -> None:
        self._is_supposed = kept.has("supposed") and kept.flag("supposed")
        if kept.has("what_if"):
            with refusing(LearnerError):
                self.what_if()
            if self._screen:
                self._screen.resume(kept.part("what_if"))
