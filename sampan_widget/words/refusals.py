"""Why a move is not allowed, in terms of these cards. Each is said to the seat that tried it."""

from ..engine.cards import FLIP, HUND, PASS, PICKUP, Card, Move
from ..engine.rules import LEADS, HundFamily, Rule
from ..engine.view import View
from .cards import by_twins, card_text, cards_text, one, wanted
from .grammar import capital
from .prompts import ending, open_prompt, prompt, taking


def refusal(view: View, move: Move, pack: str = "french") -> str:
    """The rule that forbids `move` to the viewer."""
    if view.outcome:
        return f"The hand is over. {ending(view)}"
    if view.rule is None:
        return f"It is not your turn. {open_prompt(view, pack)}"
    if not isinstance(move, Card):
        return _wrong_action(view, move, pack)
    if move not in view.variant.full_pack:
        return f"{capital(card_text(move, pack))} is not in the {view.variant.name} pack."
    if move not in view.hand:
        return f"You do not hold {card_text(move, pack)}. {prompt(view, pack)}"
    return _wrong_card(view, move, pack)


def _wrong_card(view: View, card: Card, pack: str) -> str:
    tried = capital(card_text(card, pack))
    if view.rule is Rule.OPEN_WITH_HUND:
        return f"{tried} must wait. You hold the Hund, {card_text(HUND, pack)}, and it always comes first."
    if not view.pile or view.rule in LEADS:
        return f"{tried} cannot be played now. {prompt(view, pack)}"
    if view.rule is Rule.EIGHT_ON_HUND:
        return (
            f"{tried} is not an eight, and only an eight may go on the bare Hund. Play {_legal(view, pack)}."
        )
    if view.rule is Rule.NO_EIGHT:
        return f"{tried} is not an eight, and only an eight may go on the bare Hund. You have none, so pass."
    twins = by_twins(view.variant, view.pile[-1])
    if view.rule is Rule.PLAY_TWIN and twins:
        return f"{not_the_twin(card, view.pile[-1], pack)} You do hold the twin, so you must play it."
    if view.rule is Rule.FLIP and twins:
        return f"{not_the_twin(card, view.pile[-1], pack)} Nobody holds the twin, so turn up a card."
    if view.rule is Rule.FLIP:
        return f"{_no_match(view, card, pack)} Nobody can match, so turn up a card."
    if view.rule in (Rule.MATCH, Rule.PLAY_TWIN):
        return f"{_no_match(view, card, pack)} You can match, so you must: play {_legal(view, pack)}."
    matches = wanted(view.variant, view.pile[-1], pack)[1]
    return f"{_no_match(view, card, pack)} You have no {matches}, so you must pick up {taking(view, pack)}."


def not_the_twin(card: Card, top: Card, pack: str = "french") -> str:
    why = (
        ": a twin has the same rank and the same suit"
        if card.rank == top.rank or card.suit == top.suit
        else ""
    )
    return f"{capital(card_text(card, pack))} is not the twin of {card_text(top, pack)}{why}."


def _no_match(view: View, card: Card, pack: str) -> str:
    top = view.pile[-1]
    kind = view.variant.asks_for(top)
    mismatch = f"{capital(card_text(card, pack))} does not match {card_text(top, pack)}"
    if isinstance(kind, Card):
        return f"{mismatch}."
    counts, other = ("rank", "suit") if kind == top.rank else ("suit", "rank")
    if card.rank == top.rank or card.suit == top.suit:
        return f"{mismatch}: in {view.variant.name} the {counts} counts, not the {other}."
    return f"{mismatch}: it is not {one(kind, pack)}."


def _wrong_action(view: View, move: Move, pack: str) -> str:
    has_hund = isinstance(view.variant, HundFamily)
    if move is PICKUP and view.rule is Rule.MATCH:
        top = card_text(view.pile[-1], pack)
        return (
            f"You may pick up only when you cannot match. You can match {top}, so play {_legal(view, pack)}."
        )
    if move is PASS and view.rule is Rule.EIGHT_ON_HUND:
        return f"You may pass only when you have no eight. You do have one, so play {_legal(view, pack)}."
    if move is FLIP and view.rule is Rule.PLAY_TWIN and by_twins(view.variant, view.pile[-1]):
        return (
            f"A card is turned up only when nobody holds the twin. You hold {_legal(view, pack)}, so play it."
        )
    if move is FLIP and not has_hund:
        cause = "You cannot turn up a card now."
    elif move is FLIP:
        cause = f"{view.variant.name} has no stock to turn a card from."
    elif move is PICKUP and not has_hund:
        cause = f"Nobody ever picks up in {view.variant.name}."
    elif move is PICKUP and len(view.pile) == 1:
        cause = "The Hund never leaves the pile, so there is nothing to pick up."
    elif move is PICKUP:
        cause = "You cannot pick up now." if view.pile else "There is nothing to pick up yet."
    else:
        cause = "You cannot pass now."
    return f"{cause} {prompt(view, pack)}"


def _legal(view: View, pack: str) -> str:
    return cards_text(view.legal_moves(), pack, "or")
