"""The two looks of a picture: green felt for a screen, and black on white for a printer."""

from typing import NamedTuple

GOLD = "#ffd166"
_CARD = 'width="100" height="140" rx="8"'


class Paint(NamedTuple):
    """A plate: the attributes of its rectangle, and the colours of its main and lesser text."""

    ground: str
    ink: str
    soft: str


class Look(NamedTuple):
    ink: str
    soft: str
    accent: str
    plate: Paint
    lit: Paint  # the seat to act, a legal action, the banner
    card: float  # the width of the nearest cards
    gap: float
    back: str  # the shape of a face-down card
    defs: str  # that shape if it is not the pack's, and the shapes `shadow`, `glow` and `veil`


FELT = Look(
    ink="#fff",
    soft="#cfe6da",
    accent=GOLD,
    plate=Paint('fill="#04170f" fill-opacity=".55"', "#fff", "#cfe6da"),
    lit=Paint(f'fill="{GOLD}"', "#2b2005", "#54400c"),
    card=76,
    gap=12,
    back="sw-back",
    defs=(
        '<radialGradient id="felt" r=".75"><stop stop-color="#1f7a55"/>'
        '<stop offset="1" stop-color="#11503a"/></radialGradient>'
        f'<rect id="shadow" x="-2" y="2" {_CARD} opacity=".25"/>'
        f'<g id="glow" stroke="{GOLD}"><rect {_CARD} stroke-width="16" opacity=".25" fill="none"/>'
        f'<rect {_CARD} stroke-width="8"/></g>'
        f'<rect id="veil" {_CARD} fill="#10261e" opacity=".26"/>'
    ),
)

PAPER = Look(
    ink="#000",
    soft="#000",
    accent="#000",
    plate=Paint('fill="#fff" stroke="#000"', "#000", "#000"),
    lit=Paint('fill="#fff" stroke="#000" stroke-width="2.5"', "#000", "#000"),
    card=58,
    gap=6,
    back="plain",
    defs=(
        '<g id="plain" fill="#fff" stroke="#000" stroke-width="2.5">'
        f'<rect {_CARD}/><path d="M12 12H88V128H12zM50 12 88 70 50 128 12 70zM50 44 67 70 50 96 33 70z"/>'
        "</g>"
        f'<rect id="shadow" {_CARD} stroke="#000" stroke-width="2.5"/>'
        f'<rect id="glow" {_CARD} stroke="#000" stroke-width="10"/>'
        f'<rect id="veil" {_CARD} fill="#fff" opacity=".35"/>'
    ),
)
