"""What an exercise asks, and what it says to an answer about moves."""

from collections.abc import Sequence

from ..engine.cards import Card, Move
from ..engine.position import Position
from ..engine.rules import LEADS, Rule, Sampan, Variant, VollerHund
from ..engine.view import View
from .cards import card_text, cards_text, move_text, wanted
from .grammar import Person, capital, listed
from .prompts import headline
from .refusals import refusal
from .rule_card import Line

CHECK = "Check"
START_AGAIN = "Start again"
HINT_BUTTONS = ("Hint", "Another hint", "Show the answer")
UNAIDED, AIDED = "Well done!", "You got there!"
WRONG_MARK, WRONG_SPOKEN = "✗", "not allowed"

LEGAL = "What may you do now? Choose every move that the rules allow."
LEGAL_HOW = "Tap each card or button that is allowed, then press Check."
RING_LEGAL = "What may you do now? Ring every card or action that is allowed."
NOTHING_CHOSEN = "Choose at least one card or button first. There is always something that you may do."
TURN_HOW = "Tap a card to play it, or press a button."
TURN_GOES_ON = "Good. It is still your move."
WIN_HOW = "Every hand is face up, and the others will do their best to stop you."
WIN_GOES_ON = "So far, so good. Your move."
WIN_WAITING = "Good move. Now the others reply."
YOU_ARE_OUT = "You are out, and nobody could have stopped you."
WIN_LOOK = "Try each card in your head. Who can match it, and what will be on top when you act again?"

_PROBLEMS = {
    "position_kind": "An exercise needs a position, or the text of one.",
    "ask_kind": 'An exercise cannot ask {text!r}. Choose "legal", "who", "turn" or "win".',
    "after_kind": 'Write after= as one or more moves, such as after="9H" or after="9H KS".',
    "after_illegal": "The move {text} in after= is not allowed. {cause}",
    "over": "This hand is already over, so there is nothing to ask. Set up the position a move earlier.",
    "who_untold": (
        "The cards alone do not show who acts here, so a learner could only guess."
        ' Ask about a move instead, such as after="{text}".'
    ),
    "no_win": '{name} cannot force a win here: the others have a defence. Change a card, or ask "turn".',
    "win_unproved": "This position is too big to be solved for certain. Take some cards away.",
    "own_game": "{game} has rules of its own, so there is no rule card for it. Use Exercise or Table.",
    "record_kind": "A walkthrough needs a Game, or the text of a game record.",
    "no_moves": "This record has no moves to walk through. Add a line such as “moves: 8S 9H”.",
    "other_game": "Position {number} has another game or house rule than the handout. Make them the same.",
    "positions_kind": "positions= takes a number from 0 to {limit}, or a list of your own positions.",
}


def problem(kind: str, /, **details: object) -> str:
    return _PROBLEMS[kind].format(**details)


def story_so_far(position: Position, pack: str, you: int | None) -> str:
    """What the cards do not show, and a player at the table would know."""
    if position.leading:
        assert position.to_act is not None
        who = Person(position.players[position.to_act], position.to_act == you)
        if position.rule is Rule.OPENING_LEAD:
            return f"{who.does('has')} just played the Hund."
        return f"{who.does('has')} just matched with {card_text(position.pile[-1], pack)}."
    if not isinstance(position.variant, Sampan) or position.stock:
        return ""
    if position.variant.rules["empty_stock"] == "fewest":
        return ""
    if position.last is None:
        return "Nobody has played a card yet."
    return f"{Person(position.players[position.last], position.last == you)} played last."


def own_rules(variant: Variant) -> Line:
    return Line(variant.name, f"Remember that {variant.name} has rules of its own.")


def turn_task(position: Position) -> str:
    has_turns = not isinstance(position.variant, Sampan)
    return "Play your whole turn." if has_turns else "Play on, for as long as it is your move."


def win_task(position: Position, pack: str) -> str:
    goal = "get out" if isinstance(position.variant, VollerHund) else "win"
    stock = ", then ".join(card_text(card, pack) for card in position.stock)
    return f"Find the way to {goal}, whatever the others do." + (stock and f" The stock will give {stock}.")


def moves_text(moves: Sequence[str], pack: str, joiner: str = "and") -> str:
    return listed([move_text(move, pack) for move in moves], joiner)


def chosen(moves: Sequence[str], pack: str) -> str:
    return f"Chosen: {moves_text(moves, pack)}. Press Check when you have them all." if moves else LEGAL_HOW


def where_to_look(view: View, pack: str) -> str:
    if not view.pile:
        return "The pile is empty, so this is the very first move. Which one comes before all others?"
    if view.leading:
        return "This is a lead, so there is nothing to match. Is any of your cards ruled out?"
    top = card_text(view.pile[-1], pack)
    if isinstance(view.variant, Sampan):
        return f"The top card is {top}. Look for its twin in every hand, and then look at the stock."
    if len(view.pile) > 1:
        return f"The top card is {top}. Look for {wanted(view.variant, view.pile[-1], pack)[1]} in your hand."
    if view.rule in LEADS:
        return "Look at the pile: the Hund lies alone. Is any of your cards ruled out?"
    return "Look at the pile: the Hund lies alone. Now look for eights in your hand."


def not_allowed(view: View, move: Move, rule: str, pack: str) -> str:
    """The table's own refusal, cut short before it names the right move."""
    cause = refusal(view, move, pack).split(". ")[0].removesuffix(".")
    if isinstance(move, Card) and view.rule in (Rule.EIGHT_ON_HUND, Rule.NO_EIGHT):
        return f"{cause}. If you have any, you must play one. If not, you pass."
    avoidable = not isinstance(move, Card) and view.rule in (Rule.MATCH, Rule.EIGHT_ON_HUND, Rule.PLAY_TWIN)
    return f"{cause}. {where_to_look(view, pack) if avoidable else rule}"


def some_missing(view: View, found: Sequence[str], pack: str) -> str:
    verb = "is" if len(found) == 1 else "are"
    so_far = f"{capital(cards_text(tuple(found), pack))} {verb} right, but there is more."
    if view.rule in LEADS:
        return f"{so_far} A lead may be any card at all."
    top = view.pile[-1]
    matches = "eights" if view.rule is Rule.EIGHT_ON_HUND else wanted(view.variant, top, pack)[1]
    return f"{so_far} You may choose among all your {matches} to go on {card_text(top, pack)}."


def the_answer(answer: str, reason: str) -> str:
    return f"The answer: {answer}. {reason}".strip()


def right(reason: str) -> str:
    return f"Yes! {reason}"


def turn_over(after: Position, seat: int) -> str:
    assert after.to_act is not None
    done = "That is all you may do" if after.hands[seat] else "You are out"
    return f"{done}, and now {after.players[after.to_act]} must act."


def win_idea(position: Position) -> str:
    if isinstance(position.variant, Sampan):
        return "Whoever holds the twin of your lead plays next. Find a lead that lets you play again."
    return "Your lead decides what the next player must do: match it and lead, or pick up and lose the turn."


def win_slips(move: Move, line: Sequence[str], reached: View, pack: str) -> str:
    end = "From there, the others can always stop you"
    if reached.outcome:
        end = headline(reached, reached.seat).removesuffix("!")
    tried = capital(move_text(move, pack))
    return f"{tried} is allowed, but see what can follow. {' '.join([*line, end])}. Try another move."


def win_unproved(move: Move, pack: str) -> str:
    return f"{capital(move_text(move, pack))} is allowed, but no sure win was found. Try another move."
