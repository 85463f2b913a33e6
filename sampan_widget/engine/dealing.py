"""Shuffle, cut and deal. A seed gives the same deal for ever, so nothing here may change its result."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from .cards import Cards
from .errors import SetupError
from .lazy_imports import say
from .players import Players, find_seat, name_players, whole_number
from .position import Position, lay_out
from .rules import Variant, find_variant

SEED_DIGITS = 100
_SEED_LIMIT = 10**SEED_DIGITS


def deal(
    variant: str | Variant,
    players: Players = 4,
    *,
    seed: int | None = None,
    dealer: int | str | None = None,
    rules: Mapping[str, Any] | None = None,
    practice: bool = False,
) -> Position:
    """A freshly dealt position. The last seat deals unless told; `practice` uses a small pack."""
    seed = SystemRandom().getrandbits(64) if seed is None else seed
    return Deal.of(variant, players, seed=seed, dealer=dealer, rules=rules, practice=practice).position()


@dataclass(frozen=True, slots=True)
class Deal:
    """All that it takes to deal a hand again."""

    variant: Variant
    players: tuple[str, ...]
    seed: int
    dealer: int
    practice: bool

    @staticmethod
    def of(
        variant: str | Variant,
        players: Players,
        *,
        seed: int | None = None,
        dealer: int | str | None = None,
        rules: Mapping[str, Any] | None = None,
        practice: bool = False,
    ) -> "Deal":
        """Check what a user asked for."""
        game = find_variant(variant, rules)
        names = name_players(game, players)
        seat = len(names) - 1 if dealer is None else find_seat(names, dealer)
        return Deal(game, names, checked_seed(seed), seat, checked_switch("practice", practice))

    @property
    def pack(self) -> Cards:
        return self.variant.practice_pack if self.practice else self.variant.full_pack

    def position(self) -> Position:
        rng, seats = Random(self.seed), len(self.players)
        cards = shuffled(self.pack, rng)
        cut = 1 + below(len(cards) - 1, rng)
        cards = cards[cut:] + cards[:cut]
        dealt = self.variant.cards_each(seats, self.pack) * seats
        # One at a time, clockwise, starting at the dealer's left.
        hands = tuple(cards[(seat - self.dealer - 1) % seats : dealt : seats] for seat in range(seats))
        return lay_out(
            self.variant, self.players, hands, stock=cards[dealt:], dealer=self.dealer, pack=self.pack
        )


def checked_seed(seed: object) -> int:
    """This seed, or a fresh one that is short enough to read out."""
    if seed is None:
        return SystemRandom().randrange(1, 1_000_000)
    number = whole_number(seed)
    if number is None or abs(number) >= _SEED_LIMIT:
        raise SetupError(say("seed_kind"), "seed")
    return number


def checked_switch(name: str, value: object) -> bool:
    """Python counts the text "False" as true, which is never what was meant."""
    if isinstance(value, str) and value.strip().casefold() in ("false", "no", "off", "none", "0"):
        raise SetupError(say("not_a_switch", option=name, text=value), name)
    return bool(value)


def below(limit: int, rng: Random) -> int:
    """A whole number under `limit`, from `random()`: the only part of `Random` that Python keeps stable."""
    return int(rng.random() * limit)


def shuffled(cards: Cards, rng: Random) -> Cards:
    order, random = list(cards), rng.random
    for place in range(len(order) - 1, 0, -1):
        other = int(random() * (place + 1))  # `below`, without the cost of a call
        order[place], order[other] = order[other], order[place]
    return tuple(order)
