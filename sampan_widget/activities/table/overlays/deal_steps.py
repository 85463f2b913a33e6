"""Stepping through the start of a hand."""

from ....engine.dealing import Deal
from ....engine.seating import Seating, draw_for_seats
from ....scene.deal_steps import deal_scenes
from ....scene.types import Scene
from ....words.buttons import LABELS as TABLE_LABELS
from ....words.table.start_of_hand import LABELS
from ...controls import BACK_KEYS, STEP_KEYS, button, timer
from ...intents import intent
from ...keeping.cards import keep_deal
from ...keeping.reading import Data, Kept, require
from ..options import Options
from ..session import OnTable
from .stack import Overlays, Screen

_BEATS = 4
"""A step has a sentence to read, so it lasts longer than a move."""


class DealSteps(Screen):
    name = "deal_steps"

    def __init__(
        self,
        on_table: OnTable,
        overlays: Overlays,
        options: Options,
        deal: Deal,
        *,
        janken: bool,
        seated: bool,
    ) -> None:
        """In the middle of a match everyone is `seated` already, and the rules have named the dealer."""
        self._on_table, self._overlays, self._options, self._deal = on_table, overlays, options, deal
        self.seating = (
            Seating(janken, deal.players, (), deal) if seated else draw_for_seats(deal, janken=janken)
        )
        self._step = 0
        self._autoplay = False

    def situation(self) -> object:
        return self, self._step

    def _scenes(self) -> list[Scene]:
        you, deal = self._on_table.current.secrecy.you, self.seating.deal
        name = None if you is None else deal.players[you]
        return deal_scenes(
            self.seating, self._options.faces_for(deal.variant), name, with_seed=not self._options.simple
        )

    def draw(self) -> Scene:
        play, scenes = "pause" if self._autoplay else "play", self._scenes()
        scene = scenes[min(self._step, len(scenes) - 1)]
        scene["controls"] = [
            button(TABLE_LABELS["back"], self.back, icon="back", key=BACK_KEYS, disabled=not self._step),
            button(TABLE_LABELS["step"], self.step, icon="step", key=STEP_KEYS, primary=True),
            button(TABLE_LABELS[play], self.autoplay, icon=play),
            button(LABELS["skip"], self.skip),
        ]
        scene["speed"] = True
        if self._autoplay:
            scene["timer"] = timer(self.step, _BEATS)
        return scene

    @intent(whenever=True)
    def back(self) -> None:
        self._step, self._autoplay = max(0, self._step - 1), False

    @intent()
    def step(self) -> None:
        if self._step + 1 < len(self._scenes()):
            self._step += 1
        else:
            if not self._autoplay:  # whoever is stepping wants to step through the first moves too
                self._on_table.current.pause()
            self.skip()

    @intent(whenever=True)
    def autoplay(self) -> None:
        self._autoplay = not self._autoplay

    @intent()
    def skip(self) -> None:
        self._autoplay = False
        self._overlays.close(self)

    def keep(self) -> Data:
        steps = {"step": self._step, "autoplay": self._autoplay, "left": not self._overlays.find(DealSteps)}
        return {
            "deal": keep_deal(self._deal),
            "janken": self.seating.janken,
            "seated": not self.seating.rounds,
        } | steps

    def resume(self, kept: Kept) -> None:
        require(self.seating.deal == self._on_table.current.game.deal)
        self._step, self._autoplay = kept.below("step", 1000), kept.flag("autoplay")
        if not kept.flag("left"):
            self._overlays.open(self)
