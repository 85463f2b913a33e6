"""Card faces as SVG symbols: the one source for the live table and for still pictures."""

import re
from collections.abc import Iterable

from ..engine.cards import CARDS, HUND, RANKS
from .courts import FIGURES, FRAME
from .glyphs import GLYPHS
from .specials import BACK, DOG
from .suits import PACKS, SIGNS, Suit
from .svg import double_headed, line, ring, solid, use

CARD_WIDTH = 100
CARD_HEIGHT = 140

_SHAPES = {
    "paper": '<rect x=".5" y=".5" width="99" height="139" rx="7.5" fill="#fffdf8" stroke="#8d8a86"/>',
    "frame": f'<path d="{FRAME}" stroke="#d9b864" stroke-width=".8"/>',
    "wreath": solid(ring(50, 70, 27), "inherit")
    + line(ring(50, 70, 27), "#d9b864", 1)
    + line("M50 29l3 5-3 5-3-5zM50 101l3 5-3 5-3-5z", "#d9b864", 1.2),
    **GLYPHS,
    **SIGNS,
    **FIGURES,
}
_REFERENCE = re.compile(r'href="#sw-(\w+)"')

_Spots = tuple[tuple[int, int], ...]
_CORNERS: _Spots = ((39, 27), (61, 27))
_SIDES: _Spots = ((39, 70), (61, 70))
_FOUR_ROWS: _Spots = ((39, 19), (61, 19), (39, 54), (61, 54))

# For each rank: the size of a pip, the pips that are repeated upside down, and those that are not.
_PIPS: dict[str, tuple[float, _Spots, _Spots]] = {
    "2": (1.6, ((50, 36),), ()),
    "3": (1.5, ((50, 29),), ((50, 70),)),
    "4": (1, ((39, 36), (61, 36)), ()),
    "5": (1, ((39, 34), (61, 34)), ((50, 70),)),
    "6": (1, _CORNERS, _SIDES),
    "7": (1, _CORNERS, (*_SIDES, (50, 48))),
    "8": (1, (*_CORNERS, (50, 48)), _SIDES),
    "9": (1, ((39, 19), (61, 19), (39, 50), (61, 50)), ((50, 70),)),
    "10": (1, (*_FOUR_ROWS, (50, 36)), ()),
}

_GERMAN_LETTERS = {"J": "U", "Q": "O", "A": "D"}
_GERMAN_RANKS = RANKS[RANKS.index("7") :]


def card_defs(pack: str, cards: Iterable[str], *, hund: bool) -> str:
    """Markup for a `<defs>`: a symbol `sw-10H` for each card, `sw-back`, and the shapes that they share.

    With `hund`, the 8S is the dog. The text `sw-` occurs only in ids and in references to them.
    """
    if pack not in PACKS:
        raise ValueError(f"There is no pack {pack!r}. Choose from {', '.join(PACKS)}.")
    symbols = [_symbol("back", BACK)]
    symbols += [_symbol(card, _face(pack, card, hund)) for card in sorted(set(cards) - {"back"})]
    markup = "".join(symbols)
    return "".join(_shape(name) for name in sorted(_needed(markup))) + markup


def _symbol(name: str, drawing: str) -> str:
    return f'<symbol id="sw-{name}" viewBox="0 0 {CARD_WIDTH} {CARD_HEIGHT}">{drawing}</symbol>'


def _shape(name: str) -> str:
    return f'<g id="sw-{name}">{_SHAPES[name]}</g>'


def _needed(markup: str) -> set[str]:
    names = set(_REFERENCE.findall(markup)) & _SHAPES.keys()
    return names.union(*(_needed(_SHAPES[name]) for name in names))


def _face(pack: str, card: str, hund: bool) -> str:
    german = pack == "german"
    if card not in CARDS or (german and CARDS[card].rank not in _GERMAN_RANKS):
        raise ValueError(f"The {pack} pack has no card {card!r}.")
    rank, suit = CARDS[card].rank, PACKS[pack][CARDS[card].suit]
    letter = _GERMAN_LETTERS.get(rank, rank) if german else rank
    index = use(f"r{letter}") + use(suit.sign, 15.5, 46.5)
    if hund and card == HUND:
        return f'<g color="{suit.ink}">{DOG}{index}</g>'
    if rank in _PIPS:
        size, repeated, single = _PIPS[rank]
        half, middle = ("".join(use(suit.sign, x, y, size) for x, y in spots) for spots in (repeated, single))
    elif rank == "A":
        half, middle = "", use("wreath", more=f'fill="{suit.wash}"') + use(suit.sign, 50, 70, 2.1)
    else:
        half, middle = _court(letter, suit, german), use("frame", more=f'fill="{suit.wash}"')
    return f'{use("paper")}<g color="{suit.ink}">{middle}{double_headed(f"h{card}", index + half)}</g>'


def _court(letter: str, suit: Suit, german: bool) -> str:
    if german:
        # The Ober's sign stands high and the Unter's low: that is how players tell them apart.
        parts, height = {"K": (["sceptre", "king"], 22), "O": (["ober"], 20), "U": (["jack"], 53)}[letter]
        sign = use(suit.sign, 81.5, height, 1.15)
    else:
        parts, sign = {"K": ["sword", "king"], "Q": ["flower", "queen"], "J": ["oar", "jack"]}[letter], ""
    return f'<g color="{suit.robe}" fill="{suit.skin}">{"".join(map(use, parts))}</g>{sign}'
