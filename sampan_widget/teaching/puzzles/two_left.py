"""Puzzles with two players left and a whole practice pack, picked from the solved endings."""

from collections.abc import Iterator
from random import Random

from ...engine.cards import HUND
from ...engine.dealing import below, shuffled
from ...engine.position import Position
from ...engine.rules import Variant
from ...thinking.endings import endings_for
from ...thinking.endings.layouts import layouts, position_of


def won_endings(variant: Variant, most_cards: int, rng: Random) -> Iterator[Position]:
    """Each that the first seat can win, in a random order. There are none where endings are not solved."""
    pack = variant.practice_pack
    if 3 in variant.player_counts and (endings := endings_for(variant, pack)):
        small = (layout for layout in layouts(pack) if max(layout.sizes) <= most_cards)
        won = [layout for layout in small if endings.table[layout.number] > 1]
        while won:
            position = position_of(won.pop(below(len(won), rng)), variant, shuffled(pack, rng))
            under, top = position.pile[-2:]
            if under is not HUND and variant.matches(top, under):  # so that the lead was earned
                yield position
