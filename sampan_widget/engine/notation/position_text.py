"""From `key: value` lines to a position, by version 1 of the format. Saved records rely on every detail."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TypeVar

from ..cards import Cards
from ..errors import LearnerError, NotationError, SetupError
from ..lazy_imports import say
from ..players import find_seat, name_players
from ..position import Position
from ..rules import find_variant
from ..setup import Setup
from .cards import mostly_cards, mostly_codes, read_cards
from .labels import POSITION_KEYS, RECORD_KEYS
from .text import Line, split_at_commas, unquote

T = TypeVar("T")

LEADS = re.compile(r"(?<![\s,])[\s,]++\(?(?:to\s+)?leads?\)?\.?$", re.IGNORECASE)
HOUSE_RULE = re.compile(r"(\w[\w\s-]*+)[=:]\s*+[\"'“]?([\w-]++(?:\.\d++)?)[\"'”]?[\s,;]*+")


class PositionText:
    """The lines of a position, sorted into keywords and seats."""

    read_cards = staticmethod(read_cards)
    split_names = staticmethod(split_at_commas)

    def __init__(self, lines: list[Line]) -> None:
        self.keywords: dict[str, Line] = {}
        self.seats: list[Line] = []
        for line in self._body(lines):
            if line.key is None:
                line.refuse(say("no_colon", text=line.value))
            if line.keyword not in POSITION_KEYS:
                self.seats.append(line)
            elif (first := self.keywords.setdefault(line.keyword, line)) is not line:
                line.refuse(say("line_twice", key=line.keyword, first=first.number))
        game = read_line(self.keywords["game"], find_variant)
        self.variant = self.value("rules", lambda text: game.with_rules(self._house_rules(text))) or game
        self.names = tuple(line.key or "" for line in self.seats)

    def value(self, keyword: str, read: Callable[[str], T]) -> T | None:
        line = self.keywords.get(keyword)
        return read_line(line, read) if line and line.value else None

    def seat(self, keyword: str) -> int | None:
        return self.value(keyword, self._seat_named)

    def position(self) -> Position:
        setup = self.setup(self.read_cards)
        with self.naming_the_line():
            return setup.position()

    def setup(self, read: Callable[[str], Cards]) -> Setup:
        hands = tuple(self._hand(line, read) for line in self.seats)
        with self.naming_the_line():
            name_players(self.variant, self.names)
            turn, leading = self.value("turn", self._turn) or (None, False)
            out = self.value("out", self._seats_named)
            return Setup(
                self.variant,
                self.names,
                hands,
                pile=self.value("pile", read) or (),
                stock=self.value("stock", read) or (),
                dealer=self.seat("dealer"),
                turn=turn,
                leading=leading,
                last=self.seat("last"),
                out=tuple(out or ()),
                made_in="text",
            )

    @contextmanager
    def naming_the_line(self) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            part = error.part
            if line := self.seats[part] if isinstance(part, int) else self.keywords.get(part or ""):
                line.refuse(error)
            raise NotationError(str(error)) from None

    def _body(self, lines: list[Line]) -> Iterable[Line]:
        return _without_title(lines)

    def _house_rules(self, text: str) -> dict[str, str]:
        rules, place = {}, 0
        while place < len(text):
            found = HOUSE_RULE.match(text, place)
            if not found:
                raise NotationError(say("house_rule_form", text=text))
            rules[found[1].strip()] = found[2]
            place = found.end()
        return rules

    def _hand(self, line: Line, read: Callable[[str], Cards]) -> Cards:
        try:
            return read(line.value)
        except NotationError as error:
            if line.keyword in RECORD_KEYS:
                line.refuse(say("record_key", key=line.keyword))
            meant = get_close_matches(line.keyword[:20], POSITION_KEYS, n=1, cutoff=0.7)
            if meant and not mostly_cards(line.value):
                line.refuse(say("misspelt_key", text=line.key, key=meant[0]))
            line.refuse(error)

    def _seat_named(self, text: str) -> int:
        return self._seat_of(unquote(text))

    def _seats_named(self, text: str) -> list[int]:
        return [self._seat_of(name) for name in self.split_names(text)]

    def _seat_of(self, name: str) -> int:
        return find_seat(self.names, name)

    def _turn(self, text: str) -> tuple[int, bool]:
        name = LEADS.sub("", text)
        return self._seat_named(name), name != text


def read_line(line: Line, read: Callable[[str], T]) -> T:
    try:
        return read(line.value)
    except LearnerError as error:
        line.refuse(error)


def game_line(lines: list[Line]) -> Line:
    """A title may also begin with `game:`, so one that names a game comes first."""
    games = [line for line in lines if line.keyword == "game"]
    if not games:
        one_line = len(lines) == 1 and lines[0].key is None
        raise NotationError(say("no_game_line" if lines and not one_line else "no_position"))
    return next((line for line in games if names_a_game(line.value)), games[0])


def _without_title(lines: list[Line]) -> Iterable[Line]:
    """Above `game:`, only lines that hold cards or plainly belong to the position are kept."""
    game = game_line(lines)
    names = {line.key.casefold() for line in lines if line.key}
    # Titles such as "Lesson 4: Hund" read as cards too, so words count only if no seat lies below.
    below = (line for line in lines if line.number > game.number and line.key)
    is_hand = mostly_codes if any(line.keyword not in POSITION_KEYS for line in below) else mostly_cards
    seated = False
    for line in lines:
        if line.number >= game.number:
            yield line
        elif line.keyword in POSITION_KEYS - {"pile", "stock"}:
            named = split_at_commas(LEADS.sub("", line.value))
            if "=" in line.value or (named and named[0].casefold() in names):
                yield line
        elif line.key and (is_hand(line.value) or (seated and not line.value)):
            seated = True
            yield line


def names_a_game(text: str) -> bool:
    try:
        find_variant(text)
    except SetupError:
        return False
    return True
