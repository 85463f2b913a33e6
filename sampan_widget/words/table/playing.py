"""What the table says while a hand is played: its questions, and who should look."""

from collections.abc import Sequence

from ...engine.cards import Card
from ...engine.view import View
from ..cards import card_text, move_text
from ..grammar import capital, listed
from ..language import Text
from ..remark import Remark

COVER = Text("Hide my cards")
DISAGREE = Text("No, play on")
ASK_OPEN_HANDS = Text("Show all hands?")
ASK_STEP = Text("Let a bot make this move?")
ASK_WATCH = Text("Let the bots play everyone’s cards?")
ASK_EDIT = Text("Open the editor, which shows all hands?")
ASK_PEOPLE = Text("Change who is playing?")
ASK_CALL = Text("Call the hand, and stop here?")


def ask_to_show(name: str) -> str:
    return f"Show {name}’s hand to everyone?"


def everyone_must_agree(question: str, waiting: Sequence[str]) -> str:
    return f"{question} Everyone must agree. Still to say: {listed(waiting)}."


def agree(name: str) -> str:
    return f"I am {name}: I agree"


def spot_the_twin(top: Card, faces: str) -> str:
    return f"The top card is {card_text(top, faces)}. Do you have its twin? Play it, or say that you don’t."


def take_turns_looking(top: Card, names: Sequence[str], faces: str) -> str:
    who = f"{listed(names)}: take turns to look" if len(names) > 1 else f"{names[0]}: have a look"
    return f"Who has the twin of {card_text(top, faces)}? {who}, while the others look away."


def look_again(top: Card, faces: str) -> Remark:
    return Remark("Look again: you do have it.", f"Find {card_text(top, faces)} in your hand.")


def pass_the_screen(name: str) -> str:
    return f"{name} is next. Pass the screen, and everyone else look away."


def uncover(name: str) -> str:
    return f"I am {name}: show my cards"


def show_hand(name: str) -> str:
    return f"Show {name}’s hand"


def ask_the_class(view: View, faces: str, *, face_up: bool) -> str:
    if view.variant.seeks_twin(view):
        return f"The top card is {card_text(view.pile[-1], faces)}. Who acts now, and what must they do?"
    assert view.to_act is not None
    name = view.players[view.to_act]
    return f"What can {name} do now?" if face_up else f"{name} is next. What do the rules ask of {name} now?"


def not_now(move: str, duty: str, faces: str) -> str:
    cause = f"“{capital(move_text(move, faces))}” is not a legal move now."
    return " ".join(filter(None, (cause, duty, "Use step() to let a bot choose.")))


def unfinished(moves: int) -> str:
    return f"The hand is unfinished after {moves:,} more moves, so the bots have stopped. Try a new deal."
