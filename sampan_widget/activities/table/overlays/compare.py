"""Compare, from the New game screen. It follows the rules, the players and the pack of the next deal."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ....engine.dealing import Deal
from ....scene.types import Scene
from ....words.buttons import LABELS
from ...controls import button, timer
from ...intents import intent
from .new_game import NewGame
from .stack import Overlays, Panel

if TYPE_CHECKING:
    from ....thinking.simulation.comparison import Comparison


class Compare(Panel):
    name = "compare"

    def __init__(self, overlays: Overlays, subject: Callable[[], Deal]) -> None:
        self._overlays, self._subject = overlays, subject
        self._latest: Comparison | None = None

    def is_current(self) -> bool:
        return self._overlays.find(NewGame) is not None

    def add_to(self, scene: Scene) -> None:
        from ....scene.comparison import figures_of

        close = button(LABELS["close_rules"], self.close_compare, primary=True, key="Escape")
        scene["figures"] = figures_of(comparison := self._comparison(), close)
        if not comparison.done:
            scene["timer"] = timer(self.compare_more, 0)

    @intent(whenever=True)
    def compare_more(self) -> None:
        self._latest = self._comparison()
        try:
            self._latest.play_on()
        except Exception:  # a changed game has failed, and the table must show why
            self._latest = None
            self.close_compare()
            raise

    @intent(whenever=True)
    def close_compare(self) -> None:
        self._overlays.close(self)

    def _comparison(self) -> "Comparison":
        from ....thinking.simulation.comparison import Comparison

        subject = self._subject()
        return self._latest if self._latest and self._latest.deal == subject else Comparison(subject)
