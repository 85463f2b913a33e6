"""Why a move is not allowed, in terms of these cards. Each is said to the seat that tried it."""

from typing import NamedTuple

from ...engine.cards import FLIP, HUND, PASS, PICKUP, Card, Move
from ...engine.rules import LEADS, Rule
from ...engine.view import View
from ..cards import by_rank_or_suit, by_twins, card_text, cards_text, one, wanted
from ..grammar import capital
from ..remark import Remark
from .prompts import ending, open_prompt, prompt, taking


class Refusal(NamedTuple):
    """An exercise tells the `cause` alone, because the `remedy` names the right move."""

    cause: str
    remedy: str
    brief: str = ""
    """The cause in one short sentence, if it is not one already."""

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()

    @property
    def remark(self) -> Remark:
        if self.brief in ("", self.cause):
            return Remark(self.cause, self.remedy)
        return Remark(self.brief, str(self))


def refusal(view: View, move: Move, faces: str = "french") -> Refusal:
    """The rule that forbids `move` to the viewer."""
    if view.outcome:
        return Refusal("The hand is over.", ending(view))
    if view.rule is None:
        return Refusal("It is not your turn.", open_prompt(view, faces))
    if not isinstance(move, Card):
        return _wrong_action(view, move, faces)
    if move not in view.variant.full_pack:
        return Refusal(
            f"{capital(card_text(move, faces))} is not in the {view.variant.name} pack.", prompt(view, faces)
        )
    if move not in view.hand:
        return Refusal(f"You do not hold {card_text(move, faces)}.", prompt(view, faces))
    return _wrong_card(view, move, faces)


def _wrong_card(view: View, card: Card, faces: str) -> Refusal:
    tried = capital(card_text(card, faces))
    if view.rule is Rule.OPEN_WITH_HUND:
        hund = card_text(HUND, faces)
        return Refusal(f"{tried} must wait.", f"You hold the Hund, {hund}, and it always comes first.")
    if not view.pile or view.rule in LEADS:
        return Refusal(f"{tried} cannot be played now.", prompt(view, faces))
    if view.rule in (Rule.EIGHT_ON_HUND, Rule.NO_EIGHT):
        return Refusal(
            f"{tried} is not an eight, and only an eight may go on the bare Hund.",
            "You have none, so pass." if view.rule is Rule.NO_EIGHT else f"Play {_legal(view, faces)}.",
            f"{tried} is not an eight.",
        )
    top = view.pile[-1]
    if view.rule is Rule.PLAY_TWIN and by_twins(view.variant, top):
        return not_the_twin(card, top, faces, "You do hold the twin, so you must play it.")
    if view.rule is Rule.FLIP and by_twins(view.variant, top):
        return not_the_twin(card, top, faces, "Nobody holds the twin, so turn up a card.")
    cause, brief = _no_match(view, card, faces)
    if view.rule is Rule.FLIP:
        return Refusal(cause, "Nobody can match, so turn up a card.", brief)
    if view.rule in (Rule.MATCH, Rule.PLAY_TWIN):
        return Refusal(cause, f"You can match, so you must: play {_legal(view, faces)}.", brief)
    matches = wanted(view.variant, top, faces)[1]
    return Refusal(cause, f"You have no {matches}, so you must pick up {taking(view, faces)}.", brief)


def not_the_twin(card: Card, top: Card, faces: str = "french", remedy: str = "") -> Refusal:
    brief = f"{capital(card_text(card, faces))} is not the twin of {card_text(top, faces)}"
    is_alike = card.rank == top.rank or card.suit == top.suit
    cause = f"{brief}: a twin has the same rank and the same suit." if is_alike else f"{brief}."
    return Refusal(cause, remedy, f"{brief}.")


def _no_match(view: View, card: Card, faces: str) -> tuple[str, str]:
    """In full, and in brief."""
    top, tried = view.pile[-1], capital(card_text(card, faces))
    kind = view.variant.asks_for(top)
    mismatch = f"{tried} does not match {card_text(top, faces)}"
    brief = f"{tried} is not {wanted(view.variant, top, faces)[0]}."
    if by_rank_or_suit(view.variant):
        return f"{mismatch}: it is neither {one(top.rank, faces)} nor {one(top.suit, faces)}.", brief
    if isinstance(kind, Card):
        return f"{mismatch}.", ""
    counts, other = ("rank", "suit") if kind == top.rank else ("suit", "rank")
    if card.rank == top.rank or card.suit == top.suit:
        where = "with this house rule" if "match" in view.variant.changed_rules else f"in {view.variant.name}"
        return f"{mismatch}: {where} the {counts} counts, not the {other}.", brief
    return f"{mismatch}: it is not {one(kind, faces)}.", brief


def _wrong_action(view: View, move: Move, faces: str) -> Refusal:
    game = view.variant
    if move is PICKUP and view.rule is Rule.MATCH:
        remedy = f"You can match {card_text(view.pile[-1], faces)}, so play {_legal(view, faces)}."
        return Refusal("You may pick up only when you cannot match.", remedy)
    if move is PASS and view.rule is Rule.EIGHT_ON_HUND:
        remedy = f"You do have one, so play {_legal(view, faces)}."
        return Refusal("You may pass only when you have no eight.", remedy)
    if move is FLIP and view.rule is Rule.PLAY_TWIN and by_twins(game, view.pile[-1]):
        remedy = f"You hold {_legal(view, faces)}, so play it."
        return Refusal(
            "A card is turned up only when nobody holds the twin.", remedy, "Look for the twin first."
        )
    if move is FLIP and game.has_stock:
        cause = "You cannot turn up a card now."
    elif move is FLIP:
        cause = f"{game.name} has no stock to turn a card from."
    elif move is PICKUP and PICKUP not in game.actions():
        cause = f"Nobody ever picks up in {game.name}."
    elif move is PICKUP and len(view.pile) == 1:
        cause = "The Hund never leaves the pile, so there is nothing to pick up."
        return Refusal(cause, prompt(view, faces), "The Hund never leaves the pile.")
    elif move is PICKUP:
        cause = "You cannot pick up now." if view.pile else "There is nothing to pick up yet."
    else:
        cause = "You cannot pass now."
    return Refusal(cause, prompt(view, faces))


def _legal(view: View, faces: str) -> str:
    return cards_text(view.legal_moves(), faces, "or")
