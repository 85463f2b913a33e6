"""Reading a game record: a position or a seed, then moves with {comments} and (variations)."""

import re
from collections.abc import Iterator

from ..dealing import SEED_DIGITS, Deal
from ..errors import IllegalMove, LearnerError, NotationError, SetupError
from ..game import Game, Node
from ..players import name_players
from ..position import Position
from ..seams import say
from .cards import mostly_cards, read_moves
from .position import PositionText, read_line
from .text import (
    DEEPEST_NESTING,
    LONGEST_POSITION,
    LONGEST_RECORD,
    MOST_MOVES,
    RECORD_KEYS,
    VERSION,
    Line,
    as_text,
    split_line,
    split_names,
)

_TOKEN = re.compile(
    r"\{(?P<comment>(?:[^\\}]++|\\.)*+)\}|\[\s*+(?P<mark>\w*+)\s*+\]|#[^\n]*+|(?P<sign>[(){}\[\]])|(?P<moves>[^(){}\[\]#\n]++)",
    re.DOTALL,
)
_MOVE_NUMBER = re.compile(r"(?<![^\s,;])\d++[.…]++")
_MOVES_LINE = re.compile(r"^[^\S\n]*+moves[^\S\n]*+[:：]", re.IGNORECASE | re.MULTILINE)

Token = tuple[int, str, str]
"""A line number, a kind and its text."""


def read_record(given: object, *, start: Position | None = None) -> Game:
    """`start` stands in when the record has moves but no cards: a rescue from a table with hidden hands."""
    text = as_text(given, LONGEST_RECORD)
    found = _MOVES_LINE.search(text)
    head, moves = (text[: found.start()], text[found.end() :]) if found else (text, "")
    game = _read_head(as_text(head, LONGEST_POSITION), start)
    try:
        _replay(game, list(_tokens(moves, head.count("\n") + 1)))
    except IllegalRecordMove:
        if game.start is start:  # the usual refusal would name cards that lie face down
            raise NotationError(say("moves_of_another_start")) from None
        raise
    return game


def _read_head(text: str, start: Position | None) -> Game:
    extra: dict[str, Line] = {}
    lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = split_line(number, raw)
        if line and _is_of_record(line):
            first = extra.get(line.keyword, line)
            if line.keyword == "seed" and first.value != line.value:
                line.refuse(say("line_twice", key=line.keyword, first=first.number))
            extra[line.keyword] = line
        elif line:
            lines.append(line)
    if "record" in extra:
        read_line(extra["record"], _check_version)
    written = PositionText(lines)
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
    return Game(start)


def _is_of_record(line: Line) -> bool:
    """A player may be called Pack, and players may have the initials JD, AS and KC."""
    if line.keyword not in RECORD_KEYS or not line.value:
        return False
    return line.keyword == "players" or not mostly_cards(line.value)


def _check_version(text: str) -> None:
    found = re.fullmatch(r"(?:sampan[_\s-]?widget[\s,]*)?v?([0-9]{1,9})(?:\.[0-9]+)*", text, re.IGNORECASE)
    if found and int(found[1]) != VERSION:
        raise NotationError(say("newer_record", version=found[1], known=VERSION))


def _players(written: PositionText, text: str) -> tuple[str, ...]:
    return name_players(written.variant, int(text) if re.fullmatch("[0-9]{1,3}", text) else split_names(text))


def _deal(written: PositionText, extra: dict[str, Line]) -> Deal:
    seed, pack = extra["seed"], extra.get("pack")
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", seed.value):
        seed.refuse(say("seed_kind"))
    if pack and pack.value.casefold() not in ("practice", "full"):
        pack.refuse(say("pack_kind", text=pack.value))
    practice = pack is not None and pack.value.casefold() == "practice"
    return Deal.of(
        written.variant, written.names, seed=int(seed.value), dealer=written.seat("dealer"), practice=practice
    )


def _tokens(text: str, number: int) -> Iterator[Token]:
    """The whole text is checked against the limits before any move is played."""
    depth = moves = place = 0
    for found in _TOKEN.finditer(text):
        number += text.count("\n", place, found.start())
        place, kind = found.start(), found.lastgroup
        if kind is None:
            continue
        line = Line(number, None, _MOVE_NUMBER.sub(",", found[kind]) if kind == "moves" else found[kind])
        if kind == "moves":
            for move in read_line(line, lambda text: read_moves(text.replace(",", " "))):
                moves += 1
                yield number, "move", move
            if moves > MOST_MOVES:
                line.refuse(say("too_many_moves", limit=MOST_MOVES))
            continue
        if kind == "sign":
            depth += {"(": 1, ")": -1}.get(line.value, 0)
            if line.value not in "()" or depth < 0:
                line.refuse(say("unpaired", text=line.value))
            if depth > DEEPEST_NESTING:
                line.refuse(say("too_deep", limit=DEEPEST_NESTING))
        yield number, kind, line.value
    if depth:
        Line(number, None, "").refuse(say("unpaired", text="("))


def _replay(game: Game, tokens: list[Token]) -> None:
    outer: list[Node] = []
    here: Node | None = None
    comments: dict[Node, list[Line]] = {}
    for number, kind, text in tokens:
        node = game.here
        try:
            if kind == "move":
                game.play(text)
            elif kind == "comment":
                comments.setdefault(node, []).append(Line(number, None, text))
            elif kind == "mark" and text.casefold() == "here":
                here = node
            elif kind == "mark" and text.casefold() == "ask" and node.parent:
                game.mark_to_ask(node)
            elif kind == "mark":
                raise SetupError(say("unknown_mark", text=text))
            elif text == ")":
                game.stand_on(outer.pop())
            elif game.undo():
                outer.append(node)
            else:
                raise SetupError(say("variation_first"))
        except IllegalMove as error:
            cause = say("illegal_in_record", move=text, count=node.number + 1, cause=error)
            raise IllegalRecordMove(say("on_line", number=number, cause=cause)) from None
        except LearnerError as error:
            Line(number, None, text).refuse(error)
    here = here or game.here
    for node, parts in comments.items():
        try:
            game.annotate(node, re.sub(r"\\([\\{}])", r"\1", " ".join(part.value for part in parts)))
        except LearnerError as error:
            parts[-1].refuse(error)
    game.finish_loading(here)


class IllegalRecordMove(NotationError, IllegalMove):
    """A record that breaks the rules is both unreadable and illegal."""
