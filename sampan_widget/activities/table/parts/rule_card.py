"""The Rules button, and the card that it lays on the felt."""

from ....scene.play import Sight
from ....scene.types import Scene
from ....words.buttons import LABELS
from ...controls import button
from ...intents import intent
from ...keeping.reading import Data, Kept
from ..overlays.stack import Overlays, Panel
from ..session import OnTable
from .part import OverlayPart


class Rules(OverlayPart):
    def add_to(self, scene: Scene, sight: Sight) -> None:
        scene["controls"].append(button(LABELS["rules"], self.rules, icon="rules"))

    @intent(whenever=True)
    def rules(self) -> None:
        self._overlays.open(RuleCard(self._on_table, self._overlays))

    def keep(self) -> Data:
        return {"reading": bool(self._overlays.find(RuleCard))}

    def resume(self, kept: Kept) -> None:
        if kept.flag("reading"):
            self.rules()


class RuleCard(Panel):
    name = "rules"

    def __init__(self, on_table: OnTable, overlays: Overlays) -> None:
        self._on_table, self._overlays = on_table, overlays

    def add_to(self, scene: Scene) -> None:
        from ....scene.rule_card import rule_card_of

        close = button(LABELS["close_rules"], self.close_rules, primary=True, key="Escape")
        scene["rule_card"] = rule_card_of(self._on_table.current.game.start.variant, scene["faces"], close)

    @intent(whenever=True)
    def close_rules(self) -> None:
        self._overlays.close(self)
