"""What an exercise asks, and what it says to an answer about moves."""

from collections.abc import Sequence

from ...engine.cards import Card, Move
from ...engine.position import Position
from ...engine.rules import LEADS, Rule, Variant
from ...engine.view import View
from ..cards import card_text, cards_text, move_text, wanted
from ..games import words_of
from ..grammar import Person, capital, listed
from ..language import Text
from ..remark import Remark, fitted
from ..rules.prompts import result
from ..rules.refusals import refusal
from ..rules.topics import RuleText

CHECK = Text("Check")
START_AGAIN, TRY_AGAIN = Text("Start again"), Text("Try again")
HINT_BUTTONS = ("Hint", "Another hint", "The answer")
UNAIDED, AIDED = Text("Well done!"), Text("You got there!")
WRONG_MARK, WRONG_SPOKEN = "✗", Text("not allowed")

LEGAL = Text("Choose every allowed move.")
LEGAL_HOW = Text("Tap them, then press Check.")
RING_LEGAL = Text("What may you do now? Ring every card or action that is allowed.")
WRITE_TURN = "Write down your moves, in order: " + "_" * 16
RING_WIN = Text("Ring your first move.")
NOTHING_CHOSEN = Remark(
    "Choose at least one move first.", "There is always a card or a button that you may use."
)
ONE_MOVE = Text("Make one move.")
TAP_A_CARD = Text("Tap a card.")
TURN_HOW = Text("Tap a card or button.")
TURN_GOES_ON = Text("Good. It is still your move.")
NOW_LEAD = Text("Good. Now lead any card.")
WIN_HOW = Text("The others will try to stop you.")
WIN_GOES_ON = Text("So far, so good. Your move.")
WIN_WAITING = Text("Good move. Now the others reply.")
YOU_ARE_OUT = Text("You are out, and nobody could have stopped you.")
TRY_ANOTHER = Text("Try another move.")
WIN_LOOK = Text("Try each card in your head. Who can match it, and what will be on top when you act again?")

_MOST_BURIED = 6  # cards that are worth reading out


def story_so_far(position: Position, faces: str, you: int | None) -> str:
    """What the cards do not show, and a player at the table would know."""
    if position.leading:
        assert position.to_act is not None
        who = Person(position.players[position.to_act], position.to_act == you)
        if position.rule is Rule.OPENING_LEAD:
            return f"{who.does('has')} just played the Hund."
        return f"{who.does('has')} just matched with {card_text(position.pile[-1], faces)}."
    return words_of(position.variant).unseen_story(position, you)


def own_rules(variant: Variant) -> RuleText:
    return RuleText(variant.name, f"Remember that {variant.name} has rules of its own.")


def turn_task(position: Position) -> str:
    return words_of(position.variant).turn_task


def win_task(position: Position, faces: str) -> str:
    goal = words_of(position.variant).goal
    stock = ", then ".join(card_text(card, faces) for card in position.stock)
    task = f"Find the way to {goal}." + (stock and f" The stock will give {stock}.")
    # These come back into play, and the felt shows only their edges.
    buried = position.pile[1:-1] if position.variant.pickup_size(position.pile) else ()
    if 0 < len(buried) <= _MOST_BURIED:
        task += f" The pile starts as {', '.join(card_text(card, faces) for card in position.pile)}."
    return task


def moves_text(moves: Sequence[str], faces: str, joiner: str = "and") -> str:
    return listed([move_text(move, faces) for move in moves], joiner)


def chosen(count: int) -> str:
    return f"{count} chosen. Press Check when you have them all." if count else LEGAL_HOW()


def where_to_look(view: View, faces: str) -> str:
    if not view.pile:
        return "The pile is empty, so this is the very first move. Which one comes before all others?"
    if view.leading:
        return "This is a lead, so there is nothing to match. Is any of your cards ruled out?"
    return words_of(view.variant).where_to_look(view, faces)


def not_allowed(view: View, move: Move, rule: str, faces: str) -> Remark:
    """The cause that a table would give, but a clue in place of its remedy, which names the right move."""
    clue = rule
    if isinstance(move, Card) and view.rule in (Rule.EIGHT_ON_HUND, Rule.NO_EIGHT):
        clue = "If you have any, you must play one. If not, you pass."
    elif not isinstance(move, Card) and view.rule in (Rule.MATCH, Rule.EIGHT_ON_HUND, Rule.PLAY_TWIN):
        clue = where_to_look(view, faces)
    return refusal(view, move, faces)._replace(remedy=clue).remark


def some_missing(view: View, found: Sequence[str], faces: str) -> Remark:
    right = f"{capital(cards_text(tuple(found), faces))} is" if len(found) == 1 else "Those are"
    so_far = f"{right} right, but there is more."
    if view.rule in LEADS:
        return Remark(so_far, "A lead may be any card at all.")
    top = view.pile[-1]
    matches = "eights" if view.rule is Rule.EIGHT_ON_HUND else wanted(view.variant, top, faces)[1]
    return Remark(so_far, f"You may choose among all your {matches} to go on {card_text(top, faces)}.")


def the_answer(answer: str, reason: str) -> Remark:
    return Remark(f"The answer: {answer}.", reason)


def right(result: str = "", reason: str = "") -> Remark:
    return fitted(f"Yes! {result}".strip()).adding(reason)


def turn_over(after: Position, seat: int) -> str:
    assert after.to_act is not None
    done = "That is all you may do" if after.hands[seat] else "You are out"
    return f"{done}, and now {after.players[after.to_act]} must act."


def win_idea(position: Position) -> str:
    return words_of(position.variant).win_idea


def watch_the_defence(move: Move, faces: str) -> Remark:
    return Remark(
        f"{capital(move_text(move, faces))} is allowed, but watch what happens.",
        "Both sides now make their best moves.",
    )


def win_slips(move: Move, line: Sequence[str], reached: View, faces: str) -> Remark:
    end = "From there, the others can always stop you"
    if reached.outcome:
        end = result(reached, reached.seat)
    return Remark(f"The others can stop you after {_move_made(move, faces)}.", f"{' '.join([*line, end])}.")


def _move_made(move: Move, faces: str) -> str:
    return card_text(move, faces) if isinstance(move, Card) else "that move"


def win_unproved(move: Move, faces: str) -> Remark:
    return Remark(
        f"No sure win was found after {_move_made(move, faces)}.", f"That move is allowed. {TRY_ANOTHER()}"
    )
