"""Position text: what a teacher would write on a whiteboard. Reading is generous, writing is canonical."""

import warnings

from ..cards import in_order
from ..errors import NotationError
from ..lazy_imports import say
from ..position import Position
from ..setup import Setup
from .invisible import without_stray_marks
from .pasted import unwrapped
from .position_text import PositionText
from .text import (
    LONGEST_POSITION,
    as_text,
    in_quotes,
    quote,
    quote_as_in_1_0,
    refuse_file_name,
    split_lines,
    typed_lines,
    write_game,
)
from .typed_position import TypedPosition, first_seat_ends_it
from .unknown_writer import write_cards


def read_position(content: object) -> Position:
    refuse_file_name(content)
    text = without_stray_marks(as_text(content, LONGEST_POSITION))
    return saved_position(text) or _typed_position(text)


def saved_position(text: str) -> Position | None:
    """The position, if this is just what version 1.0 wrote for it. That left a name like Table unquoted."""
    lines = split_lines(text)
    try:
        position = PositionText(lines).position()
    except NotationError:
        return None
    names = [quote_as_in_1_0(name) for name in position.players]
    written = split_lines(_written(Setup.of(position), names))
    if [line[1:] for line in lines] != [line[1:] for line in written]:
        return None
    if names != [quote(name) for name in position.players]:
        try:
            _typed_position(text)
        except NotationError as doubt:  # someone may have typed the very same letters
            warnings.warn(say("read_as_saved", cause=doubt), stacklevel=4)
    return position


def _typed_position(text: str) -> Position:
    lines = typed_lines(unwrapped(text))
    for line in lines:
        if line.keyword == "moves":
            line.refuse(say("record_not_position"))
    return TypedPosition(lines).position()


def write_position(position: Position) -> str:
    return write_setup(Setup.of(position))


def write_setup(setup: Setup) -> str:
    names = [quote(name) for name in setup.players]
    if first_seat_ends_it(setup):
        names[0] = in_quotes(setup.players[0])
    return _written(setup, names)


def _written(setup: Setup, names: list[str]) -> str:
    lines = write_game(setup.variant)
    lines += [
        " ".join([f"{name}:", *write_cards(in_order(hand))])
        for name, hand in zip(names, setup.hands, strict=True)
    ]
    if setup.pile:
        lines.append("pile: " + " ".join(setup.pile))
    if setup.stock:
        lines.append("stock: " + " ".join(write_cards(setup.stock)))
    if setup.dealer is not None and setup.dealer != len(names) - 1:
        lines.append(f"dealer: {names[setup.dealer]}")
    if list(setup.out) != sorted(setup.out):
        lines.append("out: " + ", ".join(names[seat] for seat in setup.out))
    if setup.last is not None and not setup.leading:
        lines.append(f"last: {names[setup.last]}")
    if setup.turn is not None:
        lines.append(f"turn: {names[setup.turn]}" + (" leads" if setup.leading else ""))
    return "\n".join(lines)
