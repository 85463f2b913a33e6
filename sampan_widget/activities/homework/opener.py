"""The page that opens what was sent, and then stands aside for it."""

from collections.abc import Iterable
from typing import Self

from ...engine.errors import LearnerError
from ...scene.packs import seatless_scene, tray
from ...scene.types import Control, Reply, Scene
from ...words.buttons import LABELS
from ...words.table import sending as words
from ..activity import Activity
from ..controls import entry, field, folded, more_menu, upload, uploaded
from ..intents import find_handler, intent
from ..keeping.reading import Data, Kept, refusing
from ..links.code import LONGEST_PASTE, find_code, read_code
from ..links.to_activity import activity_for, code_for

_PICTURE = ("QH", "8S", "KC")


class OpenerActivity(Activity):
    kind = "opener"

    def __init__(self) -> None:
        self.opened: Activity | None = None
        self._code = self._problem = ""
        self._earlier: dict[str, Activity] = {}  # a notebook has no store in which to keep each link's work

    def parts(self) -> Iterable[object]:
        return self, *(self.opened.parts() if self.opened else ())

    def settle(self) -> None:
        if self.opened:
            self.opened.settle()

    def situation(self) -> object:
        return self._code, self.opened and self.opened.situation()

    def draw(self) -> Scene:
        controls: list[Control] = [
            field(words.PASTE(), entry(self.open_pasted), LABELS["open"], lines=True),
            upload(LABELS["upload"], entry(self.open_file)),
        ]
        if not self.opened:
            scene = seatless_scene(
                words.TITLE(), [tray(words.OPENS_HERE(), _PICTURE)], self._problem or words.WAITING()
            )
            scene["tone"] = "bad" if self._problem else "plain"
            scene["menus"] = [{"label": words.TITLE(), "controls": controls, "open": True}]
            return scene
        scene = self.opened.draw()
        menus = scene.get("menus") or [more_menu()]
        if len(menus) == 1:  # a second button would take the question's room
            menus[0]["controls"] += folded(words.ANOTHER(), controls)
        else:
            menus.append({"label": words.ANOTHER(), "controls": controls})
        scene["menus"] = menus
        if "log" in scene:
            scene["log"]["edition"] = self._edition(scene["log"]["edition"])
        return scene

    def _edition(self, own: str) -> str:
        """So that the page does not take one link's moves for another's."""
        return f"{self._code[:20]} {own}"

    @intent(quiet=True)
    def lines(self) -> Reply | None:
        handler = find_handler(self.opened.parts(), "lines") if self.opened else None
        reply = handler() if handler else None
        if reply and reply["type"] == "lines":
            reply["edition"] = self._edition(reply["edition"])
        return reply

    @intent(whenever=True)
    def follow_link(self, value: str) -> None:
        """What is in the page's address now, if anything. A fault stays on show."""
        self.opened, self._code, self._problem = None, "", ""
        try:
            if value:
                self._open(find_code(value))
        except LearnerError as error:
            self._problem = str(error)

    @intent(whenever=True)
    def open_pasted(self, value: str) -> None:
        self._open(code_for(value))

    @intent(whenever=True)
    def open_file(self, value: str) -> None:
        self._open(code_for(uploaded(value)))

    def _open(self, code: str) -> None:
        self.opened = self._earlier[code] = self._earlier.get(code) or activity_for(read_code(code))
        self._code, self._problem = code, ""

    def _keep(self) -> Data:
        """What was opened keeps its own keys, by which the page rescues a game."""
        own = self.opened.keep() if self.opened else {}
        return own | {"kind": self.kind, "sent": self._code, "problem": self._problem}

    def _fresh(self, kept: Kept) -> Self:
        opener = type(self)()
        opener._earlier = dict(self._earlier)
        return opener

    def _resume(self, kept: Kept) -> None:
        self._problem = kept.text("problem")
        if code := kept.text("sent", LONGEST_PASTE):
            with refusing(LearnerError):
                fresh = activity_for(read_code(code))
            self.opened = self._earlier[code] = fresh.restored(kept.data | {"kind": fresh.kind})
            self._code = code
