"""A position in which one of two players must lead, with all that does not matter left out.

Suits do not matter, nor does the order of a pile that is taken whole. So a rank is summed up by how many
of it the leader and the other player hold; the rest are in the pile. Only the eights differ from the other
ranks, since one of them is the Hund.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from ...engine.cards import HUND, PASS, Card, Cards
from ...engine.players import name_players
from ...engine.position import Position, lay_out
from ...engine.rules import Variant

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
    def sizes(self) -> tuple[int, int]:
        """The cards of the leader, and of the other player."""
        mine, theirs = zip(self.eights, *self.others, strict=True)
        return sum(mine), sum(theirs)

    @property
    def number(self) -> int:
        """Its place in a table. The numbers run from 0 with no gaps."""
        among = sum([comb(_PLACES[split] + n, n + 1) for n, split in enumerate(self.others)])
        return OF_EIGHTS.index(self.eights) * _ways(len(self.others)) + among


def other_ranks(pack: Cards) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.rank for card in pack if card.rank != HUND.rank))


def layouts(pack: Cards) -> Iterator[Layout]:
    return with_any_eights(combinations_with_replacement(OF_A_RANK, len(other_ranks(pack))))


def with_any_eights(many: Iterable[tuple[Split, ...]]) -> Iterator[Layout]:
    """Only those in which both players hold cards."""
    each = (Layout(eights, others) for others in many for eights in OF_EIGHTS)
    return (layout for layout in each if all(layout.sizes))


def position_of(layout: Layout, variant: Variant, pack: Cards) -> Position:
    """The first seat must lead, and the third is out. The order of `pack` decides which card goes where."""
    leader, other, pile = list[Card](), list[Card](), [HUND]
    ranks = (HUND.rank, *other_ranks(pack))
    for rank, (mine, theirs) in zip(ranks, (layout.eights, *layout.others), strict=True):
        cards = [card for card in pack if card.rank == rank and card is not HUND]
        leader += cards[:mine]
        other += cards[mine : mine + theirs]
        pile += cards[mine + theirs :]
    # In Gööck nobody leads on the bare Hund. Such a layout is solved all the same, and never looked up.
    leading = len(pile) > 1 or PASS in variant.actions()
    hands, players = (tuple(leader), tuple(other), ()), name_players(variant, 3)
    return lay_out(variant, players, hands, tuple(pile), dealer=2, turn=0, leading=leading, out=(2,))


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
