"""The position editor: a mode of the table, with an undo of its own."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..engine import editing
from ..engine.editing import Place
from ..engine.errors import LearnerError
from ..engine.game import Game
from ..engine.notation.position import write_setup
from ..engine.notation.text import split_names
from ..engine.players import name_players, names_for
from ..engine.position import Position
from ..engine.rules import find_variant
from ..engine.setup import Setup
from ..scene.editor import editor_scene, zones
from ..scene.types import Scene
from ..words.editor import LABELS
from .dealer import small_number
from .host import Host


class Editor:
    def __init__(self, host: Host, use: Callable[[Position], None]) -> None:
        self.host, self.use = host, use
        self.origin = host.sitting.game.position
        self.done = [Setup.of(self.origin)]
        self.undone: list[Setup] = []
        self.picked: tuple[Place, int] | None = None

    @property
    def setup(self) -> Setup:
        return self.done[-1]

    def open(self, position: Position) -> None:
        """Work left in the editor is still there; if the table has moved on, it is one Undo away."""
        if position is not self.origin:
            self.origin = position
            self._change(Setup.of(position))

    def moment(self) -> object:
        return self, self.setup

    def draw(self) -> Scene:
        setup = self.setup
        # While the game is being changed, cards that the German pack lacks may lie on the table.
        stray = any(
            card not in setup.variant.full_pack
            for cards in (*setup.hands, setup.pile, setup.stock)
            for card in cards
        )
        pack = "french" if stray and self.host.pack == "german" else self.host.pack_for(setup.variant)
        return editor_scene(setup, self.picked, pack, undo=len(self.done) > 1, redo=bool(self.undone))

    def _change(self, setup: Setup) -> None:
        self.picked = None
        if setup != self.setup:
            self.done.append(setup)
            self.undone.clear()

    def _card(self, zone: str, index: int) -> tuple[Place, int] | None:
        place = zones(self.setup).get(zone)
        return (
            (place, index)
            if place is not None and 0 <= index < len(editing.cards_at(self.setup, place))
            else None
        )

    def _seat(self, value: str) -> int | None:
        seat = small_number(value)
        return seat if seat in range(len(self.setup.players)) else None

    def _on_pick(self, place: str, index: int) -> None:
        card = self._card(place, index)
        if card and self.picked and card != self.picked:
            self._change(editing.swap_cards(self.setup, self.picked, card))
        else:
            self.picked = None if self.picked else card

    def _on_put(self, to: str) -> None:
        if self.picked is None:
            raise LearnerError(LABELS["pick_first"])
        if (target := zones(self.setup).get(to)) is not None:
            self._change(editing.move_card(self.setup, *self.picked, target))

    def _on_drop(self, place: str, index: int, to: str) -> None:
        if card := self._card(place, index):
            self.picked = card
            self._on_put(to)

    def _on_undo(self) -> None:
        if len(self.done) > 1:
            self.picked = None
            self.undone.append(self.done.pop())

    def _on_redo(self) -> None:
        if self.undone:
            self.picked = None
            self.done.append(self.undone.pop())

    def _on_deal_rest(self) -> None:
        self._change(editing.deal_the_rest(self.setup, Random()))

    def _on_clear(self) -> None:
        self._change(editing.cleared(self.setup))

    def _on_game(self, value: str) -> None:
        self._change(editing.with_game(self.setup, find_variant(value)))

    def _on_house_rule(self, rule: str, value: str) -> None:
        self._change(editing.with_game(self.setup, self.setup.variant.with_rules({rule: value})))

    def _on_players(self, value: str) -> None:
        if (count := small_number(value)) and count in self.setup.variant.player_counts:
            self._change(editing.with_players(self.setup, names_for(self.setup.players, count)))

    def _on_names(self, value: str) -> None:
        self._change(editing.with_players(self.setup, name_players(self.setup.variant, split_names(value))))

    def _on_turn(self, value: str) -> None:
        turn = self._seat(value.removesuffix(" leads"))
        leading = turn is not None and value.endswith(" leads")
        self._change(
            replace(self.setup, turn=turn, leading=leading, last=None if leading else self.setup.last)
        )

    def _on_dealer(self, value: str) -> None:
        self._change(replace(self.setup, dealer=self._seat(value)))

    def _on_last(self, value: str) -> None:
        self._change(replace(self.setup, last=self._seat(value)))

    def _on_paste(self, value: str) -> None:
        self._change(Setup.of(Game.parse(position_in_cell(value)).position))

    def _on_copy_text(self) -> None:
        self.host.reply("parcel", text=write_setup(self.setup))

    def _on_copy_cell(self) -> None:
        text = write_setup(self.setup).replace("\\", "\\\\").replace('""', '"\\"')
        self.host.reply(
            "parcel", text=f'import sampan_widget as sw\n\nsw.Table("""\n{text}\n""", open_hands=True)'
        )

    def _on_use(self) -> None:
        self.use(self.setup.position())

    def _on_leave(self) -> None:
        self.host.mode = None


def position_in_cell(text: str) -> str:
    """The position inside a copied cell, or the text itself if it is not one."""
    parts = text.split('"""')
    if len(parts) == 3 and "sw." in parts[0]:
        return "\\".join(part.replace('\\"', '"') for part in parts[1].split("\\\\"))
    return text
