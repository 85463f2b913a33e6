"""The position editor, which has an undo of its own."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ....engine import editing
from ....engine.dealing import checked_seed
from ....engine.editing import Place
from ....engine.errors import LearnerError
from ....engine.game import Game
from ....engine.notation.position import write_setup
from ....engine.notation.text import quote, split_names
from ....engine.players import name_players, names_for
from ....engine.position import Position
from ....engine.rules import Variant, find_variant
from ....engine.setup import Setup
from ....engine.unknown_cards.stand_ins import sure_setup
from ....scene.editor import editor_scene, zones
from ....scene.types import Control, Reply, Scene
from ....words.buttons import LABELS as TABLE_LABELS
from ....words.faces import GERMAN_CARDS
from ....words.table import editor as words
from ....words.table.editor import LABELS
from ....words.table.real_game import LEFT_OUT
from ....words.teaching.question_authoring import LABELS as AUTHORING_LABELS
from ...controls import button, entry, field, select, small_number
from ...game_choices import game_choices
from ...intents import intent
from ...keeping.cards import keep_setup, read_setup
from ...keeping.reading import Data, Kept, require
from ..options import Options
from .question_draft import QuestionDraft, refuse_if_over
from .stack import Overlays, Screen

_MOST_STEPS = 200


class Editor(Screen):
    name = "editor"

    def __init__(
        self, overlays: Overlays, options: Options, game: Game, use: Callable[[Position], None]
    ) -> None:
        self._overlays, self._options, self._game, self._use = overlays, options, game, use
        self._origin = sure_setup(game)
        self._done = [self._origin]
        self._undone: list[Setup] = []
        self._picked: tuple[Place, int] | None = None

    @property
    def _setup(self) -> Setup:
        return self._done[-1]

    def position(self) -> Position | None:
        """`None` until it is ready to use."""
        return None if self._setup.problem() else self._setup.position()

    def follow(self, game: Game) -> None:
        """Work left in the editor is still there; if the table has moved on, it is one Undo away."""
        self._game = game
        if (setup := sure_setup(game)) != self._origin:
            self._origin = setup
            self._change(setup)

    def situation(self) -> object:
        return self, self._setup

    def draw(self) -> Scene:
        setup, faces = self._setup, self._options.faces_for(self._setup.variant)
        # While the game is being changed, cards that the German pack lacks may lie on the table.
        if faces == "german" and set().union(*setup.hands, setup.pile, setup.stock) - set(GERMAN_CARDS):
            faces = "french"
        scene = editor_scene(setup, self._picked, faces, pick=self.pick.sending, put=self.put.sending)
        scene["switches"] = [
            button(LABELS["use"], self.use, primary=True, icon="check", disabled=bool(setup.problem())),
            button(LABELS["leave"], self.leave),
        ]
        scene["controls"] = [
            button(LABELS["undo"], self.undo, icon="back", disabled=len(self._done) == 1),
            button(LABELS["redo"], self.redo, icon="step", disabled=not self._undone),
            button(LABELS["deal_rest"], self.deal_rest),
            button(LABELS["clear"], self.clear),
            button(LABELS["copy_text"], self.copy_text, copies=True),
            button(LABELS["copy_cell"], self.copy_cell, copies=True),
            button(AUTHORING_LABELS["make"], self.make_question, disabled=not self.position()),
        ]
        if setup == self._origin and self._game.has_stand_ins and setup != Setup.of(self._game.position):
            scene["notes"] = [{"text": LEFT_OUT()}]
        scene["menus"] = [{"label": LABELS["settings"], "open": True, "controls": self._settings()}]
        return scene

    def _settings(self) -> list[Control]:
        setup, seats = self._setup, list(enumerate(self._setup.players))
        leads = ((f"{seat} leads", words.leads(name)) for seat, name in seats)
        turn = "" if setup.turn is None else f"{setup.turn}{' leads' if setup.leading else ''}"
        played = "" if setup.last is None else setup.last
        last = select(LABELS["last"], entry(self.last), played, [("", LABELS["nobody"]), *seats])
        return [
            select(LABELS["turn"], entry(self.turn), turn, [("", LABELS["by_the_rules"]), *seats, *leads]),
            *game_choices(setup.variant, len(seats), self.game, self.players, self.house_rule),
            select(LABELS["dealer"], entry(self.dealer), setup.dealing, seats),
            *([] if setup.variant.has_turns else [last]),
            field(LABELS["names"], entry(self.names), LABELS["rename"], ", ".join(map(quote, setup.players))),
            field(LABELS["paste"], entry(self.paste), TABLE_LABELS["open"], lines=True),
        ]

    def _change(self, setup: Setup) -> None:
        self._picked = None
        if setup != self._setup:
            self._done, self._undone = [*self._done, setup][-_MOST_STEPS:], []

    def _card(self, zone: str, index: int) -> tuple[Place, int] | None:
        place = zones(self._setup).get(zone)
        if place is None or not 0 <= index < len(editing.cards_at(self._setup, place)):
            return None
        return place, index

    def _seat(self, value: str) -> int | None:
        seat = small_number(value)
        return seat if seat in range(len(self._setup.players)) else None

    @intent()
    def pick(self, place: str, index: int) -> None:
        card = self._card(place, index)
        if card and self._picked and card != self._picked:
            self._change(editing.swap_cards(self._setup, self._picked, card))
        else:
            self._picked = None if self._picked else card

    @intent()
    def put(self, to: str) -> None:
        if self._picked is None:
            raise LearnerError(LABELS["pick_first"])
        if (target := zones(self._setup).get(to)) is not None:
            self._change(editing.move_card(self._setup, *self._picked, target))

    @intent()
    def drop(self, place: str, index: int, to: str) -> None:
        if card := self._card(place, index):
            self._picked = card
            self.put(to)

    @intent()
    def undo(self) -> None:
        if len(self._done) > 1:
            self._picked = None
            self._undone.append(self._done.pop())

    @intent()
    def redo(self) -> None:
        if self._undone:
            self._picked = None
            self._done.append(self._undone.pop())

    @intent()
    def deal_rest(self) -> None:
        self._change(editing.deal_the_rest(self._setup, Random(checked_seed(None))))

    @intent()
    def clear(self) -> None:
        self._change(editing.cleared(self._setup))

    @intent(whenever=True)
    def game(self, value: str) -> None:
        self._change(editing.with_game(self._setup, find_variant(value)))

    @intent(whenever=True)
    def house_rule(self, value: str, rule: str) -> None:
        self._change(editing.with_game(self._setup, self._setup.variant.with_rules({rule: value})))

    @intent(whenever=True)
    def players(self, value: str) -> None:
        if (count := small_number(value)) and count in self._setup.variant.player_counts:
            self._change(editing.with_players(self._setup, names_for(self._setup.players, count)))

    @intent()
    def names(self, value: str) -> None:
        self._change(editing.with_players(self._setup, name_players(self._setup.variant, split_names(value))))

    @intent()
    def turn(self, value: str) -> None:
        turn = self._seat(value.removesuffix(" leads"))
        leading = turn is not None and value.endswith(" leads")
        last = None if leading else self._setup.last
        self._change(replace(self._setup, turn=turn, leading=leading, last=last))

    @intent()
    def dealer(self, value: str) -> None:
        self._change(replace(self._setup, dealer=self._seat(value)))

    @intent()
    def last(self, value: str) -> None:
        self._change(replace(self._setup, last=self._seat(value)))

    @intent(whenever=True)
    def paste(self, value: str) -> None:
        self._change(sure_setup(Game.parse(position_in_cell(value))))

    @intent()
    def copy_text(self) -> Reply:
        return {"type": "parcel", "text": write_setup(self._setup)}

    @intent()
    def copy_cell(self) -> Reply:
        text = write_setup(self._setup).replace("\\", "\\\\").replace('""', '"\\"')
        cell = f'import sampan_widget as sw\n\nsw.Table("""\n{text}\n""", open_hands=True)'
        return {"type": "parcel", "text": cell}

    @intent(whenever=True)
    def make_question(self) -> None:
        if position := self.position():
            refuse_if_over(position)
            self._overlays.open(QuestionDraft(self._overlays, self._options, self.position))

    @intent()
    def use(self) -> None:
        self._use(self._setup.position())

    @intent()
    def leave(self) -> None:
        self._overlays.close(self)

    def keep(self) -> Data:
        """Opening the editor is asking to see every card, so they are all here."""
        picked = None
        if self._picked:
            zone = next(zone for zone, place in zones(self._setup).items() if place == self._picked[0])
            picked = {"zone": zone, "index": self._picked[1]}
        return {
            "origin": keep_setup(self._origin),
            "done": list(map(keep_setup, self._done)),
            "undone": list(map(keep_setup, self._undone)),
            "picked": picked,
        }

    def resume(self, kept: Kept, own: Variant) -> None:
        self._origin = read_setup(kept.part("origin"), own)
        self._done, self._undone = (
            [read_setup(each, own) for each in kept.parts(key, _MOST_STEPS)] for key in ("done", "undone")
        )
        require(self._done)
        if kept.has("picked"):
            self._picked = self._card(kept.part("picked").text("zone"), kept.part("picked").get("index", int))


def position_in_cell(text: str) -> str:
    """The position inside a copied cell, or the text itself if it is not one."""
    parts = text.split('"""')
    if len(parts) == 3 and "sw." in parts[0]:
        return "\\".join(part.replace('\\"', '"') for part in parts[1].split("\\\\"))
    return text
