"""The screen that chooses a game and its players."""

from collections.abc import Sequence

from ...engine.rules import Variant
from ..grammar import listed
from ..language import Text, Texts

TITLE = NEW_GAME = Text("New game")
NEW_GAME_TIP = Text("Choose the game, and who sits in each seat")
WHO, MORE = Text("Who plays"), Text("House rules and more")
DEAL, KEEP_CARDS, CANCEL = Text("Deal"), Text("Keep these cards"), Text("Cancel")
SEATS = Texts(
    {
        "me": Text("Me"),
        "friend": Text("A friend here"),
        "random": Text("Easy bot"),
        "sensible": Text("Sensible bot"),
        "strong": Text("Strong bot"),
        "own": Text("Your own bot"),
    }
)
NAMES, USE = Text("Names, with commas between"), Text("Use")
NO_NAMES = Text("Type a name for each seat, such as: Mia, Leo")


def too_many(count: int, seats: int) -> str:
    return f"That is {count} names, and the table has {seats} seats. Choose more Players first."


def summary(variant: Variant, seats: int, people: Sequence[str]) -> str:
    if not people:
        return f"{variant.name} for {seats} bots. You will watch."
    if len(people) == 1:
        return f"{variant.name} for {seats}. You are {people[0]}."
    return f"{variant.name} for {seats}. {listed(people)} share this screen."
