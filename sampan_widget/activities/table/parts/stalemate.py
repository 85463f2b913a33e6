"""A hand that drags on: the table says why, and offers to call it."""

from ....engine.cards import PICKUP
from ....scene.play import Sight
from ....scene.types import Control, Scene
from ....thinking.bots.stalemate import is_stalemate, leads_are_made, unmatchable_card, why_it_circles
from ....words.table import calling as words
from ....words.table.playing import ASK_CALL
from ....words.table.stalemate import holds_them_all
from ...controls import button
from ...intents import intent
from .part import Menus, OverlayPart


class Stalemate(OverlayPart):
    def add_to(self, scene: Scene, sight: Sight) -> None:
        session, outcome = self.session, self.session.outcome
        if outcome and session.is_called:
            scene["banner"] = words.headline(sight.public, outcome, sight.you)
            scene["status"] = words.result(sight.public, outcome, sight.you)
            scene["actions"].append(button(words.PLAY_ON(), self.play_on))
            for seat in scene["seats"]:
                seat["turn"] = False
        elif not outcome and is_stalemate(session.game.here):
            why = why_it_circles(session.game.here, sight.you, sight.faces)
            leading = leads_are_made(session.game.here)
            scene["notes"].append(
                {"text": words.stalemate_note(why, lenient=leading and session.bots.has_lenient_bot)}
            )
            you = sight.you if leading and sight.you in sight.face_up and not sight.asking else None
            if you is not None and (card := unmatchable_card(session.game.here, you)):
                scene["notes"].append({"text": holds_them_all(sight.public.variant, card, sight.faces)})
            scene["notes"].append({"text": words.offer(sight.public.variant), "control": self._call_button()})

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        if self._can_circle():
            menus.game_menu.append(self._call_button())

    def _call_button(self) -> Control:
        return button(words.CALL(), self.call, disabled=bool(self.session.outcome))

    def _can_circle(self) -> bool:
        return PICKUP in self.session.game.start.variant.actions()

    @intent(whenever=True)
    def call(self) -> None:
        if self._can_circle() and not self.session.outcome:
            self._with_consent(ASK_CALL(), self.session.call)

    @intent()
    def play_on(self) -> None:
        self.session.take_back_call()
        self.session.carry_on()
