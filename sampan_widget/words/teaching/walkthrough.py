"""What a walkthrough says."""

from ...engine.cards import Move
from ..buttons import LABELS
from ..cards import card_text, move_text
from ..grammar import capital
from ..language import Text
from ..remark import Remark

SHOW_ME = Text("Show me")
WALKTHROUGH = Text("a hand, move by move")
WHO_IS_NEXT = Text("Who is next, and what must they do?")
RECORD_ENDS = Text("The record stops here.")


def your_move(comment: str, name: str) -> str:
    return f"{comment} Make {name}’s move.".strip()


def action_for(name: str, move: Move) -> str:
    return f"{name}: {move_text(move)}"


def as_recorded(comment: str) -> str:
    return f"Yes! {comment}"


def also_allowed(move: Move, name: str, why: str, asking: bool, faces: str) -> Remark:
    allowed = f"{capital(move_text(move, faces))} is allowed, but {name} chose something else."
    way_on = SHOW_ME() if asking else LABELS["step"]
    return Remark(allowed, why).adding(f"Try another, or press {way_on}.")


def just_as_good(move: Move, name: str, played: Move, comment: str, faces: str) -> str:
    tried, instead = capital(move_text(move, faces)), card_text(played, faces)
    return f"Yes! {tried} is just as good. In this hand {name} played {instead}. {comment}".strip()
