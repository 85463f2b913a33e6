"""One line for each move. It tells only what the whole table saw."""

from ...engine.cards import PASS, PICKUP, Move
from ...engine.position import Position
from ...engine.rules import Rule
from ..cards import by_twins, card_text, wanted
from ..grammar import Person, sentences
from ..language import Text, _
from .prompts import cards_taken
from .speaker import by_person

# Each is said to you and of another, and then both again for a player's last card.
_OPENS = (
    Text("You open with the Hund."),
    Text("{name} opens with the Hund."),
    Text("You open with the Hund, and are out."),
    Text("{name} opens with the Hund, and is out."),
)
_PLAYS_TWIN = (
    Text("You play the twin, {card}."),
    Text("{name} plays the twin, {card}."),
    Text("You play the twin, {card}, and are out."),
    Text("{name} plays the twin, {card}, and is out."),
)
_MATCHES = (
    Text("You match with {card}."),
    Text("{name} matches with {card}."),
    Text("You match with {card}, and are out."),
    Text("{name} matches with {card}, and is out."),
)
_PLAYS_EIGHT = (
    Text("You play {card} on the Hund."),
    Text("{name} plays {card} on the Hund."),
    Text("You play {card} on the Hund, and are out."),
    Text("{name} plays {card} on the Hund, and is out."),
)
_LEADS = (
    Text("You lead {card}."),
    Text("{name} leads {card}."),
    Text("You lead {card}, and are out."),
    Text("{name} leads {card}, and is out."),
)


def narrate(
    before: Position, move: Move, after: Position, faces: str = "french", you: int | None = None
) -> str:
    seat = before.to_act
    assert seat is not None
    who = Person(before.players[seat], seat == you)
    if move is PASS:
        return by_person(who, Text("You have no eight, and pass."), Text("{name} has no eight, and passes."))
    if move is PICKUP:
        return by_person(
            who,
            # Translators: {matches} is "nines" or "clubs". {taken} is a card, or "3 cards".
            Text("You have no {matches}, and pick up {taken}."),
            Text("{name} has no {matches}, and picks up {taken}."),
            matches=wanted(before.variant, before.pile[-1], faces)[1],
            taken=cards_taken(len(before.pile) - len(after.pile), before.pile[-1], faces),
        )
    card, why = card_text(after.pile[-1], faces), ""
    twins = bool(before.pile) and by_twins(before.variant, before.pile[-1])
    match before.rule:
        case Rule.FLIP:
            if before.pile:
                why = _("Nobody has the twin.") if twins else _("Nobody can match.")
            turned = by_person(who, Text("You turn up {card}."), Text("{name} turns up {card}."), card=card)
            return sentences(why, turned)
        case Rule.OPEN_WITH_HUND:
            lines = _OPENS
        case Rule.PLAY_TWIN if twins:
            lines = _PLAYS_TWIN
        case Rule.MATCH | Rule.PLAY_TWIN:
            lines = _MATCHES
        case Rule.EIGHT_ON_HUND:
            lines = _PLAYS_EIGHT
        case Rule.LEAD_WITHOUT_STOCK:
            why, lines = _("No twin, and no stock.") if twins else _("No match, and no stock."), _LEADS
        case _:
            lines = _LEADS
    return sentences(why, by_person(who, *(lines[:2] if after.hands[seat] else lines[2:]), card=card))
