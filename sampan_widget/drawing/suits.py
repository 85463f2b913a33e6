"""Suit signs, each about 18 by 20 around its origin, and the colours of each pack."""

from typing import NamedTuple

from .svg import line, ring, rounded, solid

BLACK, RED, BLUE, GREEN = "#1b1d26", "#cf1f2e", "#1560c4", "#14763a"


class Suit(NamedTuple):
    sign: str  # the name of its shape
    ink: str
    robe: str  # what its court wears
    wash: str  # the ground behind its court
    skin: str


_CLUBS = Suit("club", BLACK, "#35566b", "#e6eff2", "#c98f62")
_DIAMONDS = Suit("diamond", RED, "#d9482b", "#fdeedd", "#e8b588")
_SPADES = Suit("spade", BLACK, "#2f3c7e", "#e8eaf7", "#f7d3b0")
_HEARTS = Suit("heart", RED, "#bd1e3c", "#fde9e8", "#fbdcc3")

FACES = {
    "french": {"C": _CLUBS, "D": _DIAMONDS, "S": _SPADES, "H": _HEARTS},
    "four-colour": {
        "C": _CLUBS._replace(ink=GREEN, robe="#1c7c45", wash="#e5f3e4"),
        "D": _DIAMONDS._replace(ink=BLUE, robe="#1f6bcc", wash="#e3effc"),
        "S": _SPADES._replace(robe="#383b4d", wash="#ececf0"),
        "H": _HEARTS,
    },
    "german": {
        "C": _CLUBS._replace(sign="acorn", ink="#45280f", robe="#7a4a21", wash="#f4ecdc"),
        "D": _DIAMONDS._replace(sign="bell", ink="#a85a00", robe="#24609e", wash="#fdf3d0"),
        "S": _SPADES._replace(sign="leaf", ink=GREEN, robe="#1c7c45", wash="#e8f3df"),
        "H": _HEARTS._replace(sign="herz"),
    },
}

_HALF_HEART = "M0 9.5C-3 4.5-9 1-9-4-9-10.5-1.5-10.5 0-4.5"
_HEART = _HALF_HEART + "C1.5-10.5 9-10.5 9-4 9 1 3 4.5 0 9.5z"
_HALF_LEAF = "M0-10.5Q-1-8-4-6.5T-6.5-3Q-9.5-1-8.3 2-8.5 8 0 5"

SIGNS = {
    "club": solid(
        ring(0, -5, 4.5)
        + ring(-4.8, 2, 4.5)
        + ring(4.8, 2, 4.5)
        + "M-2.5-2-1 3Q-1 8-3.8 9.5H3.8Q1 8 1 3L2.5-2z",
        "currentColor",
    ),
    "diamond": solid("M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z", "currentColor"),
    "spade": solid(
        "M0-10C-3-5-8.7-2.5-8.7 2-8.7 7-3 7.5-.8 3.8Q-1 8-3.8 9.5H3.8Q1 8 .8 3.8"
        "C3 7.5 8.7 7 8.7 2 8.7-2.5 3-5 0-10z",
        "currentColor",
    ),
    "heart": solid(_HEART, "currentColor"),
    "herz": solid(_HEART, "#dc2a35") + solid(_HALF_HEART, "#ab1526"),
    "leaf": rounded(
        solid(_HALF_LEAF, "#14763a"),
        solid("M0-10.5Q1-8 4-6.5T6.5-3Q9.5-1 8.3 2 8.5 8 0 5", "#4aa340"),
        line("M0 4Q0 8 2 9.5", "#14602f", 1.7),
        line("M0 4V-6M-5 .5 0 3.5 5 .5M-3.2-3.5 0-1 3.2-3.5", "#eef8d8", 0.9),
    ),
    "acorn": rounded(
        '<path d="M-5 2C-6-5-3-8 0-9.6 3-8 6-5 5 2z" fill="#dd9a3c" stroke="#45280f"/>',
        solid("M-7.3 1Q0-2 7.3 1C7.3 9.5-7.3 9.5-7.3 1", "#45280f"),
        line("M0 7-1 9.4", "#45280f", 2),
        line("M-2.4-2Q-2.4-5-1-6.3M-4 2.5l2 2 2-2 2 2 2-2", "#f8dfa6", 0.9),
    ),
    "bell": rounded(
        f'<path d="{ring(0, -8, 1.8)}{ring(0, 1.5, 8)}" fill="#ffcb38" stroke="#6b3a00" stroke-width="1.1"/>',
        solid("M-7.5-2H7.5L8 1.7H-8z", "#c5232f"),
        line("M0 5V9M-.5 4.8h1", "#45280f", 1.7),
        line("M-4.5-.2h.1M0-.2h.1M4.5-.2h.1", "#fff", 1.5),
    ),
}
