"""The entries of a learner's list of games, as the page sends them. Nothing in them is trusted."""

import re
from typing import NamedTuple

from ...engine.cards import Move
from ...engine.errors import LearnerError
from ...engine.game import Game
from ...engine.match import called
from ...engine.notation.text import LONGEST_RECORD, MOST_MOVES
from ...engine.rules import Outcome
from ...scene.types import PlayedGame
from ..keeping.reading import Kept, moves_in, refuse, require
from ..table.parts.history import VERSION


class Mistake(NamedTuple):
    number: int
    better: tuple[Move, ...]


class Entry(NamedTuple):
    id: str
    date: str
    record: str
    game: Game
    people: tuple[int, ...]
    mistakes: tuple[Mistake, ...] | None
    """`None` until the game has been reviewed."""
    put_right: frozenset[int]

    @property
    def outcome(self) -> Outcome:
        return self.game.position.outcome or called(self.game.position)

    @property
    def to_put_right(self) -> list[Mistake]:
        return [each for each in self.mistakes or () if each.number not in self.put_right]

    def as_played(self) -> PlayedGame:
        return {
            "id": self.id,
            "game": VERSION,
            "record": self.record,
            "people": list(self.people),
            "called": not self.game.position.outcome,
            "put_right": sorted(self.put_right),
        }


def read_entry(data: object, known: dict[str, Game]) -> Entry | None:
    """`None` for one that is damaged, or from a later version. `known` are records that were read before."""
    try:
        kept = Kept(data)
        require(kept.get("game", int) == VERSION and re.fullmatch(r"\d{4}-\d\d-\d\d", kept.text("date")))
        record = kept.text("record", LONGEST_RECORD)
        game = known.get(record) or Game.parse(record)
        people = kept.seats("people", len(game.start.players))
        require(people and game.here.parent)
        texts = kept.each("mistakes", str, MOST_MOVES) if kept.has("mistakes") else None
        mistakes = None if texts is None else tuple(_mistake(text, game, people) for text in texts)
        put_right = kept.each("put_right", int, MOST_MOVES) if kept.has("put_right") else ()
        return Entry(
            kept.text("id", 40), kept.text("date"), record, game, people, mistakes, frozenset(put_right)
        )
    except LearnerError:
        return None


def _mistake(text: str, game: Game, people: tuple[int, ...]) -> Mistake:
    number, _, moves = text.partition(" ")
    before = next((node.parent for node in game.here.line() if str(node.number) == number), None) or refuse()
    better = moves_in(moves)
    require(better and before.position.to_act in people and set(better) <= set(before.position.legal_moves()))
    return Mistake(int(number), better)
