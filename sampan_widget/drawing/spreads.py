"""Cards laid out on the table: hands, rows, the pile and the stock."""

from collections.abc import Sequence
from math import ceil, radians, sin

from ..engine.cards import HUND
from ..scene.types import Control
from .art import CARD_HEIGHT, CARD_WIDTH
from .blocks import NOTHING, Block
from .looks import Look
from .svg import number

# Lengths here are in the units of the card art, and each finished spread is scaled as a whole.
_STRIP = 33  # the least of a card that shows its index
_ROW = 68  # the same for a row that lies under another
_LIFT = 16
_GLOW = 8
_MOST_TILT = 6
_MOST_BACKS = 8
_PEEK = 52  # how far the Hund sticks out
_MOST_EDGES = 3


def face_up(cards: Sequence[Control], card_width: float, width: float, look: Look, *, fan: bool) -> Block:
    """Cards no wider than `width` in all, overlapping and then wrapping into rows as they must."""
    if not cards:
        return NOTHING
    hinted = any(card.get("legal") for card in cards)
    lift, rim = (_LIFT, _GLOW) if hinted else (0, 2)
    side = rim + (_reach(_MOST_TILT, CARD_HEIGHT) if fan else 0)
    room = width * CARD_WIDTH / card_width - CARD_WIDTH - 2 * side
    rows = ceil(len(cards) / (int(room // _STRIP) + 1))
    across = ceil(len(cards) / rows)
    step = min(74 if fan else CARD_WIDTH + 10, room / max(across - 1, 1))
    tilt = min(_MOST_TILT, 1.5 * (across - 1)) if fan and rows == 1 else 0
    span = step * (across - 1)
    sag, corner = _reach(tilt, span) / 2, _reach(tilt, CARD_WIDTH)
    markup = ""
    for place, card in enumerate(cards):
        down, along = divmod(place, across)
        lean = 2 * along / (across - 1) - 1 if across > 1 else 0
        y = rim + lift + down * (_ROW + lift) + sag * lean**2 - (lift if card.get("legal") else 0)
        markup += _card(card["card"], side + along * step, y, look, tilt * lean, card.get("legal"))
    height = rim + lift + (rows - 1) * (_ROW + lift) + CARD_HEIGHT + sag + corner + 2
    return _scaled(markup, span + CARD_WIDTH + 2 * side, height, card_width)


def face_down(count: int, card_width: float, look: Look) -> Block:
    """A small fan of backs. The name plate has the exact count."""
    shown = min(count, _MOST_BACKS)
    if not shown:
        return NOTHING
    tilt, span = 3 * (shown - 1), 30 * (shown - 1)
    side, sag = _reach(tilt, CARD_HEIGHT) + 2, _reach(tilt, span) / 2
    leans = [2 * place / (shown - 1) - 1 if shown > 1 else 0 for place in range(shown)]
    markup = "".join(
        _face("back", look, _placed(side + 30 * place, 2 + sag * lean**2, tilt * lean))
        for place, lean in enumerate(leans)
    )
    height = CARD_HEIGHT + sag + _reach(tilt, CARD_WIDTH) + 4
    return _scaled(markup, span + CARD_WIDTH + 2 * side, height, card_width)


def pile(cards: Sequence[str], card_width: float, look: Look, *, hund: bool) -> Block:
    """The top card, the bare edges of those under it, and the Hund looking out from the bottom."""
    if hund and len(cards) > 1 and cards[0] == HUND:
        # Smaller and askew, so that nobody takes it for the top card.
        dog = f'<g transform="scale(.86)">{_card(HUND, 10, 22, look, -7)}</g>'
        return _stack(cards[-1], len(cards) - 1, card_width, look, under=dog)
    return _stack(cards[-1] if cards else "", len(cards), card_width, look)


def stock(count: int, card_width: float, look: Look) -> Block:
    return _stack("back", count, card_width, look)


def _stack(top: str, count: int, card_width: float, look: Look, under: str = "") -> Block:
    left = 2 + (_PEEK if under else 0)
    size = f'width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="8"'
    edges = min(count - 1, _MOST_EDGES)
    markup = "".join(
        f'<rect x="{left + 3 * depth}" y="{2 + 3 * depth}" {size} fill="#f3efe4" stroke="#77736c"/>'
        for depth in range(edges, 0, -1)
    )
    if count:
        markup += _card(top, left, 2, look)
    else:
        dashes = 'stroke-width="2" stroke-dasharray="8 6" opacity=".6"'
        markup = f'<rect x="2" y="2" {size} fill="none" stroke="{look.soft}" {dashes}/>'
    width = left + CARD_WIDTH + 2 + 3 * max(edges, 0)
    return _scaled(under + markup, width, CARD_HEIGHT + 4 + 3 * _MOST_EDGES, card_width)


def _card(name: str, x: float, y: float, look: Look, tilt: float = 0, legal: bool | None = None) -> str:
    under = "glow" if legal else "shadow"
    over = '<use href="#veil"/>' if legal is False else ""
    return f'<g{_placed(x, y, tilt)}><use href="#{under}"/>{_face(name, look)}{over}</g>'


def _face(name: str, look: Look, placed: str = "") -> str:
    shape = look.back if name == "back" else f"sw-{name}"
    return f'<use href="#{shape}"{placed}/>'


def _placed(x: float, y: float, tilt: float) -> str:
    turn = f"rotate({number(round(tilt, 1))} 50 70)" if tilt else ""
    return f' transform="translate({x:.0f} {y:.0f}){turn}"'


def _reach(tilt: float, length: float) -> float:
    """How far the end of a side this long moves when a card is tilted about its middle."""
    return sin(radians(tilt)) * length / 2


def _scaled(markup: str, width: float, height: float, card_width: float) -> Block:
    scale = round(card_width / CARD_WIDTH, 2)

    def at(x: float, y: float) -> str:
        return f'<g class="cards" transform="translate({x:.0f} {y:.0f})scale({scale})">{markup}</g>'

    return Block(width * scale, height * scale, at)
