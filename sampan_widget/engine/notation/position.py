"""Position text: what a teacher would write on a whiteboard. Reading is generous, writing is canonical."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import TypeVar

from ..cards import Cards, in_order
from ..errors import LearnerError, NotationError, SetupError
from ..players import find_seat, name_players
from ..position import Position
from ..rules import find_variant
from ..seams import say
from ..setup import Setup
from .cards import mostly_cards, mostly_codes, read_cards
from .text import (
    LONGEST_POSITION,
    POSITION_KEYS,
    RECORD_KEYS,
    Line,
    as_text,
    quote,
    split_line,
    split_names,
    unquote,
    write_game,
)

T = TypeVar("T")

_LEADS = re.compile(r"(?<![\s,])[\s,]++\(?(?:to\s+)?leads?\)?\.?$", re.IGNORECASE)
_HOUSE_RULE = re.compile(r"(\w[\w\s-]*+)[=:]\s*+[\"'“]?([\w-]++(?:\.\d++)?)[\"'”]?[\s,;]*+")


def read_position(given: object) -> Position:
    text = as_text(given, LONGEST_POSITION)
    lines = [line for number, raw in enumerate(text.split("\n"), 1) if (line := split_line(number, raw))]
    for line in lines:
        if line.keyword == "moves":
            line.refuse(say("record_not_position"))
    return PositionText(lines).position()


def write_position(position: Position) -> str:
    return write_setup(Setup.of(position))


def write_setup(setup: Setup) -> str:
    names = [quote(name) for name in setup.players]
    lines = write_game(setup.variant)
    lines += [" ".join([f"{name}:", *in_order(hand)]) for name, hand in zip(names, setup.hands, strict=True)]
    if setup.pile:
        lines.append("pile: " + " ".join(setup.pile))
    if setup.stock:
        lines.append("stock: " + " ".join(setup.stock))
    if setup.dealer is not None and setup.dealer != len(names) - 1:
        lines.append(f"dealer: {names[setup.dealer]}")
    if list(setup.out) != sorted(setup.out):
        lines.append("out: " + ", ".join(names[seat] for seat in setup.out))
    if setup.last is not None and not setup.leading:
        lines.append(f"last: {names[setup.last]}")
    if setup.turn is not None:
        lines.append(f"turn: {names[setup.turn]}" + (" leads" if setup.leading else ""))
    return "\n".join(lines)


class PositionText:
    """The lines of a position, sorted into keywords and seats."""

    def __init__(self, lines: list[Line]) -> None:
        self.keywords: dict[str, Line] = {}
        self.seats: list[Line] = []
        for line in _without_title(lines):
            if line.key is None:
                line.refuse(say("no_colon", text=line.value))
            if line.keyword not in POSITION_KEYS:
                self.seats.append(line)
            elif (first := self.keywords.setdefault(line.keyword, line)) is not line:
                line.refuse(say("line_twice", key=line.keyword, first=first.number))
        game = read_line(self.keywords["game"], find_variant)
        self.variant = self.value("rules", lambda text: game.with_rules(_house_rules(text))) or game
        self.names = tuple(line.key or "" for line in self.seats)

    def value(self, keyword: str, read: Callable[[str], T]) -> T | None:
        line = self.keywords.get(keyword)
        return read_line(line, read) if line and line.value else None

    def seat(self, keyword: str) -> int | None:
        return self.value(keyword, self._seat_named)

    def position(self) -> Position:
        hands = tuple(map(self._hand, self.seats))
        try:
            name_players(self.variant, self.names)
            turn, leading = self.value("turn", self._turn) or (None, False)
            out = self.value("out", lambda text: [find_seat(self.names, name) for name in split_names(text)])
            return Setup(
                self.variant,
                self.names,
                hands,
                pile=self.value("pile", read_cards) or (),
                stock=self.value("stock", read_cards) or (),
                dealer=self.seat("dealer"),
                turn=turn,
                leading=leading,
                last=self.seat("last"),
                out=tuple(out or ()),
            ).position()
        except SetupError as error:
            part = error.part
            if line := self.seats[part] if isinstance(part, int) else self.keywords.get(part or ""):
                line.refuse(error)
            raise NotationError(str(error)) from None

    def _hand(self, line: Line) -> Cards:
        try:
            return read_cards(line.value)
        except NotationError as error:
            if line.keyword in RECORD_KEYS:
                line.refuse(say("record_key", key=line.keyword))
            meant = get_close_matches(line.keyword[:20], POSITION_KEYS, n=1, cutoff=0.7)
            if meant and not mostly_cards(line.value):
                line.refuse(say("misspelt_key", text=line.key, key=meant[0]))
            line.refuse(error)

    def _seat_named(self, text: str) -> int:
        return find_seat(self.names, unquote(text))

    def _turn(self, text: str) -> tuple[int, bool]:
        name = _LEADS.sub("", text)
        return self._seat_named(name), name != text


def read_line(line: Line, read: Callable[[str], T]) -> T:
    try:
        return read(line.value)
    except LearnerError as error:
        line.refuse(error)


def _house_rules(text: str) -> dict[str, str]:
    rules, place = {}, 0
    while place < len(text):
        found = _HOUSE_RULE.match(text, place)
        if not found:
            raise NotationError(say("house_rule_form", text=text))
        rules[found[1].strip()] = found[2]
        place = found.end()
    return rules


def _without_title(lines: list[Line]) -> Iterable[Line]:
    """Above `game:`, only lines that hold cards or plainly belong to the position are kept."""
    games = [line for line in lines if line.keyword == "game"]
    if not games:
        one_line = len(lines) == 1 and lines[0].key is None
        raise NotationError(say("no_game_line" if lines and not one_line else "no_position"))
    game = next((line for line in games if _names_a_game(line)), games[0])
    names = {line.key.casefold() for line in lines if line.key}
    # Titles such as "Lesson 4: Hund" read as cards too, so words count only if no seat lies below.
    below = (line for line in lines if line.number > game.number and line.key)
    is_hand = mostly_codes if any(line.keyword not in POSITION_KEYS for line in below) else mostly_cards
    seated = False
    for line in lines:
        if line.number >= game.number:
            yield line
        elif line.keyword in POSITION_KEYS - {"pile", "stock"}:
            named = split_names(_LEADS.sub("", line.value))
            if "=" in line.value or (named and named[0].casefold() in names):
                yield line
        elif line.key and (is_hand(line.value) or (seated and not line.value)):
            seated = True
            yield line


def _names_a_game(line: Line) -> bool:
    try:
        find_variant(line.value)
    except SetupError:
        return False
    return True
