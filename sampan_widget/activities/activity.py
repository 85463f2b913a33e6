"""What every activity can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Self

from ..scene.types import Scene
from .keeping.reading import VERSION, Data, Kept


class Activity(ABC):
    kind: ClassVar[str]
    """Its name in kept data."""

    @abstractmethod
    def draw(self) -> Scene:
        """What the viewer sees now. Drawing changes nothing."""

    @abstractmethod
    def situation(self) -> object:
        """Something that changes whenever a click made earlier would no longer mean the same."""

    @abstractmethod
    def _state(self) -> Data: ...

    @abstractmethod
    def _from_state(self, kept: Kept) -> Self: ...

    def parts(self) -> Iterable[object]:
        """The objects whose intents may be reached now."""
        return (self,)

    def settle(self) -> None:  # noqa: B027 (most have nothing to do)
        """Draw the consequences of a change, before it is shown."""

    def keep(self) -> Data:
        """All that has gone on here, as plain data. It holds no card that the viewer may not see."""
        return {"kept": VERSION, "kind": self.kind, **self._state()}

    def restored(self, data: object) -> Self:
        """An activity from the same cell, as it was when `data` was kept. This one is left as it is."""
        activity = self._from_state(Kept.opened(data, self.kind))
        activity.settle()
        return activity
