"""One line for each move. It tells only what the whole table saw."""

from ...engine.cards import PASS, PICKUP, Move
from ...engine.position import Position
from ...engine.rules import Rule
from ..cards import by_twins, card_text, wanted
from ..grammar import Person, counted


def narrate(
    before: Position, move: Move, after: Position, faces: str = "french", you: int | None = None
) -> str:
    seat = before.to_act
    assert seat is not None
    who = Person(before.players[seat], seat == you)
    if move is PASS:
        return f"{who.does('has')} no eight, and {who.verb('passes')}."
    if move is PICKUP:
        count = len(before.pile) - len(after.pile)
        taken = {0: "nothing", 1: card_text(before.pile[-1], faces)}.get(count, counted(count, "card"))
        matches = wanted(before.variant, before.pile[-1], faces)[1]
        return f"{who.does('has')} no {matches}, and {who.verb('picks')} up {taken}."
    card = card_text(after.pile[-1], faces)
    twin = "twin" if before.pile and by_twins(before.variant, before.pile[-1]) else "match"
    match before.rule:
        case Rule.FLIP:
            why = "Nobody has the twin. " if twin == "twin" else "Nobody can match. "
            return (why if before.pile else "") + f"{who.does('turns')} up {card}."
        case Rule.OPEN_WITH_HUND:
            line = f"{who.does('opens')} with the Hund"
        case Rule.PLAY_TWIN if twin == "twin":
            line = f"{who.does('plays')} the twin, {card}"
        case Rule.MATCH | Rule.PLAY_TWIN:
            line = f"{who.does('matches')} with {card}"
        case Rule.EIGHT_ON_HUND:
            line = f"{who.does('plays')} {card} on the Hund"
        case Rule.LEAD_WITHOUT_STOCK:
            line = f"No {twin}, and no stock. {who.does('leads')} {card}"
        case _:
            line = f"{who.does('leads')} {card}"
    return f"{line}." if after.hands[seat] else f"{line}, and {who.verb('is')} out."
