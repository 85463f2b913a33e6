"""The three sets of card faces, by name."""

from ..engine.errors import SetupError
from ..engine.rules import HundFamily, Variant
from .errors import message

PACKS = {"french": "French", "four-colour": "French, four colours", "german": "German"}


def fits_german_pack(variant: Variant) -> bool:
    return set(variant.full_pack) <= set(HundFamily.full_pack)


def checked_pack(variant: Variant, pack: object) -> str:
    """The name, in any spelling, of a pack that has faces for this game's cards."""
    name = "-".join(str(pack).casefold().replace("color", "colour").replace("_", " ").split())
    if name not in PACKS:
        raise SetupError(message("unknown_faces", text=pack, choices=PACKS), "pack")
    if name == "german" and not fits_german_pack(variant):
        raise SetupError(message("no_german", game=variant.name), "pack")
    return name
