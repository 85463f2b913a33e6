"""The three sets of card faces, by name."""

from ..engine.cards import cards_of
from ..engine.errors import SetupError
from ..engine.rules import Variant
from .errors import message
from .language import Text, Texts, pgettext

FACES = Texts(
    {
        "french": Text("French", "card faces"),
        "four-colour": Text("French, four colours", "card faces"),
        "german": Text("German", "card faces"),
    }
)
GERMAN_CARDS = cards_of("7 8 9 10 J Q K A", "C D S H")


def has_german_faces(variant: Variant) -> bool:
    return set(variant.full_pack) <= set(GERMAN_CARDS)


def starting_faces() -> str:
    """The ones that this language's readers know best."""
    # Translators: do not translate this. Write one of the three names, just as it is spelt here.
    name = pgettext("card faces to start with: french, four-colour or german", "french")
    return name if name in FACES else "french"


def faces_for(variant: Variant, faces: str | None = None) -> str:
    """These faces, or else the language's, unless the German pack lacks this game's cards."""
    faces = faces or starting_faces()
    return "french" if faces == "german" and not has_german_faces(variant) else faces


def checked_faces(variant: Variant, faces: object) -> str:
    """The name, in any spelling, of a pack that has faces for this game's cards. `None` leaves it open."""
    if faces is None:
        return faces_for(variant)
    name = "-".join(str(faces).casefold().replace("color", "colour").replace("_", " ").split())
    if name not in FACES:
        raise SetupError(message("unknown_faces", text=faces, choices=FACES), "pack")
    if name == "german" and not has_german_faces(variant):
        raise SetupError(message("no_german", game=variant.name), "pack")
    return name
