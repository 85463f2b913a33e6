"""Cards laid out to be looked at: a whole pack, or what matches a card."""

from collections.abc import Iterable

from ..engine.cards import CARDS, HUND, SUITS
from ..engine.rules import Variant
from ..words import packs as words
from ..words.cards import card_text
from .types import Scene, Tray


def pack_scene(variant: Variant, practice: bool, faces: str) -> Scene:
    cards = variant.practice_pack if practice else variant.full_pack
    has_hund = variant.has_hund
    # Sampan's suits run from the ace to the nine.
    shown = sorted(dict.fromkeys(cards), key=lambda card: has_hund or card.rank != "A")
    suits = {suit: [card for card in shown if card.suit == suit] for suit in SUITS}
    trays = [tray(words.suit_label(suit, faces), members) for suit, members in suits.items() if members]
    scene = laid_out(variant, trays, faces)
    scene["subtitle"] = words.pack_subtitle(practice)
    scene["status"] = words.pack_summary(cards, card_text(HUND, faces) if has_hund else "")
    return scene


def match_scene(variant: Variant, faces: str) -> Scene:
    """A nine, and some cards that share its rank, its suit, both or neither."""
    top = CARDS["9H"]
    tried = [CARDS[card] for card in ("9H", "9C", "9D", "7H", "AH", "7C")]
    others = [card for card in tried if variant.full_pack.count(card) > (card == top)]
    trays = [
        tray(words.TOP_CARD(), [top]),
        tray(words.THESE_MATCH(), [card for card in others if card in variant.answers(top)]),
        tray(words.THESE_DO_NOT(), [card for card in others if card not in variant.answers(top)]),
    ]
    return laid_out(variant, trays, faces)


def tray(label: str, cards: Iterable[str]) -> Tray:
    return {"label": label, "cards": [{"card": card} for card in cards]}


def laid_out(variant: Variant, trays: list[Tray], faces: str) -> Scene:
    scene = seatless_scene(variant.name, trays)
    scene["faces"], scene["hund"] = faces, variant.has_hund
    return scene


def seatless_scene(title: str, trays: list[Tray], status: str = "") -> Scene:
    return {
        "title": title,
        "faces": "french",
        "seats": [],
        "bottom": 0,
        "pile": [],
        "hund": False,
        "stock": None,
        "status": status,
        "trays": trays,
    }
