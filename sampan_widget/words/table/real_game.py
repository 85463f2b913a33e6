"""What the table says of a real game: while it is recorded, and where its unknown cards are imagined."""

from ...engine.cards import HUND, Card
from ...engine.rules import Rule
from ...engine.view import View
from ..cards import card_text, match_for, move_text
from ..grammar import Person, capital

LABELS = {
    "record": "Record a real game",
    "record_tip": "Tap in a hand that you played with real cards",
    "title": "Recording",
    "settings": "Your table",
    "you": "You are",
    "begin": "These are my cards",
    "use": "Study this game",
    "leave": "Stop recording",
    "restart": "Start again",
    "pack": "The pack",
    "imagine": "Imagine another deal",
    "real": "Back to the real game",
    "continue": "Go on recording",
    "continue_tip": "Add moves to this record, or mend one",
    "drop": "Drop the later moves",
}

REAL = "real game"
IMAGINED = "imagined deal"
IMAGINED_MOVES = "imagined moves"
ENDS = "The record ends here. Anything more is played against an imagined deal."
PLAYS_ON = "This did not happen. The unknown cards are imagined: one deal that fits the real moves."
ONE_DEAL = "This did not happen. But the cards are the real ones: only one deal fits the record."
GUESSED = "The record does not always say who played, so the sizes of the unknown hands are a guess."
SIZE_IS_A_GUESS = "count guessed"
NOT_ALL_CARRIED = (
    "Some moves that you tried do not fit the new real ones. They are still there, with their comments,"
    " under Game ▸ Return to the last game."
)
WHO_IS_NEXT = "The record does not show who acts next. Press Step to go on."
LEFT_OUT = "The record does not show every card. Those that it does not are among the unused cards."
OVER = f"Press “{LABELS['use']}”."


def not_known(count: int) -> str:
    return f"{count} unknown"


def imagined_move(text: str) -> str:
    return f"Imagined: {text}"


def unsigned_move(move: str, faces: str) -> str:
    if isinstance(move, Card):
        return f"Someone plays {card_text(move, faces)}."
    return f"Someone’s move is “{move_text(move, faces)}”."


def who_went_out(*, opener: bool) -> str:
    missing = "who opened, as in 8S=Bob" if opener else "who played each twin, as in 5C=Bob"
    return f"Did anyone go out here? The record does not show it. To find out, write in it {missing}."


def not_recorded(move: str, faces: str) -> str:
    return f"“{capital(move_text(move, faces))}” is not the recorded move, and not all of this hand is known."


def pile(count: int) -> str:
    return f"Top of the pile · {count}" if count else "The pile is empty"


def your_cards(chosen: int, dealt: int, dealer: str, *, uneven: bool) -> str:
    if chosen == dealt:
        return f"That is all {dealt}. Check who dealt, then press “{LABELS['begin']}”."
    if chosen > dealt:
        todo = f"That is {chosen} cards, but you were dealt {dealt}. Tap one in your hand to put it back."
    else:
        todo = f"Tap the cards that you were dealt: {chosen} of {dealt} so far."
    close = uneven and abs(chosen - dealt) == 1
    return f"{todo} The number depends on the dealer, who is now {dealer}." if close else todo


def opened(name: str) -> str:
    return f"{name} opened"


def had_the_twin(name: str) -> str:
    return f"{name} had the twin"


def who_opened(faces: str) -> str:
    return f"Who opened with the Hund, {card_text(HUND, faces)}?"


def who_had_it(view: View, faces: str) -> str:
    top: Card = view.pile[-1]
    otherwise = "was turned up" if view.stock_size else "was led next"
    return f"Who had {match_for(view.variant, top, faces)}? If nobody, tap the card that {otherwise}."


def what_next(view: View, rule: Rule, you: int) -> str:
    assert view.to_act is not None
    if rule is Rule.FLIP:
        return "Tap the card that was turned up."
    who = Person(view.players[view.to_act], view.to_act == you)
    name, where = ("you", " in your hand") if who.is_you else (who.name, "")
    return f"What did {name} {'lead' if view.leading else 'play'}? Tap the card{where}."


def mended(number: int, kept: int, left: int) -> str:
    if left:
        return f"Move {number} is changed. Move {number + kept + 1} no longer fits: tap what it really was."
    return f"Move {number} is changed, and the later moves still fit."


def mending(number: int) -> str:
    return f"Tap what move {number} really was. The later moves stay if they fit."


def later_move(move: str, faces: str) -> str:
    return capital(move_text(move, faces))


def numbered(number: int, text: str) -> str:
    return f"Move {number}: {text}"
