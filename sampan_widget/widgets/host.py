"""What the parts of a table share."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from ..engine.rules import Variant
from ..scene.play import Sight
from ..scene.types import Scene
from ..words.packs import fits_german_pack
from .sitting import Sitting

_MOST_KEPT = 20


class Mode(Protocol):
    """Something that takes the felt over for a while: the editor, or the start of a hand."""

    def draw(self) -> Scene: ...

    def moment(self) -> object: ...


class Host:
    def __init__(self, sitting: Sitting, reply: Callable[..., None], hints: bool, pack: str) -> None:
        self.sitting, self.reply, self.hints, self.pack = sitting, reply, hints, pack
        self.asking = False
        self.mode: Mode | None = None
        self.earlier: deque[Sitting] = deque()

    def sight(self) -> Sight:
        pack = self.pack_for(self.sitting.game.start.variant)
        return self.sitting.sight(pack, hints=self.hints, asking=self.asking)

    def pack_for(self, variant: Variant) -> str:
        """The chosen faces, unless the German pack lacks this game's cards."""
        return "french" if self.pack == "german" and not fits_german_pack(variant) else self.pack

    def keep(self, sitting: Sitting) -> None:
        """Copies made before a delete are counted apart, so that they never push a game out."""
        self.earlier.append(sitting)
        alike = [each for each in self.earlier if each.is_copy == sitting.is_copy]
        if len(alike) > _MOST_KEPT:
            self.earlier.remove(alike[0])

    def sit_down(self, sitting: Sitting) -> None:
        """Start another game, and keep the last one to return to."""
        self.sitting.hold()
        self.keep(self.sitting)
        self.sitting, self.mode = sitting, None
