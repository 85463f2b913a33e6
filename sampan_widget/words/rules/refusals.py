"""Why a move is not allowed, in terms of these cards. Each is said to the seat that tried it."""

from typing import NamedTuple

from ...engine.cards import FLIP, HUND, PASS, PICKUP, Card, Move
from ...engine.rules import LEADS, Rule
from ...engine.view import View
from ..cards import by_rank_or_suit, by_twins, card_text, cards_text, one, wanted
from ..grammar import sentences
from ..language import Text, _
from ..remark import Remark
from .prompts import ending, open_prompt, prompt, taking

# By whether the rank counts, and whether a house rule says so.
_WHAT_COUNTS = {
    (True, False): Text("{card:cap} does not match {top}: in {game} the rank counts, not the suit."),
    (False, False): Text("{card:cap} does not match {top}: in {game} the suit counts, not the rank."),
    (True, True): Text(
        "{card:cap} does not match {top}: with this house rule the rank counts, not the suit."
    ),
    (False, True): Text(
        "{card:cap} does not match {top}: with this house rule the suit counts, not the rank."
    ),
}


class Refusal(NamedTuple):
    """An exercise tells the `cause` alone, because the `remedy` names the right move."""

    cause: str
    remedy: str
    brief: str = ""
    """The cause in one short sentence, if it is not one already."""

    def __str__(self) -> str:
        return sentences(self.cause, self.remedy)

    @property
    def remark(self) -> Remark:
        if self.brief in ("", self.cause):
            return Remark(self.cause, self.remedy)
        return Remark(self.brief, str(self))


def refusal(view: View, move: Move, faces: str = "french") -> Refusal:
    """The rule that forbids `move` to the viewer."""
    if view.outcome:
        return Refusal(_("The hand is over."), ending(view))
    if view.rule is None:
        return Refusal(_("It is not your turn."), open_prompt(view, faces))
    if not isinstance(move, Card):
        return _wrong_action(view, move, faces)
    if move not in view.variant.full_pack:
        return Refusal(
            _("{card:cap} is not in the {game} pack.", card=card_text(move, faces), game=view.variant.name),
            prompt(view, faces),
        )
    if move not in view.hand:
        return Refusal(_("You do not hold {card}.", card=card_text(move, faces)), prompt(view, faces))
    return _wrong_card(view, move, faces)


def _wrong_card(view: View, card: Card, faces: str) -> Refusal:
    tried = card_text(card, faces)
    if view.rule is Rule.OPEN_WITH_HUND:
        hund = card_text(HUND, faces)
        return Refusal(
            _("{card:cap} must wait.", card=tried),
            _("You hold the Hund, {card}, and it always comes first.", card=hund),
        )
    if not view.pile or view.rule in LEADS:
        return Refusal(_("{card:cap} cannot be played now.", card=tried), prompt(view, faces))
    if view.rule in (Rule.EIGHT_ON_HUND, Rule.NO_EIGHT):
        return Refusal(
            _("{card:cap} is not an eight, and only an eight may go on the bare Hund.", card=tried),
            _("You have none, so pass.")
            if view.rule is Rule.NO_EIGHT
            else _("Play {cards}.", cards=_legal(view, faces)),
            _("{card:cap} is not an eight.", card=tried),
        )
    top = view.pile[-1]
    if view.rule is Rule.PLAY_TWIN and by_twins(view.variant, top):
        return not_the_twin(card, top, faces, _("You do hold the twin, so you must play it."))
    if view.rule is Rule.FLIP and by_twins(view.variant, top):
        return not_the_twin(card, top, faces, _("Nobody holds the twin, so turn up a card."))
    cause, brief = _no_match(view, card, faces)
    if view.rule is Rule.FLIP:
        return Refusal(cause, _("Nobody can match, so turn up a card."), brief)
    if view.rule in (Rule.MATCH, Rule.PLAY_TWIN):
        return Refusal(
            cause, _("You can match, so you must: play {cards}.", cards=_legal(view, faces)), brief
        )
    matches = wanted(view.variant, top, faces)[1]
    return Refusal(
        cause,
        _("You have no {matches}, so you must pick up {taken}.", matches=matches, taken=taking(view, faces)),
        brief,
    )


def not_the_twin(card: Card, top: Card, faces: str = "french", remedy: str = "") -> Refusal:
    cards = {"card": card_text(card, faces), "top": card_text(top, faces)}
    cause = brief = _("{card:cap} is not the twin of {top}.", **cards)
    if card.rank == top.rank or card.suit == top.suit:
        cause = _("{card:cap} is not the twin of {top}: a twin has the same rank and the same suit.", **cards)
    return Refusal(cause, remedy, brief)


def _no_match(view: View, card: Card, faces: str) -> tuple[str, str]:
    """In full, and in brief."""
    top, game = view.pile[-1], view.variant
    kind, cards = game.asks_for(top), {"card": card_text(card, faces), "top": card_text(top, faces)}
    # Translators: {match} is "a nine", "a club" or "a nine or a club".
    brief = _("{card:cap} is not {match}.", card=cards["card"], match=wanted(game, top, faces)[0])
    if by_rank_or_suit(game):
        rank, suit = one(top.rank, faces), one(top.suit, faces)
        # Translators: {rank} is "a nine", and {suit} is "a club".
        cause = _(
            "{card:cap} does not match {top}: it is neither {rank} nor {suit}.", rank=rank, suit=suit, **cards
        )
        return cause, brief
    if isinstance(kind, Card):
        return _("{card:cap} does not match {top}.", **cards), ""
    if card.rank == top.rank or card.suit == top.suit:
        return _WHAT_COUNTS[kind == top.rank, "match" in game.changed_rules](game=game.name, **cards), brief
    return _("{card:cap} does not match {top}: it is not {match}.", match=one(kind, faces), **cards), brief


def _wrong_action(view: View, move: Move, faces: str) -> Refusal:
    game = view.variant
    if move is PICKUP and view.rule is Rule.MATCH:
        remedy = _(
            "You can match {top}, so play {cards}.",
            top=card_text(view.pile[-1], faces),
            cards=_legal(view, faces),
        )
        return Refusal(_("You may pick up only when you cannot match."), remedy)
    if move is PASS and view.rule is Rule.EIGHT_ON_HUND:
        # Translators: "one" is an eight.
        remedy = _("You do have one, so play {cards}.", cards=_legal(view, faces))
        return Refusal(_("You may pass only when you have no eight."), remedy)
    if move is FLIP and view.rule is Rule.PLAY_TWIN and by_twins(game, view.pile[-1]):
        remedy = _("You hold {card}, so play it.", card=_legal(view, faces))
        return Refusal(
            _("A card is turned up only when nobody holds the twin."), remedy, _("Look for the twin first.")
        )
    if move is FLIP and game.has_stock:
        cause = _("You cannot turn up a card now.")
    elif move is FLIP:
        cause = _("{game} has no stock to turn a card from.", game=game.name)
    elif move is PICKUP and PICKUP not in game.actions():
        cause = _("Nobody ever picks up in {game}.", game=game.name)
    elif move is PICKUP and len(view.pile) == 1:
        cause = _("The Hund never leaves the pile, so there is nothing to pick up.")
        return Refusal(cause, prompt(view, faces), _("The Hund never leaves the pile."))
    elif move is PICKUP:
        cause = _("You cannot pick up now.") if view.pile else _("There is nothing to pick up yet.")
    else:
        cause = _("You cannot pass now.")
    return Refusal(cause, prompt(view, faces))


def _legal(view: View, faces: str) -> str:
    return cards_text(view.legal_moves(), faces, "or")
