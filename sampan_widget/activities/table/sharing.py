"""Sending what is on the table."""

from ...engine.notation.record_writer import write_record
from ...scene.types import Control
from ...words import sending as words
from ..controls import button
from ..intents import intent
from ..sending import Sending
from .room import Room
from .say_so import SaySo


class Sharing:
    def __init__(self, room: Room, say_so: SaySo) -> None:
        self._room, self._say_so = room, say_so
        self.sending = Sending()

    def controls(self) -> list[Control]:
        return [
            button(words.SEND[kind], self.send.sending(kind), tip=tip, disabled=not self._can_send(kind))
            for kind, tip in words.SEND_TIPS.items()
        ]

    def _can_send(self, kind: str) -> bool:
        game = self._room.game
        # A position would give a record's stand-ins as facts.
        able = {"position": not game.has_stand_ins, "game": True, "walkthrough": bool(game.root.children)}
        return able.get(kind, False)

    @intent(whenever=True)
    def send(self, what: str) -> None:
        if self._can_send(what):
            self._say_so.ask(words.ASK_SEND, lambda: self._open(what))

    def _open(self, what: str) -> None:
        game, faces = self._room.game, self._room.sight().faces
        record = write_record(game, within_limits=True)  # it refuses settings that no text can hold
        if what == "position":
            self.sending.open("position", f"{game.position}\n", faces)
        else:
            self.sending.open("game" if what == "game" else "walkthrough", record, faces)
