"""The question "who acts?", and what is said to each answer."""

from ...engine.cards import HUND, Card
from ...engine.position import Position
from ...engine.rules import LEADS, Rule
from ..cards import card_text
from ..games import words_of
from ..grammar import capital, listed
from ..language import Text
from ..remark import Remark
from ..rules.prompts import prompt
from ..rules.refusals import not_the_twin

NOW, NEXT = Text("Who must act now?"), Text("Who acts next?")
IMAGINE = Text("Imagine this:")
HOW = Text("Tap a name.")
ON_PAPER = "Write a name or “nobody”: " + "_" * 10
NOBODY = Text("Nobody (the hand is over)")
NOBODY_BUTTON = Text("Game over")
CHOOSE = Text("Choose this player")


def where_to_look(before: Position | None, now: Position, faces: str) -> str:
    """`before` is the position in which the last move was made, if there was one."""
    if now.rule is Rule.BLOCKED:
        return "The Hund will lie alone. Look for an eight in every hand."
    if before and now.out != before.out:
        return "Count the cards that each player will have left."
    if not now.pile:
        return words_of(now.variant).who_starts(faces)
    if now.variant.cards_show_who_acts(now):
        return (
            f"Look for the twin of {card_text(now.pile[-1], faces)} in every hand. Is there any stock left?"
        )
    assert before and before.to_act is not None
    names = now.players[before.to_act :] + now.players[: before.to_act]
    return f"Is {names[0]}’s turn over? Clockwise, the seats go {', '.join(names)}."


def reason(before: Position | None, now: Position, faces: str) -> str:
    """Why the right answer is right."""
    duty = prompt(now.view(now.to_act), faces, by_name=True)
    if now.outcome:
        dealer = now.variant.next_dealer(now.outcome)
        return duty if dealer is None else f"{duty} {now.players[dealer]} deals the next hand."
    assert now.to_act is not None
    if before and not now.leading and now.variant.has_turns:
        return f"{now.players[now.to_act]} is the next player with cards, going clockwise. {duty}"
    return duty


def found(now: Position) -> str:
    return "The hand is over." if now.to_act is None else f"It is {now.players[now.to_act]}."


def not_over(now: Position) -> Remark:
    why = "Everyone still has cards, so nobody has won, and somebody can still move."
    if now.variant.last_one_loses:
        holders = [name for name, hand in zip(now.players, now.hands, strict=True) if hand]
        why = f"{listed(holders)} still have cards. The hand goes on until only one player has any."
    return Remark("Somebody can still play.", why)


def not_this_seat(before: Position | None, now: Position, seat: int, rule: str, faces: str) -> Remark:
    name = now.players[seat]
    if now.outcome:
        return Remark(_what_ended_it(now, faces), rule)
    if not now.hands[seat]:
        return Remark(f"{name} has no cards.", "A player who is out is skipped.")
    if now.rule is Rule.OPEN_WITH_HUND:
        why = f"The Hund is {card_text(HUND, faces)}. Only the player who holds it can start."
        return Remark(f"{name} does not hold the Hund.", why)
    if not now.pile:
        return Remark(f"{name} is not the dealer.", "It is the dealer who turns up the first card.")
    if now.leading:
        played = "the Hund" if now.rule is Rule.OPENING_LEAD else "a match"
        top = capital(card_text(now.pile[-1], faces))
        return Remark(f"It is too soon for {name}.", f"{top} is {played}, so a lead must follow.")
    if not now.variant.has_turns:
        return _has_no_twin(now, seat, faces).adding(rule)
    assert before and before.to_act is not None
    if seat == before.to_act:
        return Remark(f"{name}’s turn is over.", _what_ended_the_turn(before, now, faces))
    return Remark(
        f"{name} must wait.",
        f"Play goes clockwise from {now.players[before.to_act]}, to the next player"
        " with cards, whether or not that player can match.",
    )


def _what_ended_it(now: Position, faces: str) -> str:
    if now.rule is Rule.BLOCKED:
        return "The Hund lies alone, and no hand has an eight."
    top = card_text(now.pile[-1], faces)
    if now.rule is Rule.FEWEST_CARDS:
        return f"No hand has the twin of {top}."
    return f"{now.players[now.out[-1]]} has no cards left after {top}."


def _has_no_twin(now: Position, seat: int, faces: str) -> Remark:
    top = now.pile[-1]
    lookalike = next((card for card in now.hands[seat] if card.rank == top.rank), None)
    alike = not_the_twin(lookalike, top, faces).cause if lookalike and now.rule is Rule.PLAY_TWIN else ""
    return Remark(has_no_twin(now.players[seat], top, faces), alike)


def has_no_twin(name: str, top: Card, faces: str) -> str:
    return f"{name} does not hold the twin of {card_text(top, faces)}."


def _what_ended_the_turn(before: Position, now: Position, faces: str) -> str:
    top = card_text(now.pile[-1], faces)
    if before.rule in LEADS:
        return f"Leading {top} ended it."
    if before.rule is Rule.PICK_UP:
        return "Picking up is a whole turn: no card is played after it."
    if before.rule is Rule.NO_EIGHT:
        return "Passing is a whole turn."
    if before.rule is Rule.OPEN_WITH_HUND:
        return f"In {now.variant.name} the Hund is played alone."
    return f"With this house rule, no lead follows {top}."
