"""The start of a real game, in which some cards are unknown, and the moves that a record gives for it."""

from collections import Counter
from dataclasses import dataclass, fields, replace
from itertools import chain
from typing import NamedTuple

from ..cards import CARDS, Card, Cards, Move
from ..setup import Setup


class _Unknown(Card):
    __slots__ = ()

    def __reduce__(self) -> str:  # type: ignore[override]
        return "UNKNOWN"


UNKNOWN = _Unknown("?")
"""A card that nobody has named. It matches nothing, and sorts last."""
for _name, _value in (("rank", "?"), ("suit", "?"), ("order", len(CARDS))):
    object.__setattr__(UNKNOWN, _name, _value)


class Step(NamedTuple):
    """A move as a record gives it."""

    move: Move
    turned: Card | None = None  # the card of a flip
    seat: int | None = None  # who played it, where the rules leave that open
    after: int = -1  # the place of the step before it
    imagined: bool = False


@dataclass(frozen=True, slots=True)
class PartialSetup(Setup):
    """A set-up whose hands and stock may hold `UNKNOWN`."""

    practice: bool = False

    @property
    def pack(self) -> Cards:
        return self.variant.practice_pack if self.practice else self.variant.full_pack

    @property
    def rest(self) -> Cards:
        """What the unknown cards are drawn from."""
        return without(self.pack, (*chain(*self.hands), *self.pile, *self.stock))

    @property
    def known_seats(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if UNKNOWN not in hand]

    @staticmethod
    def like(setup: Setup, *, practice: bool) -> "PartialSetup":
        return PartialSetup(
            **{part.name: getattr(setup, part.name) for part in fields(Setup)}, practice=practice
        )

    def _check_cards(self) -> None:
        Setup._check_cards(replace(self, hands=tuple(map(named, self.hands)), stock=named(self.stock)))
        places: dict[int | str, Cards] = {"pile": self.pile, "stock": self.stock}
        for part, cards in (places | dict(enumerate(self.hands))).items():
            if strays := [card for card in named(cards) if card not in self.pack]:
                self.refuse(part, "not_in_pack", card=strays[0], pack=self.pack)
        count = sum(cards.count(UNKNOWN) for cards in (*self.hands, self.stock))
        if count > len(self.rest):
            self.refuse(None, "too_many_unknown", count=count, rest=len(self.rest))


def named(cards: Cards) -> Cards:
    return tuple(card for card in cards if card is not UNKNOWN)


def without(cards: Cards, gone: Cards) -> Cards:
    """A twin goes only as often as it is named."""
    return tuple((Counter(cards) - Counter(gone)).elements())
