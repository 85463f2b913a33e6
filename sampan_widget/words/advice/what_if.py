"""Asking "what if?", and what changed."""

from collections.abc import Sequence

from ..cards import card_text, move_text
from ..grammar import capital, listed, with_commas
from ..language import Text, _
from .analysis import CHANCE, MOVE, named, percent

WHAT_IF = Text("What if…")
WHAT_IF_TIP = Text("Change a card, and compare the moves. Your game stays as it is")
SUBTITLE = Text("what if")
BACK = Text("Back to the real game")
PLAY_OUT, ANOTHER = Text("Play it out"), Text("Another what if")
OTHER_CARDS, PILE, PACK = Text("Other cards"), Text("Pile"), Text("The pack")
MOVED_MARK, MOVED, SUPPOSED = (
    "⇄",
    Text("has changed places"),
    Text("Suppose", "badge on a card that a player is supposed to hold"),
)
HOLDS_IT = Text("Suppose that this player holds it")

ASK_SWAP = Text("What if two cards changed places?")
ASK_SUPPOSE = Text("What if somebody held…?")
TAP_TWO = Text("Tap two cards.")
TAP_A_CARD = Text("Tap a card, and then a name.")
NO_MOVE_YET = Text("What if needs a move of yours to compare. Wait for your turn, or show all hands.")
COVERED = Text("What if needs your cards. Show them first, when it is your turn.")
IMAGINED_IN_SHORT = Text("hidden cards imagined")
COMPARED = Text("Play it out, or go back to the real game.")
IMAGINED = Text("This did not happen. The hidden cards are imagined, and are not the real game’s.")
SWAPPED = Text("This did not happen: two cards have changed places.")
NEW_STOCK = Text("The stock is shuffled afresh, to keep the real one secret.")

COLUMNS = _BEFORE, _AFTER = Text("Before", "column"), Text("After", "column")
REPORT_COLUMNS = (MOVE, _BEFORE, CHANCE, _AFTER, CHANCE)
NOT_LEGAL = Text("not legal")
ONE_IS_OVER = Text("One of the two hands is over, so it has no moves to compare.")

_TURNS = {
    ("win", "draw"): Text("{move:cap} turns from a win into a draw."),
    ("win", "loss"): Text("{move:cap} turns from a win into a loss."),
    ("draw", "win"): Text("{move:cap} turns from a draw into a win."),
    ("draw", "loss"): Text("{move:cap} turns from a draw into a loss."),
    ("loss", "win"): Text("{move:cap} turns from a loss into a win."),
    ("loss", "draw"): Text("{move:cap} turns from a loss into a draw."),
}


def before_move(number: int) -> str:
    return _("before move {number}", number=number)


def tap_the_other(card: str, faces: str) -> str:
    return _("{card:cap}, and which other card?", card=card_text(card, faces))


def tap_the_holder(card: str, faces: str) -> str:
    return _("Who holds {card}? Tap a name.", card=card_text(card, faces))


def swap_question(one: str, other: str, faces: str) -> str:
    return _(
        "What if {card} and {other} changed places?",
        card=card_text(one, faces),
        other=card_text(other, faces),
    )


def suppose_question(name: str, card: str, faces: str) -> str:
    return _("What if {name} holds {card}?", name=name, card=card_text(card, faces))


def row_label(moves: Sequence[str], faces: str) -> str:
    names = [move_text(move, faces) for move in moves]
    return capital(with_commas(names) if faces == "german" else " ".join(names))


def another_acts(now: str, was: str) -> str:
    return _("Now it is {name} who must act, and not {other}.", name=now, other=was)


def _any_of(moves: Sequence[str], faces: str) -> str:
    return listed([named(move, faces) for move in moves], "or")


def no_longer_legal(old: str, new: Sequence[str], faces: str) -> str:
    return _(
        "{old:cap} can no longer be played, and the best move is {new}.",
        old=named(old, faces),
        new=_any_of(new, faces),
    )


def best_changes(old: str, new: Sequence[str], faces: str) -> str:
    return _("The best move changes from {old} to {new}.", old=named(old, faces), new=_any_of(new, faces))


def verdict_changes(move: str, was: str, now: str, faces: str) -> str:
    return _TURNS[was, now](move=named(move, faces))


def chance_changes(name: str, move: str, was: float, now: float, faces: str) -> str:
    places = {"move": named(move, faces), "name": name, "was": percent(was), "now": percent(now)}
    if now > was:
        return _("After {move}, {name}’s chance rises from {was} to {now}.", **places)
    return _("After {move}, {name}’s chance falls from {was} to {now}.", **places)


def nothing_changes(best: str, faces: str) -> str:
    return _("Nothing clearly changes, and no move is clearly better than {move}.", move=named(best, faces))


def _when(number: int, at_move: Text, at_start: Text, **places: str) -> str:
    return (at_move if number else at_start)(number=number, **places)


def is_out(name: str, number: int) -> str:
    return _when(
        number,
        Text("{name} holds no cards, and went out at move {number}."),
        Text("{name} holds no cards, and went out before the first move here."),
        name=name,
    )


def known_already(name: str, card: str, number: int, faces: str) -> str:
    return _when(
        number,
        Text("That is known already: {name} picked up {card} at move {number}."),
        Text("That is known already: {name} picked up {card} before the first move here."),
        name=name,
        card=card_text(card, faces),
    )


def picked_up(name: str, card: str, number: int, faces: str) -> str:
    return _when(
        number,
        Text("That cannot be: {name} picked up {card} at move {number}, and still holds it."),
        Text("That cannot be: {name} picked up {card} before the first move here, and still holds it."),
        name=name,
        card=card_text(card, faces),
    )


def in_the_pile(card: str, number: int, faces: str) -> str:
    return _when(
        number,
        Text("That cannot be: {card} went onto the pile at move {number}."),
        Text("That cannot be: {card} went onto the pile before the first move here."),
        card=card_text(card, faces),
    )


def in_own_hand(name: str, card: str, faces: str) -> str:
    return _("That cannot be: {card} is in {name}’s own hand.", card=card_text(card, faces), name=name)


def all_known(name: str, number: int) -> str:
    return _when(
        number,
        Text("That cannot be: {name}’s last unseen card was played at move {number}."),
        Text("That cannot be: {name}’s last unseen card was played before the first move here."),
        name=name,
    )


def showed_none(name: str, card: str, top: str, number: int, faces: str) -> str:
    return _when(
        number,
        Text(
            "That cannot be: {name} could not match {top} at move {number}, and {card} would have matched it."
        ),
        Text(
            "That cannot be: {name} could not match {top} before the first move here,"
            " and {card} would have matched it."
        ),
        name=name,
        top=card_text(top, faces),
        card=card_text(card, faces),
    )


def would_have_matched(name: str, card: str, number: int, faces: str) -> str:
    return _(
        "That cannot be: {name} would have had to play {card} after move {number}.",
        name=name,
        card=card_text(card, faces),
        number=number,
    )


def leaves_too_few(name: str, card: str, top: str, number: int, faces: str) -> str:
    return _when(
        number,
        Text(
            "That cannot be: {name} could not match {top} at move {number},"
            " so {card} is needed to fill another hand."
        ),
        Text(
            "That cannot be: {name} could not match {top} before the first move here,"
            " so {card} is needed to fill another hand."
        ),
        name=name,
        top=card_text(top, faces),
        card=card_text(card, faces),
    )
