"""The question "who acts?", and what is said to each answer."""

from ...engine.cards import HUND, Card
from ...engine.position import Position
from ...engine.rules import LEADS, Rule
from ..cards import card_text
from ..games import words_of
from ..grammar import listed, sentences, with_commas
from ..language import Text, _, pgettext
from ..remark import Remark
from ..rules.prompts import prompt
from ..rules.refusals import not_the_twin

NOW, NEXT = Text("Who must act now?"), Text("Who acts next?")
IMAGINE = Text("Imagine this:")
HOW = Text("Tap a name.")
NOBODY = Text("Nobody (the hand is over)")
NOBODY_BUTTON = Text("Game over")
CHOOSE = Text("Choose this player")


def on_paper() -> str:
    return _("Write a name or “nobody”: {blank}", blank="_" * 10)


def where_to_look(before: Position | None, now: Position, faces: str) -> str:
    """`before` is the position in which the last move was made, if there was one."""
    if now.rule is Rule.BLOCKED:
        return _("The Hund will lie alone. Look for an eight in every hand.")
    if before and now.out != before.out:
        return _("Count the cards that each player will have left.")
    if not now.pile:
        return words_of(now.variant).who_starts(faces)
    if now.variant.cards_show_who_acts(now):
        return _(
            "Look for the twin of {card} in every hand. Is there any stock left?",
            card=card_text(now.pile[-1], faces),
        )
    assert before and before.to_act is not None
    names = now.players[before.to_act :] + now.players[: before.to_act]
    return _(
        "Is {name}’s turn over? Clockwise, the seats go {names}.", name=names[0], names=with_commas(names)
    )


def reason(before: Position | None, now: Position, faces: str) -> str:
    """Why the right answer is right."""
    duty = prompt(now.view(now.to_act), faces, by_name=True)
    if now.outcome:
        dealer = now.variant.next_dealer(now.outcome)
        if dealer is None:
            return duty
        return sentences(duty, _("{name} deals the next hand.", name=now.players[dealer]))
    assert now.to_act is not None
    if before and not now.leading and now.variant.has_turns:
        name = now.players[now.to_act]
        return sentences(_("{name} is the next player with cards, going clockwise.", name=name), duty)
    return duty


def found(now: Position) -> str:
    if now.to_act is None:
        return _("The hand is over.")
    return pgettext("the answer to “Who acts next?”", "It is {name}.", name=now.players[now.to_act])


def not_over(now: Position) -> Remark:
    why = _("Everyone still has cards, so nobody has won, and somebody can still move.")
    if now.variant.last_one_loses:
        holders = [name for name, hand in zip(now.players, now.hands, strict=True) if hand]
        why = _(
            "{names} still have cards. The hand goes on until only one player has any.", names=listed(holders)
        )
    return Remark(_("Somebody can still play."), why)


def not_this_seat(before: Position | None, now: Position, seat: int, rule: str, faces: str) -> Remark:
    name = now.players[seat]
    if now.outcome:
        return Remark(_what_ended_it(now, faces), rule)
    if not now.hands[seat]:
        return Remark(_("{name} has no cards.", name=name), _("A player who is out is skipped."))
    if now.rule is Rule.OPEN_WITH_HUND:
        why = _("The Hund is {card}. Only the player who holds it can start.", card=card_text(HUND, faces))
        return Remark(_("{name} does not hold the Hund.", name=name), why)
    if not now.pile:
        return Remark(
            _("{name} is not the dealer.", name=name), _("It is the dealer who turns up the first card.")
        )
    if now.leading:
        top = card_text(now.pile[-1], faces)
        if now.rule is Rule.OPENING_LEAD:
            why = _("{card:cap} is the Hund, so a lead must follow.", card=top)
        else:
            why = _("{card:cap} is a match, so a lead must follow.", card=top)
        return Remark(_("It is too soon for {name}.", name=name), why)
    if not now.variant.has_turns:
        return _has_no_twin(now, seat, faces).adding(rule)
    assert before and before.to_act is not None
    if seat == before.to_act:
        return Remark(_("{name}’s turn is over.", name=name), _what_ended_the_turn(before, now, faces))
    return Remark(
        _("{name} must wait.", name=name),
        _(
            "Play goes clockwise from {name}, to the next player"
            " with cards, whether or not that player can match.",
            name=now.players[before.to_act],
        ),
    )


def _what_ended_it(now: Position, faces: str) -> str:
    if now.rule is Rule.BLOCKED:
        return _("The Hund lies alone, and no hand has an eight.")
    top = card_text(now.pile[-1], faces)
    if now.rule is Rule.FEWEST_CARDS:
        return _("No hand has the twin of {card}.", card=top)
    return _("{name} has no cards left after {card}.", name=now.players[now.out[-1]], card=top)


def _has_no_twin(now: Position, seat: int, faces: str) -> Remark:
    top = now.pile[-1]
    lookalike = next((card for card in now.hands[seat] if card.rank == top.rank), None)
    alike = not_the_twin(lookalike, top, faces).cause if lookalike and now.rule is Rule.PLAY_TWIN else ""
    return Remark(has_no_twin(now.players[seat], top, faces), alike)


def has_no_twin(name: str, top: Card, faces: str) -> str:
    return _("{name} does not hold the twin of {card}.", name=name, card=card_text(top, faces))


def _what_ended_the_turn(before: Position, now: Position, faces: str) -> str:
    top = card_text(now.pile[-1], faces)
    if before.rule in LEADS:
        return _("Leading {card} ended it.", card=top)
    if before.rule is Rule.PICK_UP:
        return _("Picking up is a whole turn: no card is played after it.")
    if before.rule is Rule.NO_EIGHT:
        return _("Passing is a whole turn.")
    if before.rule is Rule.OPEN_WITH_HUND:
        return _("In {game} the Hund is played alone.", game=now.variant.name)
    return _("With this house rule, no lead follows {card}.", card=top)
