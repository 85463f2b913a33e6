"""The rule card, which any table can show."""

from ..engine.rules import Variant
from ..scene.types import Scene
from ..words.buttons import LABELS
from .controls import button
from .intents import intent


class ReadingRules:
    def __init__(self, reading: bool = False) -> None:
        self.reading = reading

    def add_to(self, scene: Scene, variant: Variant) -> None:
        scene["controls"].append(button(LABELS["rules"], self.rules, icon="rules"))
        if self.reading:
            from ..scene.rule_card import rule_card_of

            close = button(LABELS["close_rules"], self.close_rules, primary=True, key="Escape")
            scene["rule_card"] = rule_card_of(variant, scene["faces"], close)
            scene.pop("timer", None)  # nothing happens behind it

    @intent(whenever=True)
    def rules(self) -> None:
        self.reading = True

    @intent(whenever=True)
    def close_rules(self) -> None:
        self.reading = False
