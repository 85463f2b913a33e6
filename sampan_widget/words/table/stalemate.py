"""Why a hand goes on and on. Each sentence states only what it is given as a fact."""

from ...engine.cards import Card
from ...engine.rules import Variant
from ..cards import card_text, one, plural
from ..grammar import Person, sentences
from ..language import Text, _

GOES_ROUND = Text("So the same cards go round and round.")
MERELY_LONG = Text("Every card that is picked up has to be played again, so a hand can take a long time.")

# By whether you are the leader, and whether you are the taker.
_KEEPS_LEADING = {
    (True, False): (
        Text("You keep leading {card}, and {taker} keeps having to pick it up."),
        Text("You keep leading {cards}, and {taker} keeps having to pick them up."),
    ),
    (True, True): (
        Text("You keep leading {card}, and you keep having to pick it up."),
        Text("You keep leading {cards}, and you keep having to pick them up."),
    ),
    (False, False): (
        Text("{leader} keeps leading {card}, and {taker} keeps having to pick it up."),
        Text("{leader} keeps leading {cards}, and {taker} keeps having to pick them up."),
    ),
    (False, True): (
        Text("{leader} keeps leading {card}, and you keep having to pick it up."),
        Text("{leader} keeps leading {cards}, and you keep having to pick them up."),
    ),
}


def keeps_leading(variant: Variant, card: Card, faces: str, leader: Person, taker: Person) -> str:
    kind = variant.asks_for(card)
    of_one, of_several = _KEEPS_LEADING[leader.as_you, taker.as_you]
    if isinstance(kind, Card):
        return of_one(leader=leader.name, taker=taker.name, card=card_text(card, faces))
    return of_several(leader=leader.name, taker=taker.name, cards=plural(kind, faces))


def keeps_coming_back(card: Card, faces: str, *, any_lead: bool) -> str:
    why = MERELY_LONG() if any_lead else _("Nobody is getting a lead, so nobody has a free choice of card.")
    return sentences(_("{card:cap} has been picked up again and again.", card=card_text(card, faces)), why)


def holds_them_all(variant: Variant, card: Card, faces: str) -> str:
    kind = variant.asks_for(card)
    if isinstance(kind, Card):
        return _("You hold every card that goes with {card}. Try leading it.", card=card_text(card, faces))
    return _(
        "You hold all the {cards}, so nobody can play one for you to match. Try leading one.",
        cards=plural(kind, faces),
    )


def one_like(variant: Variant, card: Card, faces: str) -> str:
    """ "a nine", or the card itself where no one word says what matches it."""
    kind = variant.asks_for(card)
    return card_text(card, faces) if isinstance(kind, Card) else one(kind, faces)
