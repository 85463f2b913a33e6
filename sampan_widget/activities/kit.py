"""What a page needs once: the card art, the cards' spoken names and the page's own words."""

from functools import cache

from ..drawing.art import card_defs
from ..engine.cards import CARDS
from ..scene.types import Kit
from ..words.browser import FACE_DOWN, PAGE_WORDS
from ..words.cards import card_name
from ..words.faces import GERMAN_CARDS
from ..words.language import language
from ..words.sound import sound_words


def kit(faces: str, hund: bool) -> Kit:
    return _kit(faces, hund, language())


@cache
def _kit(faces: str, hund: bool, _language: str) -> Kit:
    """It covers the whole pack, so that what is sent says nothing of the deal."""
    cards = GERMAN_CARDS if faces == "german" else tuple(CARDS.values())
    names = {str(card): card_name(card, faces) for card in cards} | {"back": FACE_DOWN()}
    words = {**PAGE_WORDS, **sound_words()}
    return Kit(faces=faces, hund=hund, art=card_defs(faces, cards, hund=hund), names=names, words=words)
