"""From what a teacher writes to a question, or to the reason that it cannot be asked."""

from collections.abc import Sequence

from ...engine.cards import Move
from ...engine.errors import SetupError
from ...engine.notation.cards import read_move
from ...engine.notation.text import refuse_file_name
from ...engine.notation.typed_cards import typed_moves
from ...engine.position import Position
from ...words.errors import message
from ...words.faces import checked_faces
from .moves import Legal, OneMove, Turn
from .question import Question
from .who import Who
from .win import Win

_ABOUT_MOVES: dict[str, type[Question]] = {"legal": Legal, "move": OneMove, "turn": Turn, "win": Win}
_IN_A_SET = ("legal", "who", "turn", "win")


def question_about(
    position: object, ask: object = "legal", after: object = None, faces: object = "french"
) -> Question:
    refuse_file_name(position)
    start = Position.parse(position) if isinstance(position, str) else position
    if not isinstance(start, Position):
        raise SetupError(message("exercise_position"))
    kind = checked_ask(ask, (*_IN_A_SET, "move"))
    chosen, moves, end = checked_faces(start.variant, faces), _read(after), start
    for move in moves:
        if cause := end.why_not(move):
            raise SetupError(message("after_illegal", move=move, cause=cause), "after")
        end = end.play(move)
    return Who(start, chosen, moves) if kind == "who" else _ABOUT_MOVES[kind](end, chosen)


def checked_ask(ask: object, kinds: Sequence[str] = _IN_A_SET) -> str:
    kind = ask.strip().casefold() if isinstance(ask, str) else ""
    if kind not in kinds:
        raise SetupError(message("ask_kind", ask=ask, choices=[f'"{each}"' for each in kinds]), "ask")
    return kind


def _read(after: object) -> list[Move]:
    if after is None:
        return []
    if isinstance(after, str):
        return typed_moves(after)
    if isinstance(after, list | tuple):
        return [read_move(move) for move in after]
    raise SetupError(message("after_kind"), "after")
