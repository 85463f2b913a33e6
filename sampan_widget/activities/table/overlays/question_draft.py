"""A question that is being made of the position on the table, or of that in the editor."""

from collections.abc import Callable, Iterable

from ....engine.errors import LearnerError
from ....engine.position import Position
from ....engine.rules import GAMES
from ....scene.types import Reply, Scene
from ....teaching.homework.question_set import Entry, QuestionSet
from ....words.teaching import question_authoring as words
from ....words.teaching.question_authoring import LABELS
from ...controls import button
from ...homework.draft import Draft
from ...intents import intent
from ...keeping.reading import Data, Kept, refuse
from ..options import Options
from .stack import Overlays, Screen


def refuse_if_over(position: Position) -> None:
    if position.outcome:
        Entry(position).to_question()  # which says why not


class QuestionDraft(Screen):
    name = "draft"

    def __init__(self, overlays: Overlays, options: Options, beneath: Callable[[], Position | None]) -> None:
        self._overlays, self._beneath, position = overlays, beneath, beneath() or refuse()
        self.draft = Draft(Entry(position), options.faces_for(position.variant))
        self._added: Entry | None = None

    def parts(self) -> Iterable[object]:
        return self, *self.draft.parts()

    def is_current(self) -> bool:
        """A cell may have changed the game, and leave to see one position is not leave to see the next."""
        return self.draft.entry.position == self._beneath()

    def situation(self) -> object:
        return self.draft.situation()

    def draw(self) -> Scene:
        draft = self.draft
        scene, added = draft.draw(), draft.entry == self._added
        if draft.trial:
            return scene
        add = button(LABELS["added" if added else "add"], self.add_to_set, icon="check")
        scene["switches"] = [
            add | {"primary": not added, "disabled": added or not draft.fits},
            button(LABELS["close"], self.close_draft, primary=added),
        ]
        scene["controls"].append(
            button(LABELS["copy"], self.copy_question, copies=True, disabled=not draft.fits)
        )
        if added:
            scene.update({"status": words.ADDED(), "tone": "good"})
        return scene

    @intent(whenever=True)
    def close_draft(self) -> None:
        self._overlays.close(self)

    @intent()
    def add_to_set(self) -> Reply | None:
        if not self.draft.fits or self.draft.entry == self._added:
            return None
        text, self._added = self._text(), self.draft.entry
        return {"type": "for_the_set", "text": text}

    @intent()
    def copy_question(self) -> Reply:
        return {"type": "parcel", "text": self._text()}

    def _text(self) -> str:
        """Text only names a game, and a pupil's page has none but ours."""
        if type(self.draft.entry.position.variant) not in GAMES.values():
            raise LearnerError(words.OWN_GAME())
        return str(QuestionSet(entries=(self.draft.entry,)))

    def keep(self) -> Data:
        """The cards are not here: they are the table's or the editor's."""
        return self.draft.keep() | {"added": self.draft.entry == self._added}

    def resume(self, kept: Kept) -> None:
        self.draft.resume(kept)
        self._added = self.draft.entry if kept.flag("added") else None
