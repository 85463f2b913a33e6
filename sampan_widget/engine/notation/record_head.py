"""The lines of a game record above `moves:`: a position, or the players and a seed."""

import re

from ..dealing import SEED_DIGITS, Deal
from ..errors import NotationError
from ..game import Game
from ..lazy_imports import say
from ..players import name_players
from ..position import Position
from ..unknown_cards.partial_setup import PartialSetup
from ..unknown_cards.replay import Replayer, openers
from .cards import mostly_cards
from .labels import RECORD_KEYS
from .position_text import PositionText, read_line
from .text import REAL_VERSION, VERSION, Line, split_lines, typed_lines
from .typed_position import TypedPosition
from .unknown import has_unknowns, read_partial_setup

_VERSION = r"(?i)(?:sampan[_\s-]?widget[\s,]*)?v?([0-9]{1,9})(?:\.[0-9]+)*"


def read_head(text: str, start: Position | None, *, typed: bool) -> Game | PartialSetup:
    """Only a set-up if any card is unknown. In a `typed` record, a line with no effect is refused."""
    extra: dict[str, Line] = {}
    lines = []
    for line in typed_lines(text) if typed else split_lines(text):
        if _is_of_record(line):
            first = extra.get(line.keyword, line)
            if (typed or line.keyword == "seed") and first.value != line.value:
                line.refuse(say("line_twice", key=line.keyword, first=first.number))
            extra[line.keyword] = line
        else:
            lines.append(line)
    if "record" in extra:
        read_line(extra["record"], _version)
    written = TypedPosition(lines) if typed else PositionText(lines)
    real = has_unknowns(written)
    if typed:
        _refuse_idle_lines(written, extra, real=real)
    if real:
        setup = read_partial_setup(written, practice=_is_practice(extra))
        with written.naming_the_line():
            Replayer(setup, openers(setup)[0])
        return setup
    if "record" in extra and _version(extra["record"].value) == REAL_VERSION:
        extra["record"].refuse(say("nothing_unknown", version=REAL_VERSION, known=VERSION))
    if written.seats:
        position = written.position()
        deal = _deal(written, extra) if "seed" in extra else None
        # If the cards were edited by hand, they count and the seed no longer does.
        return Game.dealt(deal) if deal and deal.position() == position else Game(position)
    if "players" not in extra:
        return Game(written.position())
    written.names = read_line(extra["players"], lambda text: _players(written, text))
    if "seed" in extra:
        return Game.dealt(_deal(written, extra))
    if start is None or (start.variant, start.players) != (written.variant, written.names):
        raise NotationError(say("moves_without_start"))
    if typed and written.seat("dealer") not in (None, start.dealer):
        raise NotationError(say("moves_of_another_start"))
    return Game(start)


def _refuse_idle_lines(written: PositionText, extra: dict[str, Line], *, real: bool) -> None:
    if (record := extra.get("record")) and not re.fullmatch(_VERSION, record.value):
        record.refuse(say("record_version", text=record.value, known=VERSION))
    if "pack" in extra and "seed" not in extra and not real:
        extra["pack"].refuse(say("pack_without_seed"))
    if not (players := extra.get("players")):
        return
    if written.seats:
        listed = [name.casefold() for name in written.split_names(players.value)]
        if listed not in ([name.casefold() for name in written.names], [str(len(written.names))]):
            players.refuse(say("players_differ"))
        return
    for keyword, line in written.keywords.items():
        if keyword not in ("game", "rules", "dealer") and line.value:
            line.refuse(say("needs_hands", key=keyword))


def _is_of_record(line: Line) -> bool:
    """A player may be called Pack, and players may have the initials JD, AS and KC."""
    if line.keyword not in RECORD_KEYS or not line.value:
        return False
    return line.keyword == "players" or not mostly_cards(line.value)


def _version(text: str) -> int:
    found = re.fullmatch(_VERSION, text)
    if found and int(found[1]) not in (VERSION, REAL_VERSION):
        raise NotationError(say("newer_record", version=found[1], known=REAL_VERSION))
    return int(found[1]) if found else VERSION


def _players(written: PositionText, text: str) -> tuple[str, ...]:
    return name_players(
        written.variant, int(text) if re.fullmatch("[0-9]{1,3}", text) else written.split_names(text)
    )


def _is_practice(extra: dict[str, Line]) -> bool:
    pack = extra.get("pack")
    if pack and pack.value.casefold() not in ("practice", "full"):
        pack.refuse(say("pack_kind", text=pack.value))
    return pack is not None and pack.value.casefold() == "practice"


def _deal(written: PositionText, extra: dict[str, Line]) -> Deal:
    seed = extra["seed"]
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", seed.value):
        seed.refuse(say("seed_kind"))
    practice = _is_practice(extra)
    return Deal.of(
        written.variant, written.names, seed=int(seed.value), dealer=written.seat("dealer"), practice=practice
    )
