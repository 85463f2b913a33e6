"""Writing unknown cards, and what a record with them adds to a move."""

from itertools import groupby
from typing import TYPE_CHECKING

from ..cards import Cards
from ..unknown_cards.partial_setup import UNKNOWN, Step

if TYPE_CHECKING:
    from ..unknown_cards.known_facts import Standing

IMAGINED = "imagined"
"""The mark on the first move of a line that was never played."""


def write_cards(cards: Cards) -> list[str]:
    words: list[str] = []
    for card, run in groupby(cards):
        count = len(list(run))
        words += [f"{count} cards"] if card is UNKNOWN and count > 1 else [card] * count
    return words


def write_told(step: "Step | Standing", players: tuple[str, ...]) -> str:
    """What follows a move. A name that is not one word gives way to the place of its line, from 1."""
    if step.seat is None:
        return f"={step.turned}" if step.turned else ""
    name = players[step.seat]
    return f"={name if name.isalpha() else step.seat + 1}"


def after_move(standing: "Standing | None", players: tuple[str, ...]) -> str:
    return write_told(standing, players) + f" [{IMAGINED}]" * standing.departs if standing else ""
