"""The two sound buttons, and how a voice says each card and suit that a sentence shows as a sign."""

from ..engine.cards import CARDS
from .cards import card_name, card_text, plural
from .language import _, pgettext


def sound_words() -> dict[str, str]:
    # Translators: the tag of your language, for pages and voices, such as de-DE.
    tag = pgettext("language tag", "en-GB")
    # Translators: it is put after a heading, so that a voice pauses. It may follow a number.
    pause = pgettext("read aloud", ".")
    return (
        {"sounds": _("Sounds"), "read_aloud": _("Read aloud"), "voice_language": tag, "voice_pause": pause}
        | {card_text(card): card_name(card) for card in CARDS}
        | {card_text(card)[-1]: plural(CARDS[card].suit) for card in CARDS}
    )
