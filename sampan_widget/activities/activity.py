"""What every activity can do.

Whatever has state to keep has two methods. `keep()` gives it as plain data, and `resume(kept)` puts it back
into a newly made object. An activity's are `_keep` and `_resume`, because `keep` and `restored` wrap them.
"""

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
    def _keep(self) -> Data: ...

    @abstractmethod
    def _fresh(self, kept: Kept) -> Self:
        """Another from the same cell, to resume. Of `kept`, it reads only what it must have to be made."""

    @abstractmethod
    def _resume(self, kept: Kept) -> None: ...

    def parts(self) -> Iterable[object]:
        """The objects whose intents may be reached now."""
        return (self,)

    def settle(self) -> None:  # noqa: B027 (most have nothing to do)
        """Draw the consequences of a change, before it is shown."""

    def keep(self) -> Data:
        """All that has gone on here, as plain data. It holds no card that the viewer may not see."""
        return {"kept": VERSION, "kind": self.kind, **self._keep()}

    def restored(self, data: object) -> Self:
        """An activity from the same cell, as it was when `data` was kept. This one is left as it is."""
        kept = Kept.opened(data, self.kind)
        activity = self._fresh(kept)
        activity._resume(kept)
        activity.settle()
        return activity
