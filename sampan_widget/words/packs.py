"""The labels on a picture of a pack, or of what matches a card."""

from collections.abc import Sequence

from .cards import plural
from .grammar import capital, sentences
from .language import Text, _

TOP_CARD, THESE_MATCH, THESE_DO_NOT = Text("On this card…"), Text("…these match"), Text("…these do not")


def suit_label(suit: str, faces: str) -> str:
    return capital(plural(suit, faces))


def pack_summary(cards: Sequence[str], hund: str) -> str:
    if len(set(cards)) * 2 == len(cards):
        return _(
            "{count} cards: two of each of these, which makes {pairs} pairs of twins.",
            count=len(cards),
            pairs=len(cards) // 2,
        )
    return sentences(_("{count} cards.", count=len(cards)), hund and _("The Hund is {card}.", card=hund))


def pack_subtitle(practice: bool) -> str:
    return _("the practice pack") if practice else _("the pack")
