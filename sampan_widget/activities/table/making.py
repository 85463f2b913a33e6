"""For a teacher: the position on the table or in the editor becomes a question, and a move is marked."""

from collections.abc import Iterable

from ...engine.errors import LearnerError
from ...engine.position import Position
from ...engine.rules import GAMES
from ...scene.types import Control, Reply, Scene
from ...teaching.question_set import Entry, QuestionSet
from ...words import making as words
from ...words.making import LABELS
from ..controls import button
from ..draft import Draft
from ..intents import intent
from ..keeping.reading import Data, Kept, require
from .editor import Editor
from .room import Room
from .say_so import SaySo


class Making:
    """While a draft is open, it lies over the table or the editor, which wait beneath it."""

    def __init__(self, room: Room, say_so: SaySo) -> None:
        self._room, self._say_so = room, say_so
        self.draft: Draft | None = None
        self._added: Entry | None = None
        self._warned_at: object = None

    @property
    def is_asking(self) -> bool:
        return self._warned_at is not None

    def _position(self) -> Position | None:
        """The one that a question could be made of."""
        if isinstance(mode := self._room.mode, Editor):
            return mode.position
        return None if mode or self._room.game.has_stand_ins else self._room.game.position

    def make_control(self) -> Control:
        return button(
            LABELS["make"], self.make_question, disabled=bool(self._room.mode and not self._position())
        )

    def mark_control(self) -> Control:
        here = self._room.game.here
        mark = button(LABELS["mark"], self.mark_move, tip=LABELS["mark_tip"])
        return mark | {"pressed": here.ask, "disabled": here.parent is None}

    def add_to_mode(self, scene: Scene) -> Scene:
        if isinstance(self._room.mode, Editor):
            scene["controls"].append(self.make_control())
        return scene

    def add_to(self, scene: Scene) -> None:
        here = self._room.game.here
        if here.ask and not self._room.options.simple:
            main = all(node.parent and node.parent.children[0] is node for node in here.line())
            scene["notes"].append({"text": words.MARKED if main else words.MARKED_ASIDE})
        if self._warned_at is here:
            scene.update({"status": words.WOULD_SHOW, "said": "", "tone": "plain"})
            scene["actions"] = [
                button(LABELS["show_and_make"], self.show_and_make, deliberate=True),
                button(LABELS["not_now"], self.close_draft, primary=True),
            ]
            scene.pop("timer", None)

    def draw(self, draft: Draft) -> Scene:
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
            scene.update({"status": words.ADDED, "tone": "good"})
        return scene

    def parts(self) -> Iterable[object]:
        return self, *(self.draft.parts() if self.draft else ())

    def settle(self) -> None:
        """A cell may have changed the game, and leave to see one position is not leave to see the next."""
        if self.draft and self.draft.entry.position != self._position():
            self.draft = None
        if self._room.mode or self._warned_at is not self._room.game.here or self._room.secrecy.shares_screen:
            self._warned_at = None

    @intent(whenever=True)
    def make_question(self) -> None:
        room, position = self._room, self._position()
        if position is None and not room.mode:
            raise LearnerError(words.UNKNOWN_CARDS)
        if position is None or self.draft:
            return
        if position.outcome:
            Entry(position).to_question()  # which says why not
        room.clock.hold()
        face_down = any(hand and seat not in room.sight().face_up for seat, hand in enumerate(position.hands))
        if room.mode or not (face_down or position.stock or room.secrecy.shares_screen):
            self._open()
        elif room.secrecy.shares_screen:
            self._say_so.ask(words.ASK_MAKE, self._open)
        else:
            self._warned_at = room.game.here

    @intent()
    def show_and_make(self) -> None:
        if self._warned_at is self._room.game.here:
            self._open()

    def _open(self) -> None:
        if position := self._position():
            self.draft = Draft(Entry(position), self._room.options.faces_for(position.variant))
        self._added = self._warned_at = None

    @intent(whenever=True)
    def close_draft(self) -> None:
        self.draft = self._warned_at = None

    @intent()
    def add_to_set(self) -> Reply | None:
        if not (self.draft and self.draft.fits) or self.draft.entry == self._added:
            return None
        text, self._added = _written(self.draft.entry), self.draft.entry
        return {"type": "for_the_set", "text": text}

    @intent()
    def copy_question(self) -> Reply | None:
        return {"type": "parcel", "text": _written(self.draft.entry)} if self.draft else None

    @intent()
    def mark_move(self) -> None:
        if (here := self._room.game.here).parent:
            self._room.clock.hold()
            self._room.game.mark_to_ask(here, not here.ask)

    def keep(self) -> Data:
        """The cards are not here: they are the table's or the editor's."""
        draft = self.draft.keep() | {"added": self.draft.entry == self._added} if self.draft else None
        return {"draft": draft, "warned": self._warned_at is not None}

    def resume(self, kept: Kept) -> None:
        self._warned_at = self._room.game.here if kept.flag("warned") else None
        if kept.has("draft"):
            self._open()
            require(self.draft)
            assert self.draft
            self.draft.resume(kept.part("draft"))
            self._added = self.draft.entry if kept.part("draft").flag("added") else None


def _written(entry: Entry) -> str:
    """Text only names a game, and a pupil's page has none but ours."""
    if type(entry.position.variant) not in GAMES.values():
        raise LearnerError(words.OWN_GAME)
    return str(QuestionSet(entries=(entry,)))
