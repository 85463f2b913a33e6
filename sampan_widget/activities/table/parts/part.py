"""What a part of the table can do."""

from collections.abc import Iterable
from typing import NamedTuple

from ....scene.play import Sight
from ....scene.types import Control, Scene
from ...keeping.reading import Data, Kept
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
