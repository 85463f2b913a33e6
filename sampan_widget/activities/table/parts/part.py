"""What a part of the table can do."""

from collections.abc import Iterable
from typing import NamedTuple

from ....scene.play import Sight
from ....scene.types import Control, Reply, Scene
from ...keeping.reading import Data, Kept
from ..overlays.consent import Consent, Deed
from ..overlays.stack import Overlays
from ..session import GameSession, OnTable


class Menus(NamedTuple):
    game_menu: list[Control]
    class_menu: list[Control]
    explore_menu: list[Control]


class Part:
    def __init__(self, on_table: OnTable) -> None:
        self._on_table = on_table

    @property
    def session(self) -> GameSession:
        return self._on_table.current

    def add_to(self, scene: Scene, sight: Sight) -> None:
        """Add what shows at every table."""

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        """Add what a beginner's table leaves out."""

    def parts(self) -> Iterable[object]:
        """The objects whose intents it offers."""
        return (self,)

    def settle(self) -> None:
        """Draw the consequences of a change, before it is shown."""

    def keep(self) -> Data:
        """Its own keys of the table's kept data."""
        return {}

    def resume(self, kept: Kept) -> None:
        """Take back what `keep` gave."""


class OverlayPart(Part):
    """A part that may lay something over the felt."""

    def __init__(self, on_table: OnTable, overlays: Overlays) -> None:
        super().__init__(on_table)
        self._overlays = overlays

    def _with_consent(self, question: str, deed: Deed) -> Reply | None:
        """Do it at once, unless several people have cards to hide."""
        if not self.session.secrecy.shares_screen or self.session.outcome:
            return deed()
        self.session.secrecy.cover()
        self._overlays.open(Consent(self.session, self._overlays, question, deed))
        return None
