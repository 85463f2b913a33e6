"""How a table shows whichever game is on it."""

from typing import Literal, cast, get_args

from ...engine.rules import Variant
from ...words.faces import FACES, faces_for
from ..keeping.reading import Data, Kept

Purpose = Literal["", "play", "analysis", "review"]


class Options:
    def __init__(self, *, hints: bool, faces: str, simple: bool | None = None, purpose: Purpose = "") -> None:
        self.purpose = purpose
        """It decides which buttons a simple table has."""
        self.simple = simple
        """Only a beginner's controls show. It is `None` at a table that always has them all."""
        self.hints, self.faces = hints, faces
        self.asking = False
        """The class is asked at each position, so the answer is held back until it is revealed."""

    def show_hints(self, hints: bool) -> None:
        self.hints = hints

    def ask_the_class(self, asking: bool) -> None:
        self.asking = asking

    def toggle_simple(self) -> None:
        self.simple = None if self.simple is None else not self.simple

    def choose_faces(self, faces: str) -> None:
        self.faces = faces

    def faces_for(self, variant: Variant) -> str:
        """The chosen faces, unless the German pack lacks this game's cards."""
        return faces_for(variant, self.faces)

    def keep(self) -> Data:
        shown = {"hints": self.hints, "faces": self.faces, "asking": self.asking, "simple": self.simple}
        return shown | {"purpose": self.purpose}

    def resume(self, kept: Kept) -> None:
        self.hints, self.faces, self.asking = (
            kept.flag("hints"),
            kept.one_of("faces", FACES),
            kept.flag("asking"),
        )
        self.simple = kept.flag("simple") if kept.has("simple") else None
        self.purpose = cast(Purpose, kept.one_of("purpose", get_args(Purpose))) if kept.has("purpose") else ""
