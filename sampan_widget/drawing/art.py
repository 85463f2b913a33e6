"""Card faces as SVG symbols: the one source for the live table and for still pictures."""

import re
from collections.abc import Iterable

from ..engine.cards import CARDS, HUND, RANKS
from .courts import FIGURES, FRAME
from .glyphs import GLYPHS
from .specials import BACK, DOG
from .suits import FACES, SIGNS, Suit
from .svg import double_headed, line, ring, solid, use

CARD_WIDTH = 100
CARD_HEIGHT = 140

_SHAPES = {
    "paper": '<rect x=".5" y=".5" width="99" height="139" rx="7.5" fill="#fffdf8" stroke="#8d8a86"/>',
    "frame": f'<path d="{FRAME}" stroke="#d9b864" stroke-width=".8"/>',
    # The panel keeps the corner's suit sign from being counted as a pip.
    "panel": '<rect x="30" y="6" width="40" height="128" rx="5" stroke="#d9b864" stroke-width=".8"/>',
    "wreath": solid(ring(50, 70, 27), "inherit")
    + line(ring(50, 70, 27), "#d9b864", 1)
    + line("M50 29l3 5-3 5-3-5zM50 101l3 5-3 5-3-5z", "#d9b864", 1.2),
    **GLYPHS,
    **SIGNS,
    **FIGURES,
}
_SYMBOL = f'<symbol id="sw-{{}}" viewBox="0 0 {CARD_WIDTH} {CARD_HEIGHT}">{{}}</symbol>'
_GROUP = '<g id="sw-{}">{}</g>'
_REFERENCE = re.compile(r'href="#sw-(\w+)"')

_Spots = tuple[tuple[int, int], ...]
_CORNERS: _Spots = ((-11, -54), (11, -54))
_SIDES: _Spots = ((-11, 0), (11, 0))
_FOUR_ROWS: _Spots = ((-11, -63), (11, -63), (-11, -21), (11, -21))

# For each rank: the size of a pip, then the pips that are repeated upside down and those that are not,
# measured from the middle of the card before they are brought to that size.
_PIPS: dict[str, tuple[float, _Spots, _Spots]] = {
    "2": (1.5, ((0, -22),), ()),
    "3": (1.4, ((0, -28),), ((0, 0),)),
    "4": (0.9, ((-11, -42), (11, -42)), ()),
    "5": (0.9, ((-11, -42), (11, -42)), ((0, 0),)),
    "6": (0.85, _CORNERS, _SIDES),
    "7": (0.85, _CORNERS, (*_SIDES, (0, -27))),
    "8": (0.85, (*_CORNERS, (0, -27)), _SIDES),
    "9": (0.82, _FOUR_ROWS, ((0, 0),)),
    "10": (0.82, (*_FOUR_ROWS, (0, -42)), ()),
}

_GERMAN_LETTERS = {"J": "U", "Q": "O", "A": "D"}
_GERMAN_RANKS = RANKS[RANKS.index("7") :]


def card_defs(faces: str, cards: Iterable[str], *, hund: bool) -> str:
    """Markup for a `<defs>`: a symbol `sw-10H` for each card, `sw-back`, and the shapes that they share.

    With `hund`, the 8S is the dog. The text `sw-` occurs only in ids and in references to them.
    """
    return _defs(faces, [*cards, "back"], hund, _SYMBOL)


def card_groups(faces: str, cards: Iterable[str], *, hund: bool) -> str:
    """As `card_defs`, but shorter: plain groups of a card's own size, and the back only if asked for."""
    return _defs(faces, cards, hund, _GROUP)


def _defs(faces: str, cards: Iterable[str], hund: bool, wrapper: str) -> str:
    if faces not in FACES:
        raise ValueError(f"There is no pack {faces!r}. Choose from {', '.join(FACES)}.")
    markup = "".join(wrapper.format(card, _face(faces, card, hund)) for card in sorted(set(cards)))
    return "".join(_GROUP.format(name, _SHAPES[name]) for name in sorted(_needed(markup))) + markup


def _needed(markup: str) -> set[str]:
    names = set(_REFERENCE.findall(markup)) & _SHAPES.keys()
    return names.union(*(_needed(_SHAPES[name]) for name in names))


def _face(faces: str, card: str, hund: bool) -> str:
    if card == "back":
        return BACK
    german = faces == "german"
    if card not in CARDS or (german and CARDS[card].rank not in _GERMAN_RANKS):
        raise ValueError(f"The {faces} pack has no card {card!r}.")
    rank, suit = CARDS[card].rank, FACES[faces][CARDS[card].suit]
    letter = _GERMAN_LETTERS.get(rank, rank) if german else rank
    index = use(f"r{letter}") + use(suit.sign, 15.5, 46.5)
    if hund and card == HUND:
        return f'<g color="{suit.ink}">{DOG}{index}</g>'
    if rank in _PIPS:
        size, repeated, single = _PIPS[rank]
        half = _pips(suit, size, repeated)
        middle = use("panel", more=f'fill="{suit.wash}"') + _pips(suit, size, single)
    elif rank == "A":
        half, middle = "", use("wreath", more=f'fill="{suit.wash}"') + use(suit.sign, 50, 70, 2.1)
    else:
        half, middle = _court(letter, suit, german), use("frame", more=f'fill="{suit.wash}"')
    return f'{use("paper")}<g color="{suit.ink}">{middle}{double_headed(f"h{card}", index + half)}</g>'


def _pips(suit: Suit, size: float, spots: _Spots) -> str:
    pips = "".join(use(suit.sign, x, y) for x, y in spots)
    return pips and f'<g transform="translate(50 70)scale({size})">{pips}</g>'


def _court(letter: str, suit: Suit, german: bool) -> str:
    if german:
        # The Ober's sign stands high and the Unter's low: that is how players tell them apart.
        parts, height = {"K": (["sceptre", "king"], 22), "O": (["ober"], 20), "U": (["jack"], 53)}[letter]
        sign = use(suit.sign, 81.5, height, 1.15)
    else:
        parts, sign = {"K": ["sword", "king"], "Q": ["flower", "queen"], "J": ["oar", "jack"]}[letter], ""
    return f'<g color="{suit.robe}" fill="{suit.skin}">{"".join(map(use, parts))}</g>{sign}'
