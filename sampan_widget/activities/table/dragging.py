"""A hand that drags on: the table says why, and offers to call it."""

from ...engine.cards import PICKUP
from ...scene.play import Sight
from ...scene.types import Control, Scene
from ...thinking.dragging import drags, leads_are_made, unmatchable_card, why_it_circles
from ...words import calling as words
from ...words.dragging import holds_them_all
from ...words.playing import ASK_CALL
from ..controls import button
from ..intents import intent
from .room import Room
from .say_so import SaySo


class Dragging:
    def __init__(self, room: Room, say_so: SaySo) -> None:
        self._room, self._say_so = room, say_so

    def add_to(self, scene: Scene, sight: Sight) -> None:
        room, outcome = self._room, self._room.contest.outcome
        if outcome and room.contest.is_called:
            scene["banner"] = words.headline(sight.public, outcome, sight.you)
            scene["status"] = words.result(sight.public, outcome, sight.you)
            scene["actions"].append(button(words.PLAY_ON, self.play_on))
            for seat in scene["seats"]:
                seat["turn"] = False
        elif not outcome and drags(room.game.here):
            why = why_it_circles(room.game.here, sight.you, sight.faces)
            leading = leads_are_made(room.game.here)
            scene["notes"].append({"text": words.dragging(why, easing=leading and room.clock.eases_off)})
            you = sight.you if leading and sight.you in sight.face_up and not sight.asking else None
            if you is not None and (card := unmatchable_card(room.game.here, you)):
                scene["notes"].append({"text": holds_them_all(sight.public.variant, card, sight.faces)})
            scene["notes"].append({"text": words.offer(sight.public.variant), "control": self._call_button()})

    def controls(self) -> list[Control]:
        return [self._call_button()] if self._can_circle() else []

    def _call_button(self) -> Control:
        return button(words.CALL, self.call, disabled=bool(self._room.contest.outcome))

    def _can_circle(self) -> bool:
        return PICKUP in self._room.game.start.variant.actions()

    @intent(whenever=True)
    def call(self) -> None:
        if self._can_circle() and not self._room.contest.outcome:
            self._say_so.ask(ASK_CALL, self._room.contest.call)

    @intent()
    def play_on(self) -> None:
        self._room.contest.play_on()
        self._room.clock.release()
