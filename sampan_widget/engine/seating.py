"""Who sits where and who deals, settled by a draw for the high card or by Janken."""

from dataclasses import dataclass, replace
from random import Random

from .cards import RANKS
from .dealing import Deal, below, shuffled

THROWS = ("rock", "paper", "scissors")
"""Each beats the one before it, and rock beats scissors."""


@dataclass(frozen=True, slots=True)
class Round:
    """What each player still in question drew or threw, and their places: best first, ties together."""

    shown: dict[str, str]
    places: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Seating:
    janken: bool
    arrivals: tuple[str, ...]
    rounds: tuple[Round, ...]
    deal: Deal


def draw_for_seats(deal: Deal, *, janken: bool) -> Seating:
    """The same deal, reseated: the best player deals, and the rest sit clockwise from second place on."""
    rng = Random(deal.seed ^ 0x5EA7)  # apart from the shuffle, or the draw would show cards of the deal
    rounds: list[Round] = []
    settled: list[str] = []
    waiting = [deal.players]
    while waiting:
        tied = waiting.pop(0)
        if len(tied) == 1:
            settled += tied
            continue
        rounds.append(_janken(tied, rng) if janken else _high_card(tied, deal, rng))
        waiting[:0] = rounds[-1].places
    players = (*settled[1:], settled[0])
    return Seating(
        janken, deal.players, tuple(rounds), replace(deal, players=players, dealer=len(players) - 1)
    )


def _high_card(names: tuple[str, ...], deal: Deal, rng: Random) -> Round:
    """Ruling: suits never break a tie."""
    cards = dict(zip(names, shuffled(deal.pack, rng), strict=False))
    return Round(dict(cards), _ranked({name: RANKS.index(card.rank) for name, card in cards.items()}))


def _janken(names: tuple[str, ...], rng: Random) -> Round:
    """A round settles something only when just two of the three throws are made."""
    throws = {name: below(3, rng) for name in names}
    made = set(throws.values())
    scores = {name: int(len(made) == 2 and (throw - 1) % 3 in made) for name, throw in throws.items()}
    return Round({name: THROWS[throw] for name, throw in throws.items()}, _ranked(scores))


def _ranked(scores: dict[str, int]) -> tuple[tuple[str, ...], ...]:
    levels = sorted(set(scores.values()), reverse=True)
    return tuple(tuple(name for name, score in scores.items() if score == level) for level in levels)
