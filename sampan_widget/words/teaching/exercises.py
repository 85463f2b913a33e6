"""What an exercise asks, and what it says to an answer about moves."""

from collections.abc import Sequence
from functools import reduce

from ...engine.cards import Card, Move
from ...engine.position import Position
from ...engine.rules import LEADS, Rule, Variant
from ...engine.view import View
from ..cards import card_text, move_text, plural, wanted
from ..games import words_of
from ..grammar import Person, listed, sentences, with_commas
from ..language import Text, _, pgettext
from ..remark import Remark, fitted
from ..rules.prompts import result_sentence
from ..rules.refusals import refusal
from ..rules.speaker import by_person
from ..rules.topics import RuleText

CHECK = Text("Check", "verb: check my answer")
START_AGAIN, TRY_AGAIN = Text("Start again"), Text("Try again")
HINT_BUTTONS = (Text("Hint"), Text("Another hint"), Text("The answer"))
UNAIDED, AIDED = Text("Well done!"), Text("You got there!")
WRONG_MARK, WRONG_SPOKEN = "✗", Text("not allowed")
WEAK_SPOKEN = Text("allowed, but not the best")

LEGAL = Text("Choose every allowed move.")
LEGAL_HOW = Text("Tap them, then press Check.")
RING_LEGAL = Text("What may you do now? Ring every card or action that is allowed.")
RING_WIN = Text("Ring your first move.")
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


def write_turn() -> str:
    return _("Write down your moves, in order: {blank}", blank="_" * 16)


def nothing_chosen() -> Remark:
    return Remark(
        _("Choose at least one move first."), _("There is always a card or a button that you may use.")
    )


def story_so_far(position: Position, faces: str, you: int | None) -> str:
    """What the cards do not show, and a player at the table would know."""
    if position.leading:
        assert position.to_act is not None
        who = Person(position.players[position.to_act], position.to_act == you)
        if position.rule is Rule.OPENING_LEAD:
            return by_person(
                who, Text("You have just played the Hund."), Text("{name} has just played the Hund.")
            )
        return by_person(
            who,
            Text("You have just matched with {card}."),
            Text("{name} has just matched with {card}."),
            card=card_text(position.pile[-1], faces),
        )
    return words_of(position.variant).unseen_story(position, you)


def own_rules(variant: Variant) -> RuleText:
    return RuleText(variant.name, _("Remember that {game} has rules of its own.", game=variant.name))


def turn_task(position: Position) -> str:
    return words_of(position.variant).turn_task


def win_task(position: Position, faces: str) -> str:
    said = [words_of(position.variant).win_task]
    if position.stock:
        stock = reduce(_then, [card_text(card, faces) for card in position.stock])
        said.append(_("The stock will give {cards}.", cards=stock))
    # These come back into play, and the felt shows only their edges.
    buried = position.pile[1:-1] if position.variant.pickup_size(position.pile) else ()
    if 0 < len(buried) <= _MOST_BURIED:
        pile = with_commas([card_text(card, faces) for card in position.pile])
        said.append(_("The pile starts as {cards}.", cards=pile))
    return sentences(*said)


def _then(first: str, next: str) -> str:
    return pgettext("list of cards, in order", "{first}, then {next}", first=first, next=next)


def moves_text(moves: Sequence[str], faces: str, joiner: str = "and") -> str:
    return listed([move_text(move, faces) for move in moves], joiner)


def chosen(count: int) -> str:
    return _("{count} chosen. Press Check when you have them all.", count=count) if count else LEGAL_HOW()


def where_to_look(view: View, faces: str) -> str:
    if not view.pile:
        return _("The pile is empty, so this is the very first move. Which one comes before all others?")
    if view.leading:
        return _("This is a lead, so there is nothing to match. Is any of your cards ruled out?")
    return words_of(view.variant).where_to_look(view, faces)


def not_allowed(view: View, move: Move, rule: str, faces: str) -> Remark:
    """The cause that a table would give, but a clue in place of its remedy, which names the right move."""
    clue = rule
    if isinstance(move, Card) and view.rule in (Rule.EIGHT_ON_HUND, Rule.NO_EIGHT):
        clue = _("If you have any, you must play one. If not, you pass.")
    elif not isinstance(move, Card) and view.rule in (Rule.MATCH, Rule.EIGHT_ON_HUND, Rule.PLAY_TWIN):
        clue = where_to_look(view, faces)
    return refusal(view, move, faces)._replace(remedy=clue).remark


def some_missing(view: View, found: Sequence[str], faces: str) -> Remark:
    so_far = _("Those are right, but there is more.")
    if len(found) == 1:
        so_far = _("{card:cap} is right, but there is more.", card=card_text(found[0], faces))
    if view.rule in LEADS:
        return Remark(so_far, _("A lead may be any card at all."))
    top = view.pile[-1]
    matches = plural("8") if view.rule is Rule.EIGHT_ON_HUND else wanted(view.variant, top, faces)[1]
    # Translators: {matches} is "nines", "clubs" or "nines or clubs".
    choice = _(
        "You may choose among all your {matches} to go on {card}.",
        matches=matches,
        card=card_text(top, faces),
    )
    return Remark(so_far, choice)


def the_answer(answer: str, reason: str) -> Remark:
    # Translators: {answer} is a player's name, or one or more cards or moves.
    return Remark(_("The answer: {answer}.", answer=answer), reason)


def right(result: str = "", reason: str = "") -> Remark:
    return fitted(sentences(_("Yes!"), result)).adding(reason)


def turn_over(after: Position, seat: int) -> str:
    assert after.to_act is not None
    name = after.players[after.to_act]
    if after.hands[seat]:
        return _("That is all you may do, and now {name} must act.", name=name)
    return _("You are out, and now {name} must act.", name=name)


def win_idea(position: Position) -> str:
    return words_of(position.variant).win_idea


def watch_the_defence(move: Move, faces: str) -> Remark:
    return Remark(
        _("{move:cap} is allowed, but watch what happens.", move=move_text(move, faces)),
        _("Both sides now make their best moves."),
    )


def win_slips(move: Move, line: Sequence[str], reached: View, faces: str) -> Remark:
    stopped = _("The others can stop you after that move.")
    if isinstance(move, Card):
        stopped = _("The others can stop you after {card}.", card=card_text(move, faces))
    end = _("From there, the others can always stop you.")
    if reached.outcome:
        end = result_sentence(reached, reached.seat)
    return Remark(stopped, sentences(*line, end))


def win_unproved(move: Move, faces: str) -> Remark:
    unproved = _("No sure win was found after that move.")
    if isinstance(move, Card):
        unproved = _("No sure win was found after {card}.", card=card_text(move, faces))
    return Remark(unproved, sentences(_("That move is allowed."), TRY_ANOTHER()))
