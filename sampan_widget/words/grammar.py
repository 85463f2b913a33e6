"""Lists, and who is "you"."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from .language import Phrase, pgettext, with_forms


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """`joiner` is "and" or "or". The list has each form that its items have."""
    names = {name for item in items if isinstance(item, Phrase) for name in item.forms}
    forms = {name: _joined([format(_phrase(item), name) for item in items], joiner) for name in names}
    return with_forms(_joined([f"{item}" for item in items], joiner), forms)


def _joined(items: list[str], joiner: str) -> str:
    if len(items) < 2:
        return "".join(items)
    first, last = with_commas(items[:-1]), items[-1]
    if joiner == "or":
        return pgettext("list", "{first} or {last}", first=first, last=last)
    return pgettext("list", "{first} and {last}", first=first, last=last)


def _phrase(text: str) -> Phrase:
    return text if isinstance(text, Phrase) else Phrase(text)


def with_commas(items: Sequence[str]) -> str:
    return reduce(
        lambda first, next: pgettext("list", "{first}, {next}", first=first, next=next), items or [""]
    )


def in_a_row(ranks: Sequence[str]) -> str:
    return reduce(
        lambda first, next: pgettext("ranks in a row", "{first} {next}", first=first, next=next), ranks
    )


def sentences(*parts: str) -> str:
    """One after another. Not every language puts a space between them."""
    said = [part for part in parts if part] or [""]
    return reduce(lambda first, next: pgettext("sentences", "{first} {next}", first=first, next=next), said)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Person(NamedTuple):
    """A player as the subject of a sentence."""

    name: str
    is_you: bool = False

    @property
    def as_you(self) -> bool:
        """Whether a sentence says "you". A teacher may well write "You: 7H 9H"."""
        return self.is_you or self.name.casefold() in ("you", pgettext("a player's name", "You").casefold())
