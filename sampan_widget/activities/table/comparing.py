"""Compare, in the Game menu. It follows the rules, the players and the pack of the next deal."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...engine.dealing import Deal
from ...scene.types import Control, Scene, Timer

if TYPE_CHECKING:
    from ...thinking.comparison import Comparison


class Comparing:
    def __init__(self, subject: Callable[[], Deal]) -> None:
        self.showing, self._subject = False, subject
        self._latest: Comparison | None = None

    @property
    def unfinished(self) -> bool:
        return self.showing and not self._comparison().done

    def add_to(self, scene: Scene, close: Control, play_on: Timer) -> None:
        if self.showing:
            from ...scene.comparison import figures_of

            scene["figures"] = figures_of(self._comparison(), close)
            scene.pop("timer", None)  # nothing happens behind it
            if self.unfinished:
                scene["timer"] = play_on

    def play_on(self) -> None:
        if self.showing:
            self._latest = self._comparison()
            try:
                self._latest.play_on()
            except Exception:  # a changed game has failed, and the table must show why
                self.showing, self._latest = False, None
                raise

    def _comparison(self) -> "Comparison":
        from ...thinking.comparison import Comparison

        subject = self._subject()
        return self._latest if self._latest and self._latest.deal == subject else Comparison(subject)
