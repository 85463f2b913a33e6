"""Stepping through the start of a hand."""

from ..engine.seating import Seating
from ..scene.controls import BACK_KEYS, STEP_KEYS, button
from ..scene.opening import opening_scenes
from ..scene.types import Scene
from ..words.opening import LABELS
from ..words.play import LABELS as TABLE_LABELS
from .host import Host

_BEATS = 4
"""A step has a sentence to read, so it lasts longer than a move."""


class Opening:
    def __init__(self, host: Host, seating: Seating) -> None:
        you = host.sitting.you
        name = None if you is None else seating.deal.players[you]
        self.host = host
        self.scenes = opening_scenes(seating, host.pack_for(seating.deal.variant), name)
        self.step = 0
        self.autoplay = False

    def moment(self) -> object:
        return self, self.step

    def draw(self) -> Scene:
        play = "pause" if self.autoplay else "play"
        scene = self.scenes[self.step].copy()
        scene["controls"] = [
            button(TABLE_LABELS["back"], "back", icon="back", key=BACK_KEYS, disabled=not self.step),
            button(TABLE_LABELS["step"], "step", icon="step", key=STEP_KEYS, primary=True),
            button(TABLE_LABELS[play], "autoplay", icon=play),
            button(LABELS["skip"], "skip"),
        ]
        scene["speed"] = True
        if self.autoplay:
            scene["timer"] = {"intent": {"type": "step"}, "beats": _BEATS}
        return scene

    def _on_back(self) -> None:
        self.step, self.autoplay = max(0, self.step - 1), False

    def _on_step(self) -> None:
        if self.step + 1 < len(self.scenes):
            self.step += 1
        else:
            self._on_skip()

    def _on_autoplay(self) -> None:
        self.autoplay = not self.autoplay

    def _on_skip(self) -> None:
        self.host.mode = None
