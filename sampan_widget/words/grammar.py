"""Lists, counts, and who is "you"."""

from collections.abc import Sequence
from typing import NamedTuple

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_FOR_YOU = {"is": "are", "has": "have", "was": "were", "does": "do", "matches": "match", "passes": "pass"}


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Person(NamedTuple):
    """A player as the subject of a sentence."""

    name: str
    is_you: bool = False

    def __str__(self) -> str:
        return "You" if self.is_you else self.name

    def verb(self, third_person: str) -> str:
        """ "plays" for a named player, "play" for you."""
        if self.is_you or self.name.casefold() == "you":  # a teacher may well write "You: 7H 9H"
            return _FOR_YOU.get(third_person, third_person.removesuffix("s"))
        return third_person

    def does(self, third_person: str) -> str:
        return f"{self} {self.verb(third_person)}"
