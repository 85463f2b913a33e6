"""The show of hands at a table, while the class is being asked."""

from collections.abc import Iterable

from ....scene.play import Sight
from ....scene.types import Scene
from ....teaching.class_choices import Choice, moves_to_choose, twins_to_choose
from ...intents import intent
from ...keeping.reading import Data, Kept
from ...show_of_hands import ShowOfHands
from ..options import Options
from ..session import OnTable
from .part import Part


class Polling(Part):
    def __init__(self, on_table: OnTable, options: Options) -> None:
        super().__init__(on_table)
        self._options, self._hands = options, ShowOfHands()

    def parts(self) -> Iterable[object]:
        return self, self._hands

    def add_to(self, scene: Scene, sight: Sight) -> None:
        session = self.session
        # Those who share a screen keep their cards from the class.
        is_asked = self._options.asking and not (session.outcome or session.secrecy.shares_screen)
        # A reason would speak of a record's stand-ins as facts.
        if is_asked and not session.game.has_stand_ins and (choices := _choices(scene, sight)):
            self._hands.add_to(scene, choices, revealed=not sight.asking, hide=self.count_again)

    @intent()
    def count_again(self) -> None:
        self.session.secrecy.reveal(False)

    def keep(self) -> Data:
        return {"show_of_hands": self._hands.keep()}

    def resume(self, kept: Kept) -> None:
        self._hands.resume(kept)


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
