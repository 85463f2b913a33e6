"""What the table says while a hand is played: its questions, and who should look."""

from collections.abc import Sequence

from ...engine.cards import Card
from ...engine.view import View
from ..cards import card_text, move_text
from ..grammar import listed, sentences
from ..language import Text, _, ngettext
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
    return _("Show {name}’s hand to everyone?", name=name)


def everyone_must_agree(question: str, waiting: Sequence[str]) -> str:
    return sentences(question, _("Everyone must agree. Still to say: {names}.", names=listed(waiting)))


def agree(name: str) -> str:
    return _("I am {name}: I agree", name=name)


def spot_the_twin(top: Card, faces: str) -> str:
    return _(
        "The top card is {card}. Do you have its twin? Play it, or say that you don’t.",
        card=card_text(top, faces),
    )


def take_turns_looking(top: Card, names: Sequence[str], faces: str) -> str:
    if len(names) > 1:
        look = _("{names}: take turns to look, while the others look away.", names=listed(names))
    else:
        look = _("{name}: have a look, while the others look away.", name=names[0])
    return sentences(_("Who has the twin of {card}?", card=card_text(top, faces)), look)


def look_again(top: Card, faces: str) -> Remark:
    return Remark(
        _("Look again: you do have it."), _("Find {card} in your hand.", card=card_text(top, faces))
    )


def pass_the_screen(name: str) -> str:
    return _("{name} is next. Pass the screen, and everyone else look away.", name=name)


def uncover(name: str) -> str:
    return _("I am {name}: show my cards", name=name)


def show_hand(name: str) -> str:
    return _("Show {name}’s hand", name=name)


def ask_the_class(view: View, faces: str, *, face_up: bool) -> str:
    if view.variant.seeks_twin(view):
        return _(
            "The top card is {card}. Who acts now, and what must they do?",
            card=card_text(view.pile[-1], faces),
        )
    assert view.to_act is not None
    name = view.players[view.to_act]
    if face_up:
        return _("What can {name} do now?", name=name)
    return _("{name} is next. What do the rules ask of {name} now?", name=name)


def not_now(move: str, duty: str, faces: str) -> str:
    cause = _("“{move:cap}” is not a legal move now.", move=move_text(move, faces))
    return sentences(cause, duty, _("Use step() to let a bot choose."))


def unfinished(moves: int) -> str:
    return ngettext(
        "The hand is unfinished after {count:,} more move, so the bots have stopped. Try a new deal.",
        "The hand is unfinished after {count:,} more moves, so the bots have stopped. Try a new deal.",
        moves,
    )
