"""The end of a quiz or a set: the pupil's name, and the code to give to the teacher."""

from ...engine.dealing import checked_seed
from ...engine.errors import LearnerError
from ...scene.types import Reply, Scene
from ...teaching.homework.hand_in import DEVICE_BITS, HandIn, Source, read_body
from ...teaching.homework.marks import Mark
from ...teaching.homework.pupil_names import checked_name
from ...words.teaching import hand_in as words
from ..controls import button, entry, field
from ..intents import intent
from ..keeping.reading import Data, Kept, refusing, require


class HandingIn:
    def __init__(self) -> None:
        self.name = ""
        self.showing = self._renaming = False
        self._last: HandIn | None = None

    @property
    def hand_in(self) -> HandIn | None:
        return self._last and self._last.signed(self.name)

    def finish(self, source: Source, marks: tuple[Mark, ...], earlier_tries: int) -> None:
        # Drawn only now: the static site gives every pupil a copy of one activity.
        device = self._last.device if self._last else checked_seed(None) % 2**DEVICE_BITS
        self._last = HandIn(source, marks, earlier_tries, device)

    def forget_name(self) -> None:
        """The next to sit here may be a brother or a sister."""
        self.name = ""
        self.close_hand_in()

    def add_to(self, scene: Scene) -> None:
        """In place of the felt."""
        if self.name and self.hand_in and not self._renaming:
            scene.update({"ticket": self.hand_in.code, "status": words.GIVE_CODE()})
            copy = button(words.COPY(), self.copy_code, primary=True, copies=True)
            scene["actions"] = [copy, button(words.CHANGE_NAME(), self.rename)]
        else:
            scene.update({"ticket": "", "status": words.ASK_NAME()})
            scene["actions"] = [field(words.YOUR_NAME(), entry(self.sign), words.GET_CODE(), self.name)]
        scene["tone"] = "plain"

    @intent(whenever=True)
    def open_hand_in(self) -> None:
        self.showing = True

    @intent(whenever=True)
    def close_hand_in(self) -> None:
        self.showing = self._renaming = False

    @intent(whenever=True)
    def sign(self, value: str) -> None:
        self.name, self._renaming = checked_name(value), False

    @intent(whenever=True)
    def rename(self) -> None:
        self._renaming = True

    @intent(whenever=True)
    def copy_code(self) -> Reply | None:
        return {"type": "parcel", "text": self.hand_in.code, "fleeting": True} if self.hand_in else None

    def keep(self) -> Data:
        marks = self._last.body() if self._last else ""
        return {"name": self.name, "showing": self.showing, "renaming": self._renaming, "marks": marks}

    def resume(self, kept: Kept) -> None:
        with refusing(LearnerError):
            self.name = kept.text("name") and checked_name(kept.text("name"))
        self.showing, self._renaming = kept.flag("showing"), kept.flag("renaming")
        if letters := kept.text("marks"):
            self._last = read_body(letters)
            require(self._last)
