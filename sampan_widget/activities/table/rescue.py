"""Opening a record at a table. One that a page rescued from a lost kernel also has a line about its match."""

import re

from ...engine.game import Game
from ...engine.letters import INVISIBLE
from ...engine.match import Match
from ...engine.notation.record import read_record
from ...engine.notation.text import LONGEST_RECORD, as_text
from ..keeping.reading import Kept, from_json
from .contest import Contest, Source
from .room import Room

_TABLE_LINE = re.compile(r"# table: (\{[^\n]*)\s*\Z")
"""`frontend/rescue.js` writes it."""
_BLANK = " \t\n\xa0" + INVISIBLE


def read_game(given: str | bytes, room: Room) -> tuple[Game, Source, Match | None]:
    text = as_text(given, LONGEST_RECORD)
    if found := _TABLE_LINE.match(text.rstrip(_BLANK).rpartition("\n")[2].strip(_BLANK)):
        was = Contest.at_start(Kept(from_json(found[1])), room.given)
    else:  # moves with no cards are taken to be from this very table
        was = room.contest
    game = read_record(text, start=None if was.game.deal else was.game.start, real=was.game.real)
    same_match = found and game.deal and game.deal == was.game.deal
    return (
        game,
        "cell" if game.start is was.game.start and was.source == "cell" else "page",
        was.match if same_match else None,
    )
