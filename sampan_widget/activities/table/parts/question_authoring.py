"""For a teacher: the position on the table becomes a question, and a move is marked to be asked for."""

from ....engine.errors import LearnerError
from ....engine.position import Position
from ....scene.play import Sight
from ....scene.status import interrupt
from ....scene.types import Scene
from ....words.teaching import question_authoring as words
from ....words.teaching.question_authoring import LABELS
from ...controls import button
from ...intents import intent
from ...keeping.reading import Data, Kept
from ..options import Options
from ..overlays.consent import Deed
from ..overlays.editor import Editor
from ..overlays.question_draft import QuestionDraft, refuse_if_over
from ..overlays.stack import Overlays, Question
from ..session import GameSession, OnTable
from .part import Menus, OverlayPart


class QuestionAuthoring(OverlayPart):
    def __init__(self, on_table: OnTable, overlays: Overlays, options: Options) -> None:
        super().__init__(on_table, overlays)
        self._options = options

    def add_to(self, scene: Scene, sight: Sight) -> None:
        here = self.session.game.here
        if here.ask and not self._options.simple:
            main = all(node.parent and node.parent.children[0] is node for node in here.line())
            scene["notes"].append({"text": words.MARKED() if main else words.MARKED_ASIDE()})

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        here = self.session.game.here
        mark = button(LABELS["mark"], self.mark_move, tip=LABELS["mark_tip"])
        menus.class_menu.append(button(LABELS["make"], self.make_question, disabled=False))
        menus.class_menu.append(mark | {"pressed": here.ask, "disabled": here.parent is None})

    def _position(self) -> Position | None:
        return None if self.session.game.has_stand_ins else self.session.game.position

    @intent(whenever=True)
    def make_question(self) -> None:
        session = self.session
        if (position := self._position()) is None:
            raise LearnerError(words.UNKNOWN_CARDS())
        refuse_if_over(position)
        session.pause()
        face_up = session.sight().face_up
        face_down = position.stock or any(
            hand and seat not in face_up for seat, hand in enumerate(position.hands)
        )
        if face_down and not session.secrecy.shares_screen:
            self._warn()
        else:
            self._with_consent(words.ASK_MAKE(), self._open_draft)

    def _warn(self) -> None:
        self._overlays.open(HiddenCardsWarning(self.session, self._overlays, self._open_draft))

    def _open_draft(self) -> None:
        self._overlays.open(QuestionDraft(self._overlays, self._options, self._position))

    @intent()
    def mark_move(self) -> None:
        self.session.toggle_ask()

    def keep(self) -> Data:
        draft, warned = self._overlays.find(QuestionDraft), self._overlays.find(HiddenCardsWarning)
        return {"making": {"draft": draft and draft.keep(), "warned": bool(warned)}}

    def resume(self, kept: Kept) -> None:
        kept = kept.part_or_empty("making")
        if kept.flag("warned"):
            self._warn()
        if kept.has("draft"):
            editor = self._overlays.find(Editor)
            draft = QuestionDraft(
                self._overlays, self._options, editor.position if editor else self._position
            )
            draft.resume(kept.part("draft"))
            self._overlays.open(draft)


class HiddenCardsWarning(Question):
    def __init__(self, session: GameSession, overlays: Overlays, open_draft: Deed) -> None:
        self._session, self._overlays, self._open_draft = session, overlays, open_draft
        self._asked_at = session.game.here

    def is_current(self) -> bool:
        return self._session.game.here is self._asked_at and not self._session.secrecy.shares_screen

    def add_to(self, scene: Scene) -> None:
        interrupt(scene, words.WOULD_SHOW())
        scene["actions"] = [
            button(LABELS["show_and_make"], self.show_and_make, deliberate=True),
            button(LABELS["not_now"], self.close_draft, primary=True),
        ]

    @intent()
    def show_and_make(self) -> None:
        self._open_draft()

    @intent(whenever=True)
    def close_draft(self) -> None:
        self._overlays.close(self)
