"""The only places where the engine reaches down to words and pictures. They load on first use."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .cards import Move
    from .position import Position
    from .view import View


def say(problem: str, /, **details: object) -> str:
    from ..words.errors import message

    return message(problem, **details)


def refusal(view: "View", move: "Move") -> str:
    from ..words.faces import faces_for
    from ..words.rules.refusals import refusal

    return str(refusal(view, move, faces_for(view.variant)))


def display(position: "Position") -> dict[str, str]:
    from ..drawing.display import display_position

    return display_position(position)
