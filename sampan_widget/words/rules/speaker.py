"""The choice between the sentence that says "you" and the one that names a player."""

from ..grammar import Person
from ..language import Text


def by_person(who: Person, you: Text, other: Text, **places: object) -> str:
    """`other` has the place {name}."""
    return (you if who.as_you else other)(name=who.name, **places)
