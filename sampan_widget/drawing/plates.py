"""Whatever is written on the felt: name plates, actions and the banner."""

from ..scene.types import Control, Seat
from ..words import still_picture as words
from ..words.grammar import Person
from .blocks import NOTHING, Block, arranged, backed, faded, padded, row, widened
from .lettering import Pen, label, paragraph
from .looks import Look, Paint

_GAP, _MARGIN = 6, 11


def name_plate(seat: Seat, width: float, look: Look) -> Block:
    """A pointer if the seat is to act, the name in whatever room is left, the count and the dealer's mark."""
    paint = look.lit if seat["turn"] else look.plate
    small = Pen(12, paint.soft)
    pointer = _pointer(paint.ink) if seat["turn"] else NOTHING
    you = seat["you"] and not Person(seat["name"]).as_you
    details = row(
        [
            label(words.YOU(), small) if you else NOTHING,
            label(words.card_count(seat["count"]), small),
            _dealer_mark() if seat["dealer"] else NOTHING,
        ],
        _GAP,
    )
    room = width - 2 * _MARGIN - row([pointer, details], _GAP).width - _GAP
    name = label(seat["name"], Pen(15, paint.ink, bold=True), room)
    return _pill(row([pointer, name, details], _GAP), paint)


def action(control: Control, width: float, look: Look) -> Block:
    paint = look.lit if control.get("legal", control.get("primary")) else look.plate
    pen = Pen(14, paint.ink, bold=True)
    pill = _pill(padded(label(control.get("label", ""), pen, width - 3 * _MARGIN), 4, 0), paint)
    return faded(pill) if control.get("legal") is False or control.get("disabled") else pill


def banner(text: str, width: float, look: Look) -> Block:
    lines = paragraph(text, Pen(20, look.lit.ink, bold=True), width - 48)
    if lines is NOTHING:
        return NOTHING
    return backed(padded(widened(lines, width / 2), 24, 8), 12, look.lit.ground)


def _dealer_mark() -> Block:
    letter = widened(label(words.DEALER_MARK(), Pen(12, "#000", bold=True)), 18)
    return backed(arranged(18, 18, (letter, 0, 1)), 9, 'fill="#fff" stroke="#000"')


def _pointer(colour: str) -> Block:
    return Block(9, 12, lambda x, y: f'<path d="M{x:.0f} {y:.0f}l9 6-9 6z" fill="{colour}"/>')


def _pill(content: Block, paint: Paint) -> Block:
    plate = padded(content, _MARGIN, 4)
    return backed(plate, plate.height / 2, paint.ground)
