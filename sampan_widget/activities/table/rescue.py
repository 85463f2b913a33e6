"""Opening a record at a table. One that a page rescued from a lost kernel also has a line about its match."""

import re

from ...engine.game import Game
from ...engine.letters import INVISIBLE
from ...engine.match import Match
from ...engine.notation.record import read_record
from ...engine.notation.text import LONGEST_RECORD, as_text
from ..keeping.reading import Kept, from_json
from .cell_inputs import CellInputs
from .origin import Source, read_start
from .session import GameSession

_TABLE_LINE = re.compile(r"# table: (\{[^\n]*)\s*\Z")
"""`frontend/storage/rescue.js` writes it."""
_BLANK = " \t\n\xa0" + INVISIBLE


def read_game(
    content: str | bytes, session: GameSession, inputs: CellInputs
) -> tuple[Game, Source, Match | None]:
    text = as_text(content, LONGEST_RECORD)
    if found := _TABLE_LINE.match(text.rstrip(_BLANK).rpartition("\n")[2].strip(_BLANK)):
        was, origin = read_start(Kept(from_json(found[1])), inputs)
    else:  # moves with no cards are taken to be from this very table
        was, origin = session.game, session.origin
    game = read_record(text, start=None if was.deal else was.start, real=was.real)
    source: Source = "cell" if game.start is was.start and origin.source == "cell" else "page"
    return game, source, origin.match if found and game.deal and game.deal == was.deal else None
