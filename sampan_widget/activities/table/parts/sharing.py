"""Saving or sending what is on the table: one card has the file, the text, the link and its QR code."""

from collections.abc import Iterable

from ....engine.notation.record_writer import write_record
from ....scene.play import Sight
from ....scene.types import Reply, Scene
from ....words.table import sending as words
from ...controls import button, entry, select
from ...intents import intent
from ...keeping.reading import Data, Kept
from ...sending import Sending
from ..overlays.stack import Panel
from ..session import OnTable
from .part import Menus, OverlayPart


class Sharing(OverlayPart):
    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        menus.game_menu.append(button(words.SAVE(), self.save, tip=words.SAVE_TIP()))

    @intent(whenever=True)
    def save(self) -> None:
        self._with_consent(words.ASK_SAVE(), self._open)

    def _open(self) -> None:
        card = SaveCard(self._on_table, Sending())
        card.choose("game")
        self._overlays.open(card)

    def keep(self) -> Data:
        card = self._overlays.find(SaveCard)
        return {"sending": card and card.sending.keep()}

    def resume(self, kept: Kept) -> None:
        sending = Sending()
        sending.resume(kept)
        if sending.is_open:
            self._overlays.open(SaveCard(self._on_table, sending))


class SaveCard(Panel):
    name, leaves_buttons = "send", False

    def __init__(self, on_table: OnTable, sending: Sending) -> None:
        self._on_table, self._session, self.sending = on_table, on_table.current, sending

    def parts(self) -> Iterable[object]:
        return self, self.sending

    def is_current(self) -> bool:
        """Leave to save one game is not leave to save the next."""
        return self.sending.is_open and self._session is self._on_table.current

    def _kinds(self) -> dict[str, str]:
        game = self._session.game
        # A position would give a record's stand-ins as facts.
        able = {"game": True, "position": not game.has_stand_ins, "walkthrough": bool(game.root.children)}
        return {kind: label for kind, label in words.KINDS.items() if able[kind]}

    def add_to(self, scene: Scene) -> None:
        self.sending.add_to(scene)
        if not scene["sending"]["qr"]:
            scene["sending"]["title"] = words.SAVE()
        what = select(words.WHAT(), entry(self.choose), self.sending.kind, self._kinds().items())
        download, *rest = scene["sending"]["controls"]
        copy = button(words.COPY_TEXT(), self.copy_text, copies=True)
        scene["sending"]["controls"] = [what, download, copy, *rest]

    @intent(whenever=True)
    def choose(self, value: str) -> None:
        if value not in self._kinds():
            return
        game, faces = self._session.game, self._session.sight().faces
        record = write_record(game, within_limits=True)  # it refuses settings that no text can hold
        name = game.start.variant.id + (f"-{game.deal.seed}" if game.deal else "")
        if value == "position":
            self.sending.open("position", f"{game.position}\n", faces)
        elif value == "game":
            self.sending.open("game", record, faces, name)
        else:
            self.sending.open("walkthrough", record, faces)

    @intent(whenever=True)
    def copy_text(self) -> Reply:
        return {"type": "parcel", "text": self.sending.text}
