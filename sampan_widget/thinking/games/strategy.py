"""What the thinking may ask of a game. The answers here are safe for any rules."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Literal

from ...engine.cards import Card, Move
from ...engine.position import Position
from ...engine.rules import Variant
from ...engine.view import View
from ...words.advice import hints as words
from ..bots.counting import match_chance
from ..bots.weights import Plan, Weights
from ..solver.symmetry import Symmetry

# In Hund this is the longest suit, and in Sampan a pair, which its holder matches and then leads again.
_COMMONEST = Weights(held=20)


class Strategy:
    sensible: ClassVar[Plan] = Plan(_COMMONEST, _COMMONEST, _COMMONEST, _COMMONEST)
    strong: ClassVar[Plan | None] = None
    looks_ahead: ClassVar[Literal["by trials", "in endings", "never"]] = "by trials"
    usual_turns: ClassVar[bool] = False
    """A failed match proves that none is held, and a seat's own run of moves needs no other hand."""

    def symmetry(self, variant: Variant) -> Symmetry:
        return Symmetry()

    def endings(self, variant: Variant) -> str | None:
        """The name of the tables that solve its endings with two players, under these house rules."""
        return None

    def sorts(self, view: View, hidden: bool) -> dict[Move, Hashable]:
        """A label for each legal move, equal for cards that are as good as each other."""
        return {move: move for move in view.legal_moves()}

    def never_worse(self, view: View, moves: Sequence[Move]) -> Move | None:
        """A move that is as good as any wherever the unseen cards lie."""
        return None

    def lead_fact(self, view: View, position: Position | None, card: Card, faces: str) -> str:
        """What is certain to follow from leading this card. Without `position`, by the view alone."""
        return ""


class MatchThenLead(Strategy):
    """What the four games share: cards with the same matches are as good as each other."""

    usual_turns = True

    def sorts(self, view: View, hidden: bool) -> dict[Move, Hashable]:
        answers = view.variant.answers
        return {move: answers(move) if isinstance(move, Card) else move for move in view.legal_moves()}

    def lead_fact(self, view: View, position: Position | None, card: Card, faces: str) -> str:
        assert view.seat is not None
        kind, rival = view.variant.answers(card), view.left_of(view.seat)
        held = sum(map(kind.__contains__, view.hand))
        match = not kind.isdisjoint(position.hands[rival]) if position else match_chance(view, rival)(kind)
        if match == 0:
            return words.cannot_match(view.players[rival], view.variant, card, faces)
        # Where either rank or suit matches, no two cards are alike.
        if held > 1 and view.variant.asks_for(card) != card:
            return words.commonest(view.variant, card, held, faces)
        return words.must_match(view.players[rival], view.variant, card, faces) if match == 1 else ""
