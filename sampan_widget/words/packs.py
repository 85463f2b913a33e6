"""The labels on a picture of a pack, or of what matches a card."""

from collections.abc import Sequence

from .cards import plural
from .grammar import capital
from .language import Text

TOP_CARD, THESE_MATCH, THESE_DO_NOT = Text("On this card…"), Text("…these match"), Text("…these do not")


def suit_label(suit: str, faces: str) -> str:
    return capital(plural(suit, faces))


def pack_summary(cards: Sequence[str], hund: str) -> str:
    if len(set(cards)) * 2 == len(cards):
        return f"{len(cards)} cards: two of each of these, which makes {len(cards) // 2} pairs of twins."
    return f"{len(cards)} cards." + (f" The Hund is {hund}." if hund else "")


def pack_subtitle(practice: bool) -> str:
    return "the practice pack" if practice else "the pack"
