"""The three sets of card faces, by name."""

from ..engine.cards import cards_of
from ..engine.errors import SetupError
from ..engine.rules import Variant
from .errors import message
from .language import Text, Texts

FACES = Texts(
    {"french": Text("French"), "four-colour": Text("French, four colours"), "german": Text("German")}
)
GERMAN_CARDS = cards_of("7 8 9 10 J Q K A", "C D S H")


def has_german_faces(variant: Variant) -> bool:
    return set(variant.full_pack) <= set(GERMAN_CARDS)


def checked_faces(variant: Variant, faces: object) -> str:
    """The name, in any spelling, of a pack that has faces for this game's cards."""
    name = "-".join(str(faces).casefold().replace("color", "colour").replace("_", " ").split())
    if name not in FACES:
        raise SetupError(message("unknown_faces", text=faces, choices=FACES), "pack")
    if name == "german" and not has_german_faces(variant):
        raise SetupError(message("no_german", game=variant.name), "pack")
    return name
