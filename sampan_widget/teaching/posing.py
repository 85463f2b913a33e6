"""From what a teacher writes to a question, or to the reason that it cannot be asked."""

from ..engine.cards import Move
from ..engine.errors import SetupError
from ..engine.notation.cards import read_move, read_moves
from ..engine.position import Position
from ..words.packs import checked_pack
from ..words.questions import problem
from .moves import Legal, Turn
from .question import Question
from .who import Who
from .win import Win

_ABOUT_MOVES: dict[str, type[Question]] = {"legal": Legal, "turn": Turn, "win": Win}


def pose(position: object, ask: object = "legal", after: object = None, pack: object = "french") -> Question:
    start = Position.parse(position) if isinstance(position, str) else position
    if not isinstance(start, Position):
        raise SetupError(problem("position_kind"))
    kind = ask.strip().casefold() if isinstance(ask, str) else None
    if kind != "who" and kind not in _ABOUT_MOVES:
        raise SetupError(problem("ask_kind", text=ask), "ask")
    faces, moves, end = checked_pack(start.variant, pack), _read(after), start
    for move in moves:
        if cause := end.why_not(move):
            raise SetupError(problem("after_illegal", text=move, cause=cause), "after")
        end = end.play(move)
    return Who(start, faces, moves) if kind == "who" else _ABOUT_MOVES[kind](end, faces)


def _read(after: object) -> list[Move]:
    if after is None:
        return []
    if isinstance(after, str):
        return read_moves(after)
    if isinstance(after, list | tuple):
        return [read_move(move) for move in after]
    raise SetupError(problem("after_kind"), "after")
