"""The screen that opens a game: pasted, or from a file."""

from collections.abc import Callable

from ....scene.packs import seatless_scene
from ....scene.types import Scene
from ....words.buttons import LABELS
from ....words.table.new_game import CANCEL
from ...controls import button, entry, field, upload, uploaded
from ...intents import intent
from .stack import Overlays, Screen


class OpenGame(Screen):
    name = "open"

    def __init__(self, overlays: Overlays, use: Callable[[str | bytes], None]) -> None:
        self._overlays, self._use = overlays, use

    def situation(self) -> object:
        return self

    def draw(self) -> Scene:
        scene = seatless_scene(LABELS["open"], [], LABELS["open_status"])
        paste = field(LABELS["paste"], entry(self.paste), LABELS["open"], lines=True)
        controls = [paste, upload(LABELS["upload"], entry(self.upload))]
        scene["menus"] = [{"label": LABELS["open"], "open": True, "controls": controls}]
        scene["switches"] = [button(CANCEL(), self.close_open, key="Escape")]
        return scene

    @intent(whenever=True)
    def upload(self, value: str) -> None:
        self._use(uploaded(value))

    @intent(whenever=True)
    def paste(self, value: str) -> None:
        from ...links.code import game_in_link
        from .editor import position_in_cell

        self._use(game_in_link(value) or position_in_cell(value))

    @intent(whenever=True)
    def close_open(self) -> None:
        self._overlays.close(self)
