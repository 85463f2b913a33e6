"""Reading kept data. It has been in a browser, so nothing in it is trusted."""

import json
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar

from ...engine.cards import MOVES, Card, Cards, Move
from ...engine.errors import LearnerError
from ...engine.letters import encodable
from ...words.errors import message

T = TypeVar("T")

VERSION = 1

Data = dict[str, Any]

_LONGEST_TEXT = 10_000
_LONGEST_JSON = 5_000_000


class KeptError(LearnerError):
    """Kept data is damaged, is from a later version, or belongs to another cell."""


def require(sound: object, problem: str = "kept_damaged") -> None:
    if not sound:
        refuse(problem)


def refuse(problem: str = "kept_damaged") -> NoReturn:
    raise KeptError(message(problem)) from None


@contextmanager
def refusing(fault: type[Exception], problem: str = "kept_damaged") -> Iterator[None]:
    """What the engine will not take was not kept by us, so its own words would only mislead."""
    try:
        yield
    except fault:
        refuse(problem)


def from_json(text: str) -> object:
    require(len(text) <= _LONGEST_JSON)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        refuse()


class Kept:
    """Each method gives a value of the kind asked for, or raises `KeptError`."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            refuse()
        self.data: Data = data

    @staticmethod
    def opened(data: object, kind: str) -> "Kept":
        kept = Kept(data)
        require(kept.get("kept", int) <= VERSION, "kept_newer")
        require(kept.text("kind") == kind, "kept_elsewhere")
        return kept

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def get(self, key: str, kind: type[T]) -> T:
        value = self.data.get(key)
        if type(value) is not kind:
            refuse()
        return value

    def flag(self, key: str) -> bool:
        return self.has(key) and self.get(key, bool)

    def text(self, key: str, longest: int = _LONGEST_TEXT) -> str:
        require(len(text := self.get(key, str)) <= longest)
        return encodable(text)

    def one_of(self, key: str, choices: Container[str]) -> str:
        require((text := self.get(key, str)) in choices)
        return text

    def below(self, key: str, limit: int) -> int:
        require(0 <= (number := self.get(key, int)) < limit)
        return number

    def below_or_none(self, key: str, limit: int) -> int | None:
        return self.below(key, limit) if self.has(key) else None

    def each(self, key: str, kind: type[T], most: int) -> list[T]:
        items = self.get(key, list)
        require(len(items) <= most and all(type(item) is kind for item in items))
        return list(items)

    def seats(self, key: str, count: int) -> tuple[int, ...]:
        seats = self.each(key, int, count)
        require(len(set(seats).intersection(range(count))) == len(seats))
        return tuple(seats)

    def moves(self, key: str, most: int = _LONGEST_TEXT) -> tuple[Move, ...]:
        return moves_in(self.text(key, 7 * most))

    def part(self, key: str) -> "Kept":
        return Kept(self.data.get(key))

    def part_or_empty(self, key: str) -> "Kept":
        return self.part(key) if self.has(key) else Kept({})

    def parts(self, key: str, most: int) -> list["Kept"]:
        return list(map(Kept, self.each(key, dict, most)))


def moves_in(text: str) -> tuple[Move, ...]:
    require(MOVES.keys() >= set(words := text.split()))
    return tuple(MOVES[word] for word in words)


def cards_in(text: str) -> Cards:
    moves = moves_in(text[:1000])
    cards = tuple(move for move in moves if isinstance(move, Card))
    require(len(cards) == len(moves))
    return cards
