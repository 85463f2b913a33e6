"""Reading what version 2 of a record adds: `?` and `11 cards`, and `flip=3C` and `5C=Bob`."""

import re
from collections.abc import Callable

from ..cards import FLIP, Card, Cards, Move
from ..errors import NotationError
from ..lazy_imports import say
from ..players import find_seat
from ..unknown_cards.partial_setup import UNKNOWN, PartialSetup, Step
from .position_text import PositionText
from .typed_cards import typed_cards

# Not "7H?", which doubts a card, nor "7H 8H (2 cards)", which counts those before it.
_UNKNOWNS = (
    r"(?i)(?:^[(\[]?|(?<=[\s,;+])(?<![-–—=(]\s))(?:\+\s*+)?"
    r"(?:([?？]++)|(\d{1,9}+)\s*+(?:(?:unknown|hidden|more|other)\s++)?(?:cards?|karten?))(?![^\s,;.)\]])"
)
_MOST_IN_A_LINE = 1000


def has_unknowns(written: PositionText) -> bool:
    lines = [*written.seats, *(line for key, line in written.keywords.items() if key in ("pile", "stock"))]
    found = (each for line in lines for each in re.finditer(_UNKNOWNS, line.value))
    return any(each[1] or int(each[2]) for each in found)


def read_partial_setup(written: PositionText, *, practice: bool) -> PartialSetup:
    setup = PartialSetup.like(written.setup(_with_unknowns(written.read_cards)), practice=practice)
    if UNKNOWN in setup.pile:
        written.keywords["pile"].refuse(say("unknown_on_pile"))
    return setup


def _with_unknowns(read: Callable[[str], Cards]) -> Callable[[str], Cards]:
    def cards_in(text: str) -> Cards:
        cards: list[Card] = []
        place = 0
        for found in re.finditer(_UNKNOWNS, text):
            count = len(found[1]) if found[1] else int(found[2])
            if len(cards) + count > _MOST_IN_A_LINE:
                raise NotationError(say("far_too_many_unknown"))
            cards += [*read(text[place : found.start()]), *[UNKNOWN] * count]
            place = found.end()
        return (*cards, *read(text[place:]))

    return cards_in


def read_told(step: Step, text: str, players: tuple[str, ...]) -> Step:
    """A step with what stood after its `=`."""
    if step.move is FLIP:
        if len(cards := typed_cards(text)) != 1:
            raise NotationError(say("flip_which"))
        return step._replace(turned=cards[0])
    if text in map(str, range(1, len(players) + 1)):
        return step._replace(seat=int(text) - 1)
    return step._replace(seat=find_seat(players, text))


def split_told(text: str, read: Callable[[str], list[Move]]) -> list[tuple[str, str]]:
    """The moves of some text, each followed by whatever stands after its `=`."""
    tokens: list[tuple[str, str]] = []
    for place, part in enumerate(re.split(r"[=＝]\s*+([^\s,;=＝]*+)", text)):
        if place % 2 == 0:
            tokens += [("move", move) for move in read(part)]
        elif part and tokens and tokens[-1][0] == "move":
            tokens.append(("told", part))
        else:
            raise NotationError(say("stray_equals"))
    return tokens
