"""Asking "what if?", and what changed."""

from collections.abc import Sequence

from ..cards import card_text, move_text
from ..grammar import capital
from .analysis import named, percent

WHAT_IF = "What if…"
WHAT_IF_TIP = "Change a card, and compare the moves. Your game stays as it is"
SUBTITLE = "what if"
BACK = "Back to the real game"
PLAY_OUT, ANOTHER = "Play it out", "Another what if"
OTHER_CARDS, PILE, PACK = "Other cards", "Pile", "The pack"
MOVED_MARK, MOVED, SUPPOSED = "⇄", "has changed places", "Suppose"
HOLDS_IT = "Suppose that this player holds it"

ASK_SWAP = "What if two cards changed places?"
ASK_SUPPOSE = "What if somebody held…?"
TAP_TWO = "Tap two cards."
TAP_A_CARD = "Tap a card, and then a name."
NO_MOVE_YET = "What if needs a move of yours to compare. Wait for your turn, or show all hands."
COVERED = "What if needs your cards. Show them first, when it is your turn."
COMPARED = "Play it out, or go back to the real game."
IMAGINED = "This did not happen. The hidden cards are imagined, and are not the real game’s."
IMAGINED_IN_SHORT = "hidden cards imagined"
SWAPPED = "This did not happen: two cards have changed places."
NEW_STOCK = "The stock is shuffled afresh, to keep the real one secret."

COLUMNS = ["Before", "After"]
REPORT_COLUMNS = ("Move", "Before", "Chance", "After", "Chance")
NOT_LEGAL, NO_VERDICT = "not legal", "not proved"
ONE_IS_OVER = "One of the two hands is over, so it has no moves to compare."


def before_move(number: int) -> str:
    return f"before move {number}"


def tap_the_other(card: str, faces: str) -> str:
    return f"{capital(card_text(card, faces))}, and which other card?"


def tap_the_holder(card: str, faces: str) -> str:
    return f"Who holds {card_text(card, faces)}? Tap a name."


def swap_question(one: str, other: str, faces: str) -> str:
    return f"What if {card_text(one, faces)} and {card_text(other, faces)} changed places?"


def suppose_question(name: str, card: str, faces: str) -> str:
    return f"What if {name} holds {card_text(card, faces)}?"


def row_label(moves: Sequence[str], faces: str) -> str:
    return capital((", " if faces == "german" else " ").join(move_text(move, faces) for move in moves))


def another_acts(now: str, was: str) -> str:
    return f"Now it is {now} who must act, and not {was}."


def no_longer_legal(old: str, new: str, faces: str) -> str:
    return f"{capital(named(old, faces))} can no longer be played, and the best move is {named(new, faces)}."


def best_changes(old: str, new: str, faces: str) -> str:
    return f"The best move changes from {named(old, faces)} to {named(new, faces)}."


def verdict_changes(move: str, was: str, now: str, faces: str) -> str:
    return f"{capital(named(move, faces))} turns from a {was} into a {now}."


def chance_changes(name: str, move: str, was: float, now: float, faces: str) -> str:
    if now > was:
        return f"After {named(move, faces)}, {name}’s chance rises from {percent(was)} to {percent(now)}."
    return f"After {named(move, faces)}, {name}’s chance falls from {percent(was)} to {percent(now)}."


def nothing_changes(best: str, faces: str) -> str:
    return f"Nothing clearly changes, and no move is clearly better than {named(best, faces)}."


def _when(number: int) -> str:
    return f"at move {number}" if number else "before the first move here"


def is_out(name: str, number: int) -> str:
    return f"{name} holds no cards, and went out {_when(number)}."


def known_already(name: str, card: str, number: int, faces: str) -> str:
    return f"That is known already: {name} picked up {card_text(card, faces)} {_when(number)}."


def picked_up(name: str, card: str, number: int, faces: str) -> str:
    return f"That cannot be: {name} picked up {card_text(card, faces)} {_when(number)}, and still holds it."


def in_the_pile(card: str, number: int, faces: str) -> str:
    return f"That cannot be: {card_text(card, faces)} went onto the pile {_when(number)}."


def in_own_hand(name: str, card: str, faces: str) -> str:
    return f"That cannot be: {card_text(card, faces)} is in {name}’s own hand."


def all_known(name: str, number: int) -> str:
    return f"That cannot be: {name}’s last unseen card was played {_when(number)}."


def showed_none(name: str, card: str, top: str, number: int, faces: str) -> str:
    failed = f"{name} could not match {card_text(top, faces)} {_when(number)}"
    return f"That cannot be: {failed}, and {card_text(card, faces)} would have matched it."


def would_have_matched(name: str, card: str, number: int, faces: str) -> str:
    return f"That cannot be: {name} would have had to play {card_text(card, faces)} after move {number}."


def leaves_too_few(name: str, card: str, top: str, number: int, faces: str) -> str:
    failed = f"{name} could not match {card_text(top, faces)} {_when(number)}"
    return f"That cannot be: {failed}, so {card_text(card, faces)} is needed to fill another hand."
