"""The screen that chooses a game and its players."""

from collections.abc import Sequence

from ...engine.rules import Variant
from ..grammar import listed

TITLE = NEW_GAME = "New game"
NEW_GAME_TIP = "Choose the game, and who sits in each seat"
WHO, MORE = "Who plays", "House rules and more"
DEAL, KEEP_CARDS, CANCEL = "Deal", "Keep these cards", "Cancel"
SEATS = {
    "me": "Me",
    "friend": "A friend here",
    "random": "Easy bot",
    "sensible": "Sensible bot",
    "strong": "Strong bot",
    "own": "Your own bot",
}
NAMES, USE = "Names, with commas between", "Use"
NO_NAMES = "Type a name for each seat, such as: Mia, Leo"


def too_many(count: int, seats: int) -> str:
    return f"That is {count} names, and the table has {seats} seats. Choose more Players first."


def summary(variant: Variant, seats: int, people: Sequence[str]) -> str:
    if not people:
        return f"{variant.name} for {seats} bots. You will watch."
    if len(people) == 1:
        return f"{variant.name} for {seats}. You are {people[0]}."
    return f"{variant.name} for {seats}. {listed(people)} share this screen."
