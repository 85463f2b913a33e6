"""Where everything lies on the table: the seats clockwise round the pile, the stock or the trays."""

from ..scene.types import Scene, Seat, Tray
from ..words import still_picture as words
from . import plates, spreads
from .blocks import NOTHING, Block, column, flow, row, widened
from .lettering import Pen, label, paragraph
from .looks import Look

WIDTH = 672
_GAP = 12
_THIRD = (WIDTH - 2 * _GAP) / 3
_TOP_SEATS = 3


def table(scene: Scene, look: Look, *, roomy: bool) -> Block:
    """At most `WIDTH` wide. When `roomy`, the seats spread out to fill that."""
    seats = scene["seats"][scene["bottom"] :] + scene["seats"][: scene["bottom"]]
    trays, others = scene.get("trays", []), seats[1:]
    beside = _seats_on_each_side(len(others), bool(trays))
    left, top, right = others[:beside], others[beside : len(others) - beside], others[len(others) - beside :]

    def far(seat: Seat, width: float) -> Block:
        block = column(_seat(seat, look.card * 0.78, width, look), 5)
        return widened(block, width if roomy else 0)

    middle = NOTHING if trays else _pile_and_stock(scene, look)
    if beside:
        side = min(_THIRD + 24, (WIDTH - middle.width) / 2 - _GAP)
        # Clockwise runs up the left side and down the right.
        sides = [column((far(seat, side) for seat in group), look.gap) for group in (left[::-1], right)]
        widest = max(block.width for block in sides)
        middle = widened(middle, WIDTH - 2 * (side + _GAP) if roomy else 0)
        middle = row([widened(sides[0], widest), middle, widened(sides[1], widest)], _GAP)
    return column(
        [
            row((far(seat, (WIDTH + _GAP) / len(top) - _GAP) for seat in top), _GAP, hang=True),
            middle,
            flow((_tray(tray, look) for tray in trays), WIDTH, 3 * look.gap, look.gap),
            plates.banner(scene.get("banner", ""), WIDTH, look),
            flow((plates.action(control, WIDTH, look) for control in scene.get("actions", [])), WIDTH, 8, 8),
            *(column(_seat(seat, look.card, WIDTH, look)[::-1], 5) for seat in seats[:1]),
        ],
        look.gap,
    )


def _seats_on_each_side(others: int, trays: bool) -> int:
    if others < 2 or (trays and others <= _TOP_SEATS):
        return 0
    return max(1, (others - _TOP_SEATS + 1) // 2)


def _seat(seat: Seat, card_width: float, width: float, look: Look) -> list[Block]:
    """From the edge of the table inwards: the plate, any note, the hand."""
    if seat["cards"] is None:
        hand = spreads.face_down(seat["count"], card_width * 0.64, look)
    else:
        hand = spreads.face_up(seat["cards"], card_width, width, look, fan=True)
    note = paragraph(seat["note"], Pen(14, look.accent, bold=True), width)
    return [plates.name_plate(seat, min(width, 2 * _THIRD), look), note, hand]


def _pile_and_stock(scene: Scene, look: Look) -> Block:
    pen, card_width = Pen(13, look.soft), look.card * 1.1
    pile, stock = scene["pile"], scene["stock"]
    heaps = [(spreads.pile(pile, card_width, look, hund=scene["hund"]), words.pile_label(len(pile)))]
    if stock is not None:
        heaps.insert(0, (spreads.stock(stock, card_width, look), words.stock_label(stock)))
    return row((column([cards, label(text, pen)], 2) for cards, text in heaps), 16)


def _tray(tray: Tray, look: Look) -> Block:
    cards = spreads.face_up(tray["cards"], look.card * 0.9, WIDTH, look, fan=False)
    heading = paragraph(tray["label"], Pen(14, look.ink, bold=True), WIDTH)
    return column([heading, cards if tray["cards"] else spreads.stock(0, look.card * 0.9, look)], 4)
