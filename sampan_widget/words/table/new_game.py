"""The screen that chooses a game and its players."""

from collections.abc import Sequence

from ...engine.rules import Variant
from ..grammar import listed, sentences
from ..language import Text, Texts, _, ngettext

TITLE = NEW_GAME = Text("New game")
NEW_GAME_TIP = Text("Choose the game, and who sits in each seat")
WHO, MORE = Text("Who plays"), Text("House rules and more")
DEAL, KEEP_CARDS, CANCEL = Text("Deal", "verb: deal the cards"), Text("Keep these cards"), Text("Cancel")
SEATS = Texts(
    {
        "me": Text("Me", "who sits in a seat"),
        "friend": Text("A friend here"),
        "random": Text("Easy bot"),
        "sensible": Text("Sensible bot"),
        "strong": Text("Strong bot"),
        "own": Text("Your own bot"),
    }
)
NAMES, USE = Text("Names, with commas between"), Text("Use", "verb: use what was typed")
NO_NAMES = Text("Type a name for each seat, such as: Mia, Leo")


def too_many(count: int, seats: int) -> str:
    return ngettext(
        "That is {count} name, and the table has {seats} seats. Choose more Players first.",
        "That is {count} names, and the table has {seats} seats. Choose more Players first.",
        count,
        seats=seats,
    )


def summary(variant: Variant, seats: int, people: Sequence[str]) -> str:
    if not people:
        return ngettext(
            "{game} for {count} bot. You will watch.",
            "{game} for {count} bots. You will watch.",
            seats,
            game=variant.name,
        )
    # Translators: {seats} is how many players there are, two or more.
    table = _("{game} for {seats}.", game=variant.name, seats=seats)
    if len(people) == 1:
        return sentences(table, _("You are {name}.", name=people[0]))
    return sentences(table, _("{names} share this screen.", names=listed(people)))
