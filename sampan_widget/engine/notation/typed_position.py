"""A position that someone typed or pasted: more is understood, and a line in doubt is refused."""

from collections.abc import Iterable
from itertools import pairwise

from ..errors import NotationError, SetupError
from ..lazy_imports import say
from ..position import Position
from ..rules.variant import plain
from ..setup import Setup
from .labels import (
    GLANCE,
    POSITION_KEYS,
    RECORD_KEYS,
    heads_a_list,
    is_heading,
    keyword_meant,
    keyword_misspelt,
)
from .position_text import HOUSE_RULE, PositionText
from .text import Line, loosely, split_names
from .title import names_mentioned, without_title
from .typed_cards import count_cards, typed_cards

_NOTHING = frozenset({"", "none", "no", "nobody", "noone", "usual", "standard", "normal", "default"})


class TypedPosition(PositionText):
    read_cards = staticmethod(typed_cards)
    split_names = staticmethod(split_names)

    def __init__(self, lines: list[Line]) -> None:
        super().__init__(lines)
        named = names_mentioned(list(self.keywords.values()))
        self._unsure = [
            line for line in self.seats if not line.quoted and loosely(line.key or "") not in named
        ]
        for line in self._unsure:
            self._check_label(line)
        self._check_layout()

    def position(self) -> Position:
        position = super().position()
        first = self.seats[0]
        if first in self._unsure and not first.value and position.outcome and self.seat("turn") is not None:
            _refuse_heading(first)
        return position

    def _body(self, lines: list[Line]) -> Iterable[Line]:
        lines = without_title(lines)
        names = {loosely(line.key or "") for line in lines if line.keyword not in POSITION_KEYS}
        for line in lines:
            if line.keyword in POSITION_KEYS - {"game", "pile", "stock"} and names and line.value:
                is_name = not names.isdisjoint([loosely(line.value), *names_mentioned([line])])
                if not is_name and count_cards(line.value[:GLANCE]):
                    line.refuse(say("keyword_as_name", text=line.key))
                if not is_name and line.keyword in ("last", "out") and plain(line.value) in _NOTHING:
                    continue
            yield line

    def _house_rules(self, text: str) -> dict[str, str]:
        if plain(text) in _NOTHING:
            return {}
        rules, seen = super()._house_rules(text), dict[str, str]()
        for rule, value in HOUSE_RULE.findall(text):
            if seen.setdefault(plain(rule), value) != value:
                raise NotationError(say("house_rule_twice", text=rule.strip()))
        return rules

    def _seat_of(self, name: str) -> int:
        """The name as it stands, or else the only one that differs in punctuation alone."""
        try:
            return super()._seat_of(name)
        except SetupError:
            alike = [seat for seat, other in enumerate(self.names) if loosely(other) == loosely(name)]
            if len(alike) != 1:
                raise
            return alike[0]

    def _check_label(self, line: Line) -> None:
        label = line.key or ""
        if line.keyword in RECORD_KEYS and count_cards(line.value) is None:
            return  # `_hand` says that it belongs in a record
        slip = keyword_misspelt(label)
        if key := keyword_meant(label) or (slip not in self.keywords and slip):
            _refuse_keyword(line, key)
        if is_heading(label) or (heads_a_list(label) and (not line.value or label.isalpha())):
            _refuse_heading(line)

    def _check_layout(self) -> None:
        """No list of words is complete, but a heading or a stock also shows by where it stands."""
        if len(self.seats) < 2:
            return
        first, second, last = self.seats[0], self.seats[1], self.seats[-1]
        if first in self._unsure and not first.value and second.indent > first.indent:
            _refuse_heading(first)
        apart = [
            below
            for above, below in pairwise(self.seats)
            if any(above.number < line.number < below.number for line in self.keywords.values())
        ]
        if apart != [last] or last not in self._unsure or len(self.seats) <= self.variant.player_counts[0]:
            return
        if not last.value:
            _refuse_heading(last)
        pile = self.keywords.get("pile")
        if self.variant.has_stock and "stock" not in self.keywords and pile and pile.number < last.number:
            _refuse_keyword(last, "stock")


def first_seat_ends_it(setup: Setup) -> bool:
    """Whether the first seat is out and the hand over, yet someone is to act: what a heading would cause."""
    if setup.turn is None or setup.hands[0] or setup.problem():
        return False
    return setup.position().outcome is not None


def _refuse_keyword(line: Line, key: str) -> None:
    line.refuse(say("player_or_keyword", text=line.key, key=key))


def _refuse_heading(line: Line) -> None:
    line.refuse(say("player_or_heading", text=line.key))
