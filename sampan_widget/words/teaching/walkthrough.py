"""What a walkthrough says."""

from ...engine.cards import Move
from ..buttons import LABELS
from ..cards import card_text, move_text
from ..grammar import sentences
from ..language import Text, _
from ..remark import Remark

SHOW_ME = Text("Show me")
WALKTHROUGH = Text("a hand, move by move")
WHO_IS_NEXT = Text("Who is next, and what must they do?")
RECORD_ENDS = Text("The record stops here.")


def your_move(comment: str, name: str) -> str:
    return sentences(comment, _("Make {name}’s move.", name=name))


def action_for(name: str, move: Move) -> str:
    return _("{name}: {move}", name=name, move=move_text(move))


def as_recorded(comment: str) -> str:
    return sentences(_("Yes!"), comment)


def also_allowed(move: Move, name: str, why: str, asking: bool, faces: str) -> Remark:
    allowed = _(
        "{move:cap} is allowed, but {name} chose something else.", move=move_text(move, faces), name=name
    )
    way_on = SHOW_ME() if asking else LABELS["step"]
    return Remark(allowed, why).adding(_("Try another, or press {button}.", button=way_on))


def just_as_good(move: Move, name: str, played: Move, comment: str, faces: str) -> str:
    return sentences(
        _("Yes!"),
        _("{move:cap} is just as good.", move=move_text(move, faces)),
        _("In this hand {name} played {card}.", name=name, card=card_text(played, faces)),
        comment,
    )
