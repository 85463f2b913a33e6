"""A position in which one of two players must lead, with all that does not matter left out.

Suits do not matter, nor does the order of a pile that is taken whole. So a rank is summed up by how many
of it the leader and the other player hold; the rest are in the pile. Only the eights differ from the other
ranks, since one of them is the Hund.
"""

from math import comb
from typing import NamedTuple

from ...engine.cards import HUND
from ...engine.position import Position

Split = tuple[int, int]
"""How many cards of one rank the leader holds, and how many the other player holds."""


def splits(cards: int) -> list[Split]:
    return [(mine, theirs) for mine in range(cards + 1) for theirs in range(cards + 1 - mine)]


OF_EIGHTS, OF_A_RANK = splits(3), splits(4)
_PLACES = {split: place for place, split in enumerate(OF_A_RANK)}


class Layout(NamedTuple):
    eights: Split
    others: tuple[Split, ...]
    """In sorted order."""

    @property
    def number(self) -> int:
        """Its place in a table. The numbers run from 0 with no gaps."""
        among = sum([comb(_PLACES[split] + n, n + 1) for n, split in enumerate(self.others)])
        return OF_EIGHTS.index(self.eights) * _ways(len(self.others)) + among


def layout_of(position: Position, ranks: tuple[str, ...]) -> Layout:
    """`ranks` are those of the pack, besides the eights."""
    assert position.to_act is not None
    mine = [card.rank for card in position.hand].count
    theirs = [card.rank for card in position.hands[position.left_of(position.to_act)]].count
    others = sorted([(mine(rank), theirs(rank)) for rank in ranks])
    return Layout((mine(HUND.rank), theirs(HUND.rank)), tuple(others))


def table_size(ranks: int) -> int:
    return len(OF_EIGHTS) * _ways(ranks)


def _ways(ranks: int) -> int:
    return comb(len(OF_A_RANK) + ranks - 1, ranks)
