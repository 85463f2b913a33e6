"""Reading a game record: a position or a seed, then moves with {comments} and (variations)."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from ..cards import Move
from ..errors import IllegalMove, LearnerError, NotationError, SetupError
from ..game import Game, Node
from ..lazy_imports import say
from ..position import Position
from ..unknown_cards.known_facts import KnownFacts
from ..unknown_cards.partial_setup import PartialSetup
from .cards import read_moves
from .invisible import without_stray_marks
from .pasted import MOVES_LINE, unwrapped
from .position import saved_position
from .position_text import read_line
from .real_record import read_real
from .record_head import read_head
from .record_writer import write_partial_setup
from .text import (
    DEEPEST_NESTING,
    LONGEST_POSITION,
    LONGEST_RECORD,
    MOST_MOVES,
    IllegalRecordMove,
    Line,
    Token,
    as_text,
    refuse_file_name,
    split_line,
)
from .typed_cards import plain_moves, typed_moves, visible_moves
from .unknown import split_told
from .unknown_writer import IMAGINED

_TOKEN = re.compile(
    r"\{(?P<comment>(?>(?:[^\\}]++|\\.)*))\}|\[\s*+(?P<mark>\w*+)\s*+\]|#[^\n]*+|(?P<sign>[(){}\[\]])|(?P<moves>[^(){}\[\]#\n]++)",
    re.DOTALL,
)
_MOVE_NUMBER = re.compile(r"(?<![^\s,;])\d++[.…]++")


def read_record(content: object, *, start: Position | None = None, real: KnownFacts | None = None) -> Game:
    """`start` stands in when the record has moves but no cards: a rescue from a table with hidden hands.

    `real` goes with it, if some of its cards are stand-ins.
    """
    refuse_file_name(content)
    text = as_text(content, LONGEST_RECORD)
    head = _halves(text)[0][:LONGEST_POSITION]
    text, saved = without_stray_marks(head) + text[len(head) :], None
    if not _begins_with_record(text):
        saved = saved_position(_halves(text)[0][:LONGEST_POSITION])
        text = text if saved else unwrapped(text)
    typed, (head, moves) = not _begins_with_record(text), _halves(text)
    if len(head) > LONGEST_POSITION:
        raise NotationError(say("too_long", limit=LONGEST_POSITION))
    game = Game(saved) if saved else read_head(head, start, typed=typed)
    moves, read = (plain_moves(moves), typed_moves) if typed else (visible_moves(moves), read_moves)
    if isinstance(game, Game) and real and game.start is start:
        game = Game.standing_in(real)
    has_unknowns = isinstance(game, PartialSetup) or game.real is not None
    tokens = list(_after_their_moves(_tokens(moves, head.count("\n") + 1, read, has_unknowns=has_unknowns)))
    if isinstance(game, PartialSetup):
        game = _real_game(game, tokens, typed=typed)
    try:
        _replay(game, tokens)
    except IllegalRecordMove:
        if game.start is start:  # the usual refusal would name cards that lie face down
            raise NotationError(say("moves_of_another_start")) from None
        raise
    return game


def _real_game(setup: PartialSetup, tokens: list[Token], *, typed: bool) -> Game:
    """With no moves yet. It remembers those that chose its stand-ins, so that it can be made again."""
    real = read_real(setup, tokens, typed=typed)
    words = {"move": " {}", "told": "={}", "sign": " {}", "mark": " [{}]"}
    moves = "".join(words[kind].format(text) for _, kind, text in tokens if kind in words)
    return Game.standing_in(replace(real, source=write_partial_setup(setup) + moves))


def _halves(text: str) -> tuple[str, str]:
    """What stands above `moves:`, and what follows it."""
    found = re.search(MOVES_LINE, text)
    return (text[: found.start()], text[found.end() :]) if found else (text, "")


def _begins_with_record(text: str) -> bool:
    """Such a record is read by version 1 of the format, to the letter."""
    first = next(filter(None, (split_line(0, line) for line in text[:LONGEST_POSITION].split("\n"))), None)
    return first is not None and first.keyword == "record"


def _tokens(
    text: str, number: int, read: Callable[[str], list[Move]], *, has_unknowns: bool
) -> Iterator[Token]:
    """The whole text is checked against the limits before any move is played."""

    def plain(text: str) -> list[Move]:
        return read(text.replace(",", " "))

    def split(text: str) -> list[tuple[str, str]]:
        return split_told(text, plain) if has_unknowns else [("move", move) for move in plain(text)]

    depth = moves = place = 0
    for found in _TOKEN.finditer(text):
        number += text.count("\n", place, found.start())
        place, kind = found.start(), found.lastgroup
        if kind is None:
            continue
        line = Line(number, None, _MOVE_NUMBER.sub(",", found[kind]) if kind == "moves" else found[kind])
        if kind == "moves":
            for part, word in read_line(line, split):
                moves += part == "move"
                yield number, part, word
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


def _after_their_moves(tokens: Iterable[Token]) -> Iterator[Token]:
    """A comment or mark that opens a variation is about its first move, or with none about the one before."""
    held: list[Token] = []
    opening = False
    for token in tokens:
        _, kind, text = token
        if opening and (kind == "comment" or (kind == "mark" and text.casefold() != "here")):
            held.append(token)
            continue
        if not opening and kind != "told":
            yield from held
            held = []
        yield token
        opening = text == "(" if kind == "sign" else opening and kind != "move"
    yield from held


def _replay(game: Game, tokens: list[Token]) -> None:
    outer: list[Node] = []
    here: Node | None = None
    comments: dict[Node, list[Line]] = {}
    for number, kind, text in tokens:
        node = game.here
        try:
            if kind == "move":
                game.play(text)
            elif kind == "told" or (
                kind == "mark" and text.casefold() == IMAGINED and node.parent and game.real
            ):
                pass  # the stand-ins agree with it already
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
