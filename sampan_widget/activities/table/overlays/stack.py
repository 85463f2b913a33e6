"""What covers the felt. Only the top overlay draws and takes intents, and only its own timer runs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar, TypeVar

from ....scene.types import Scene
from ...keeping.reading import Kept

_RELEASED_ORDER = ["compare", "rules", "question", "send", "deal_steps", "editor", "recorder", "draft"]
"""From the bottom up, for kept data that gives no order."""
_LATER = ["new_game", "open", "what_if"]


class Overlay:
    name: ClassVar[str]

    def parts(self) -> Iterable[object]:
        """The objects whose intents it takes."""
        return (self,)

    def is_current(self) -> bool:
        """Once this is false, it closes."""
        return True


class Screen(Overlay, ABC):
    """It takes the place of the whole table, as the editor does."""

    @abstractmethod
    def draw(self) -> Scene: ...

    @abstractmethod
    def situation(self) -> object: ...


class Panel(Overlay, ABC):
    """It lies on the table, as the rule card does."""

    leaves_buttons = True
    """Whether the buttons round the felt still work."""

    @abstractmethod
    def add_to(self, scene: Scene) -> None: ...


class Question(Panel):
    """It must be seen, so it clears the table; and to open anything else is to say no."""

    name = "question"


_Kind = TypeVar("_Kind", bound=Overlay)


class Overlays:
    def __init__(self) -> None:
        self._stack: list[Screen | Panel] = []

    @property
    def top(self) -> Screen | Panel | None:
        return self._stack[-1] if self._stack else None

    @property
    def _screen(self) -> Screen | None:
        """The uppermost, on which any panel above it lies."""
        return next((each for each in reversed(self._stack) if isinstance(each, Screen)), None)

    def find(self, kind: type[_Kind]) -> _Kind | None:
        return next((each for each in self._stack if isinstance(each, kind)), None)

    def open(self, overlay: Screen | Panel) -> None:
        self._close(lambda each: each.name == overlay.name or isinstance(each, Question))
        self._stack = [overlay] if isinstance(overlay, Question) else [*self._stack, overlay]

    def close(self, overlay: Overlay) -> None:
        self._close(lambda each: each is overlay)

    def uncover_game(self) -> None:
        """For a new game, or a move from a cell. A card that is being read stays."""
        self._close(lambda each: isinstance(each, Screen | Question))

    def settle(self) -> None:
        self._close(lambda each: not each.is_current())

    def _close(self, is_done: Callable[[Overlay], bool]) -> None:
        self._stack = [each for each in self._stack if not is_done(each)]

    def draw(self, table: Callable[[], Scene]) -> Scene:
        if isinstance(top := self.top, Screen):
            return top.draw()
        scene = self._screen.draw() if self._screen else table()
        if top:
            scene.pop("timer", None)
            top.add_to(scene)
        if isinstance(top, Question):
            scene["confirming"] = True
        return scene

    def parts(self, table: Iterable[object]) -> Iterable[object]:
        if not (top := self.top):
            return table
        table = self._screen.parts() if self._screen else table
        return *top.parts(), *(table if isinstance(top, Panel) and top.leaves_buttons else ())

    def keep(self) -> list[str] | None:
        """Only their order. Each is kept by the part that opens it."""
        return [each.name for each in self._stack] if len(self._stack) > 1 else None

    def resume(self, kept: Kept) -> None:
        order = kept.each("overlays", str, len(_RELEASED_ORDER)) if kept.has("overlays") else []
        self._stack.sort(key=lambda each: [*order, *_LATER, *_RELEASED_ORDER].index(each.name))
