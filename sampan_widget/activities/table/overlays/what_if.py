"""What if: two cards change places or, with hands face down, a card is supposed to be in a hand.

It only reads the game, so closing it leaves everything as it was.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from ....engine.cards import CARDS, Card, in_order
from ....engine.dealing import shuffled
from ....engine.errors import LearnerError
from ....engine.game import Game, Node
from ....engine.position import Position
from ....engine.setup import Setup
from ....engine.swapping import Located, swapped
from ....engine.unknown_cards.partial_setup import without
from ....scene.board import board_scene
from ....scene.guesses import mark_guessed_sizes
from ....scene.play import Sight
from ....scene.types import Control, Scene
from ....scene.what_if import comparison_notes
from ....thinking.advice.analysis import Study, analysing
from ....thinking.advice.results import Analysis
from ....thinking.advice.supposing import contradiction
from ....thinking.advice.what_if import WhatIf, in_step
from ....thinking.bots.counting import unseen
from ....thinking.bots.possible_deals import Holding, Worlds
from ....words.advice import what_if as words
from ....words.grammar import dotted
from ...controls import button, timer
from ...intents import intent
from ...keeping.reading import Data, Kept, refusing
from ..parts.sliced_task import SEED, SlicedTask
from .stack import Overlays, Screen

Pick = tuple[str, Card]
"""A card, and its zone: a seat's number, "pile" or "other"."""


class WhatIfScreen(Screen):
    name = "what_if"

    def __init__(
        self,
        overlays: Overlays,
        game: Game,
        node: Node,
        sight: Sight,
        play_out: Callable[[Position], None],
    ) -> None:
        self._overlays, self._game, self._node = overlays, game, node
        self._faces, self._you = sight.faces, sight.you
        self._play_out, self._position = play_out, node.position
        self._seat = node.position.to_act or 0
        self._view = node.position.view(self._seat)
        self._first: Pick | None = None
        self._second: Pick | None = None
        self._task: SlicedTask[WhatIf] | None = None

    @abstractmethod
    def _draw_picking(self) -> Scene: ...

    @abstractmethod
    def _draw_change(self, first: Pick, second: Pick) -> Scene: ...

    @abstractmethod
    def _analyses(self, first: Pick, second: Pick) -> tuple[Iterator[Analysis], Iterator[Analysis]]:
        """Before and after, or else a refusal."""

    @abstractmethod
    def _to_play(self, first: Pick, second: Pick) -> Position:
        """It holds no card of the real game that is hidden."""

    @abstractmethod
    def _choose(self, pick: Pick) -> None: ...

    def situation(self) -> object:
        return self, self._second

    def draw(self) -> Scene:
        back = button(words.BACK(), self.close_what_if, key="Escape")
        if not (self._task and self._first and self._second):
            scene = self._draw_picking()
            scene["actions"] = [back]
        else:
            scene = self._draw_change(self._first, self._second)
            scene["notes"] = comparison_notes(self._task.latest, self._faces, done=self._task.done)
            scene["actions"] = [button(words.PLAY_OUT(), self.play_out, primary=True), back]
            scene["switches"] = [button(words.ANOTHER(), self.another)]
            if not self._task.done:
                scene["timer"] = timer(self.think, 0)
        mark_guessed_sizes(scene, self._game, self._node)
        scene["subtitle"] = dotted(words.before_move(self._node.number + 1), scene["subtitle"])
        return scene

    def _card(self, zone: str, card: str) -> Control:
        return {"card": card, "intent": self.pick.sending(zone, card), "pressed": self._first == (zone, card)}

    def _compare(self, first: Pick, second: Pick) -> None:
        self._first = None  # a refusal starts the question afresh
        before, after = self._analyses(first, second)
        self._first, self._second = first, second
        self._task = SlicedTask(self, in_step(before, after, self._faces))

    @intent()
    def pick(self, zone: str, card: str) -> None:
        scene = self._draw_picking()
        holders = [*scene["seats"], *scene.get("trays", ())]
        offered = [each["intent"] for holder in holders for each in holder["cards"] or () if "intent" in each]
        offered += [seat["control"]["intent"] for seat in scene["seats"] if "control" in seat]
        if self._task or self.pick.sending(zone, card) not in offered:
            return
        if self._first == (zone, card):
            self._first = None
        else:
            self._choose((zone, CARDS[card]))

    @intent()
    def think(self) -> None:
        if self._task and not self._task.done:
            self._task.advance()

    @intent(whenever=True)
    def another(self) -> None:
        self._first = self._second = self._task = None

    @intent()
    def play_out(self) -> None:
        if self._first and self._second:
            self._play_out(self._to_play(self._first, self._second))

    @intent(whenever=True)
    def close_what_if(self) -> None:
        self._overlays.close(self)

    def keep(self) -> Data:
        return {"picks": [" ".join(each) for each in (self._first, self._second) if each]}

    def resume(self, kept: Kept) -> None:
        with refusing(LearnerError):
            for each in kept.each("picks", str, 2):
                self.pick(*each.partition(" ")[::2])


class Swap(WhatIfScreen):
    """The stock stays face down, so its cards lie among the other cards."""

    def _board(self, position: Position, status: str) -> Scene:
        hands = dict(enumerate(position.hands))
        view, bottom = position.view(None), self._seat if self._you is None else self._you
        return board_scene(view, hands, status=status, bottom=bottom, you=self._you, faces=self._faces)

    def _others(self, position: Position) -> tuple[Card, ...]:
        shown = (*(card for hand in position.hands for card in hand), *position.pile)
        return in_order(without(position.view(None).pack, shown))

    def _draw_picking(self) -> Scene:
        position, first = self._position, self._first
        scene = self._board(
            position, words.tap_the_other(first[1], self._faces) if first else words.TAP_TWO()
        )
        for number, seat in enumerate(scene["seats"]):
            seat["cards"] = [self._card(str(number), card["card"]) for card in seat["cards"] or ()]
        trays = ("pile", words.PILE(), position.pile), ("other", words.OTHER_CARDS(), self._others(position))
        scene["trays"] = [
            {"label": label, "cards": [self._card(zone, card) for card in dict.fromkeys(cards)]}
            for zone, label, cards in trays
            if cards
        ]
        scene["question"] = words.ASK_SWAP()
        return scene

    def _choose(self, pick: Pick) -> None:
        if self._first is None or (self._first[0] == pick[0] != "pile"):
            self._first = pick
        else:
            self._compare(self._first, pick)

    def _changed(self, first: Pick, second: Pick) -> Position:
        return swapped(self._position, self._located(first), self._located(second))

    def _located(self, pick: Pick) -> Located:
        zone, card = pick
        if zone == "other":
            return "stock" if card in self._position.stock else "unused", card
        return "pile" if zone == "pile" else int(zone), card

    def _analyses(self, first: Pick, second: Pick) -> tuple[Iterator[Analysis], Iterator[Analysis]]:
        return analysing(self._position, seed=SEED), analysing(self._changed(first, second), seed=SEED)

    def _draw_change(self, first: Pick, second: Pick) -> Scene:
        scene = self._board(self._changed(first, second), words.COMPARED())
        scene["question"] = words.swap_question(first[1], second[1], self._faces)
        for zone, card in ((first[0], second[1]), (second[0], first[1])):
            hand = scene["seats"][int(zone)]["cards"] if zone.isdigit() else None
            for moved in [each for each in hand or () if each["card"] == card][:1]:
                moved["badge"] = {"text": words.MOVED_MARK, "spoken": words.MOVED(), "tone": "plain"}
        return scene

    def _to_play(self, first: Pick, second: Pick) -> Position:
        changed = self._changed(first, second)
        if not changed.stock:
            return changed
        stock = shuffled(self._others(changed), Random(SEED))[: len(changed.stock)]
        return replace(Setup.of(changed), stock=stock).position()


class Suppose(WhatIfScreen):
    """All that it shows comes from the view of the seat to act."""

    def _board(self, status: str) -> Scene:
        view, seat = self._view, self._seat
        return board_scene(
            view, {seat: view.hand}, status=status, bottom=seat, you=self._you, faces=self._faces
        )

    def _draw_picking(self) -> Scene:
        """First the pack alone, which needs the whole felt; then the names, and the card that was chosen."""
        view, card = self._view, self._first and self._first[1]
        scene = self._board(words.tap_the_holder(card, self._faces) if card else words.TAP_A_CARD())
        scene["question"] = words.ASK_SUPPOSE()
        if card:
            for number, seat in enumerate(scene["seats"]):
                seat["cards"], seat["turn"] = None, False  # or the one name that cannot be tapped would glow
                if number != self._seat:
                    seat["control"] = {
                        "intent": self.pick.sending(str(number), card),
                        "tip": words.HOLDS_IT(),
                    }
            # Not pressed: that would lift it from its label to the names above.
            chosen: Control = {"card": card, "intent": self.pick.sending("other", card)}
            scene["trays"] = [{"label": words.SUPPOSED(), "cards": [chosen]}]
            return scene
        cards, possible = [self._card("other", each) for each in dict.fromkeys(view.pack)], unseen(view)
        for each in cards:
            if each["card"] not in possible:
                each["legal"] = False
        scene["seats"], scene["bottom"], scene["trays"] = [], 0, [{"label": words.PACK(), "cards": cards}]
        return scene

    def _choose(self, pick: Pick) -> None:
        if pick[0] == "other":
            self._first = pick
        elif self._first:
            self._compare(self._first, pick)

    def _analyses(self, first: Pick, second: Pick) -> tuple[Iterator[Analysis], Iterator[Analysis]]:
        holding = Holding(int(second[0]), second[1])
        if fault := contradiction(self._node, self._seat, holding, self._faces):
            raise LearnerError(fault)
        before, after = (Study(self._view, None, Random(SEED), each).slices(1) for each in (None, holding))
        return before, after

    def _draw_change(self, first: Pick, second: Pick) -> Scene:
        seat, card, view = int(second[0]), second[1], self._view
        scene = self._board(words.COMPARED())
        scene["question"] = words.suppose_question(view.players[seat], card, self._faces)
        scene["seats"][seat]["known"] = {
            "label": words.SUPPOSED(),
            "cards": [card],
            "spoken": scene["question"],
            "text": "",
        }
        return scene

    def _to_play(self, first: Pick, second: Pick) -> Position:
        return Worlds(self._view, Holding(int(second[0]), second[1])).one(Random(SEED))
