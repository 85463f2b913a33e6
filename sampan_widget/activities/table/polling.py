"""The show of hands at a table, while the class is being asked."""

from ...scene.play import Sight
from ...scene.types import Scene
from ...teaching.class_choices import Choice, moves_to_choose, twins_to_choose
from ..intents import intent
from ..show_of_hands import ShowOfHands
from .room import Room


class Polling:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.hands = ShowOfHands()

    def add_to(self, scene: Scene, sight: Sight) -> None:
        room = self._room
        # Those who share a screen keep their cards from the class.
        is_asked = room.options.asking and not (room.contest.outcome or room.secrecy.shares_screen)
        # A reason would speak of a record's stand-ins as facts.
        if is_asked and not room.game.has_stand_ins and (choices := _choices(scene, sight)):
            self.hands.add_to(scene, choices, revealed=not sight.asking, hide=self.count_again)

    @intent()
    def count_again(self) -> None:
        self._room.secrecy.reveal(False)


def _choices(scene: Scene, sight: Sight) -> list[Choice]:
    public = sight.public
    if public.variant.seeks_twin(public):
        return (
            twins_to_choose(sight.face_up, sight.faces) if len(sight.face_up) == len(public.players) else []
        )
    if public.to_act is None or public.to_act not in sight.face_up:
        return []
    cards = [card["card"] for card in scene["seats"][public.to_act]["cards"] or ()]
    return moves_to_choose(sight.face_up[public.to_act], cards, sight.faces)
