"""Sending what is on the table."""

from collections.abc import Iterable

from ....engine.notation.record_writer import write_record
from ....scene.play import Sight
from ....scene.types import Scene
from ....words.table import sending as words
from ...controls import button
from ...intents import intent
from ...keeping.reading import Data, Kept
from ...sending import Sending
from ..overlays.stack import Panel
from .part import Menus, OverlayPart


class Sharing(OverlayPart):
    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        menus.class_menu.extend(
            button(words.SEND[kind], self.send.sending(kind), tip=tip, disabled=not self._can_send(kind))
            for kind, tip in words.SEND_TIPS.items()
        )

    def _can_send(self, kind: str) -> bool:
        game = self.session.game
        # A position would give a record's stand-ins as facts.
        able = {"position": not game.has_stand_ins, "game": True, "walkthrough": bool(game.root.children)}
        return able.get(kind, False)

    @intent(whenever=True)
    def send(self, what: str) -> None:
        if self._can_send(what):
            self._with_consent(words.ASK_SEND, lambda: self._open(what))

    def _open(self, what: str) -> None:
        game, faces = self.session.game, self.session.sight().faces
        record = write_record(game, within_limits=True)  # it refuses settings that no text can hold
        sending = Sending()
        if what == "position":
            sending.open("position", f"{game.position}\n", faces)
        else:
            sending.open("game" if what == "game" else "walkthrough", record, faces)
        self._overlays.open(SendCard(sending))

    def keep(self) -> Data:
        card = self._overlays.find(SendCard)
        return {"sending": card and card.sending.keep()}

    def resume(self, kept: Kept) -> None:
        sending = Sending()
        sending.resume(kept)
        if sending.is_open:
            self._overlays.open(SendCard(sending))


class SendCard(Panel):
    name, leaves_buttons = "send", False

    def __init__(self, sending: Sending) -> None:
        self.sending = sending

    def parts(self) -> Iterable[object]:
        return (self.sending,)

    def is_current(self) -> bool:
        return self.sending.is_open

    def add_to(self, scene: Scene) -> None:
        self.sending.add_to(scene)
