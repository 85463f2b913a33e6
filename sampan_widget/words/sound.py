"""The two sound buttons, and how a voice says each card and suit that a sentence shows as a sign."""

from ..engine.cards import CARDS
from .cards import card_name, card_text, plural

SOUND_WORDS = (
    {"sounds": "Sounds", "read_aloud": "Read aloud", "voice_language": "en-GB"}
    | {card_text(card): card_name(card) for card in CARDS}
    | {card_text(card)[-1]: plural(CARDS[card].suit) for card in CARDS}
)
