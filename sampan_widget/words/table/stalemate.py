"""Why a hand goes on and on. Each sentence states only what it is given as a fact."""

from ...engine.cards import Card
from ...engine.rules import Variant
from ..cards import card_text, one, plural
from ..grammar import Person, capital
from ..language import Text

GOES_ROUND = Text("So the same cards go round and round.")
MERELY_LONG = Text("Every card that is picked up has to be played again, so a hand can take a long time.")


def keeps_leading(variant: Variant, card: Card, faces: str, leader: Person, taker: Person) -> str:
    kind = variant.asks_for(card)
    cards, them = (card_text(card, faces), "it") if isinstance(kind, Card) else (plural(kind, faces), "them")
    taker_keeps = "you keep" if taker.is_you else taker.does("keeps")
    return f"{leader.does('keeps')} leading {cards}, and {taker_keeps} having to pick {them} up."


def keeps_coming_back(card: Card, faces: str, *, any_lead: bool) -> str:
    why = MERELY_LONG() if any_lead else "Nobody is getting a lead, so nobody has a free choice of card."
    return f"{capital(card_text(card, faces))} has been picked up again and again. {why}"


def holds_them_all(variant: Variant, card: Card, faces: str) -> str:
    kind = variant.asks_for(card)
    if isinstance(kind, Card):
        return f"You hold every card that goes with {card_text(card, faces)}. Try leading it."
    return (
        f"You hold all the {plural(kind, faces)}, so nobody can play one for you to match. Try leading one."
    )


def one_like(variant: Variant, card: Card, faces: str) -> str:
    """ "a nine", or the card itself where no one word says what matches it."""
    kind = variant.asks_for(card)
    return card_text(card, faces) if isinstance(kind, Card) else one(kind, faces)
