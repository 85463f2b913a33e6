"""A position with its history, as a tree."""

import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING
from weakref import WeakMethod

from . import files
from . import lazy_imports as seams
from .cards import Move
from .dealing import Deal
from .errors import IllegalMove, SetupError
from .letters import encodable, normalised
from .position import Position

if TYPE_CHECKING:
    from .unknown_cards.known_facts import KnownFacts, Standing

LONGEST_COMMENT = 10_000

Row = tuple[int, Move | None, str, bool]
"""A node without its links: the parent's row, the move, the comment, and whether to ask."""


class Node:
    """A position in the tree, and the move that led to it. The first child is the main line."""

    __slots__ = (
        "ahead",
        "ask",
        "children",
        "comment",
        "id",
        "move",
        "number",
        "parent",
        "position",
        "standing",
    )

    def __init__(self, id: int, parent: "Node | None", move: Move | None, position: Position) -> None:
        self.id, self.parent, self.move, self.position = id, parent, move, position
        self.number: int = parent.number + 1 if parent else 0
        self.children: list[Node] = []
        self.ahead: Node | None = None  # where redo goes: the child last visited
        self.comment = ""
        self.ask = False  # a walkthrough stops before this move and asks for it
        self.standing: Standing | None = None  # only in a game with unknown cards

    def line(self) -> list["Node"]:
        """The nodes from the first move to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def order_children(self, ids: list[int], *, ahead: int) -> None:
        self.children.sort(key=lambda child: ids.index(child.id))
        self.ahead = self.children[ids.index(ahead)]

    def walk(self) -> Iterator["Node"]:
        """This node and all after it: parents before children, main lines first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))


class Game:
    """A hand that can be played, taken back and played another way. No line is lost.

    The tree (`root`, `here`, `nodes`) is for the package's own use: read it freely, and change it by methods.
    """

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise SetupError(seams.say("game_needs_position"))
        self.root = self.here = Node(0, None, None, position)
        self.nodes = {0: self.root}
        self.next_id = 1
        self.deal: Deal | None = None
        self.real: KnownFacts | None = None  # what is fact, if the positions hold stand-ins for unknown cards
        self.edits = 0  # counts every change to the tree other than a new move
        self._watchers: set[WeakMethod[Callable[[Game], None]]] = set()

    @staticmethod
    def dealt(deal: Deal) -> "Game":
        game = Game(deal.position())
        game.deal = deal
        return game

    @staticmethod
    def standing_in(real: "KnownFacts") -> "Game":
        game = Game(real.start)
        game.real, game.root.standing = real, real.at_start()
        return game

    def afresh(self) -> "Game":
        """The same start, with no moves."""
        game = Game.standing_in(self.real) if self.real else Game(self.start)
        game.deal = self.deal
        return game

    @property
    def has_stand_ins(self) -> bool:
        """Whether the record had unknown cards, so that the positions hold imagined ones in their places."""
        return self.real is not None

    @property
    def position(self) -> Position:
        return self.here.position

    @property
    def start(self) -> Position:
        return self.root.position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The line so far."""
        return tuple(node.move for node in self.here.line() if node.move)

    @property
    def variations(self) -> tuple[Move, ...]:
        """The moves that have been tried from here, the main line first."""
        return tuple(node.move for node in self.here.children if node.move)

    @property
    def comment(self) -> str:
        """The comment on the last move, or on the start."""
        return self.here.comment

    @comment.setter
    def comment(self, text: str | None) -> None:
        self.annotate(self.here, text)

    def annotate(self, node: Node, text: str | None) -> None:
        if len(text := "" if text is None else str(text)) > LONGEST_COMMENT:
            raise SetupError(seams.say("long_comment", limit=LONGEST_COMMENT))
        lines = encodable(text).replace("\0", "").splitlines()
        node.comment = normalised("NFC", "\n".join(lines)).strip()
        self.edits += 1
        self._changed()

    def play(self, move: str) -> None:
        """Make a move. One that was not tried from here before starts a branch."""
        here = self.here
        try:
            move = here.position.checked(move)
        except IllegalMove:
            if self.real is None:
                raise
            from .unknown_cards.stand_ins import refusal

            raise IllegalMove(refusal(self, move)) from None
        child = next((child for child in here.children if child.move is move), None)
        if child is None:
            child = self.nodes[self.next_id] = Node(self.next_id, here, move, here.position.play(move))
            if self.real and here.standing:
                child.standing = self.real.after(here.standing, child.number, here.position, move)
            self.next_id += 1
            here.children.append(child)
        self.here = here.ahead = child
        self._changed()

    def mark_to_ask(self, node: Node, ask: bool = True) -> None:
        node.ask = ask
        self.edits += 1

    def skip_id(self) -> None:
        """For building a tree again with the ids that it had, some of which were deleted."""
        self.next_id += 1

    def undo(self) -> bool:
        """Take back one move. False at the start."""
        return self._step_to(self.here.parent)

    def redo(self) -> bool:
        """Make the move that was last taken back from here. False when there is none."""
        return self._step_to(self.here.ahead)

    def promote(self) -> None:
        """Make the line so far the main line."""
        for node in self.here.line():
            assert node.parent
            node.parent.children.remove(node)
            node.parent.children.insert(0, node)
        self.edits += 1
        self._changed()

    def delete(self) -> None:
        """Remove the last move and all that follows it."""
        gone, parent = self.here, self.here.parent
        if parent is None:
            raise SetupError(seams.say("delete_start"))
        parent.children.remove(gone)
        parent.ahead = parent.children[0] if parent.children else None
        for node in gone.walk():
            del self.nodes[node.id]
        self.here = parent
        self.edits += 1
        self._changed()

    def _step_to(self, node: Node | None) -> bool:
        if node:
            self.here = node
            self._changed()
        return node is not None

    def _changed(self) -> None:
        for watcher in list(self._watchers):
            if changed := watcher():
                changed(self)

    def watch(self, changed: Callable[["Game"], None]) -> None:
        """Have this method called after each change, for as long as its object lives."""
        self._watchers = {watcher for watcher in self._watchers if watcher()} | {WeakMethod(changed)}

    def stand_on(self, node: Node) -> None:
        """A quick `go_to`, for building a tree: it leaves redo and the watchers alone."""
        self.here = node

    def go_to(self, node: Node) -> None:
        """Stand on this node, and make redo follow the way to it."""
        self.here = node
        for step in node.line():
            assert step.parent
            step.parent.ahead = step
        self._changed()

    def finish_loading(self, here: Node) -> None:
        """Redo follows the main line, except on the way to `here`."""
        for node in self.nodes.values():
            node.ahead = node.children[0] if node.children else None
        self.go_to(here)

    @staticmethod
    def parse(text: str | bytes) -> "Game":
        """Read a game record, or position text."""
        from .notation.record import read_record

        return read_record(text)

    def __str__(self) -> str:
        from .notation.record_writer import write_record

        return write_record(self)

    __repr__ = __str__

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Game":
        from .notation.text import LONGEST_RECORD

        return Game.parse(files.read(path, 4 * LONGEST_RECORD + 5))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. Whatever goes wrong, the file is either the old one or the whole new one."""
        from .notation.record_writer import write_record

        files.write(path, write_record(self, within_limits=True))

    def _rows(self) -> tuple[list[Row], int]:
        """The tree with no nesting, and the row of the current node."""
        places = {node: place for place, node in enumerate(self.root.walk())}
        rows = [
            (places[node.parent] if node.parent else 0, node.move, node.comment, node.ask) for node in places
        ]
        return rows, places[self.here]

    def __reduce__(self) -> tuple[object, ...]:
        if self.real:  # no stand-in is written down
            return _from_source, (self.real.source, self.real.imagining, *self._rows())
        return _from_rows, (self.start, self.deal, *self._rows())

    def __copy__(self) -> "Game":
        return _grown(self.afresh(), *self._rows())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game) and (self.real or other.real):  # stand-ins are no part of its value
            return str(self) == str(other)
        return isinstance(other, Game) and (self.start, self._rows()) == (other.start, other._rows())


def _from_rows(start: Position, deal: Deal | None, rows: list[Row], here: int) -> Game:
    game = Game(start)
    game.deal = deal
    return _grown(game, rows, here)


def _from_source(source: str, imagining: int, rows: list[Row], here: int) -> Game:
    real = Game.parse(source).real
    assert real
    return _grown(Game.standing_in(real.imagined(imagining)), rows, here)


def _grown(game: Game, rows: list[Row], here: int) -> Game:
    for parent, move, comment, ask in rows:
        if move:
            game.stand_on(game.nodes[parent])
            game.play(move)
        game.here.comment, game.here.ask = comment, ask
    game.finish_loading(game.nodes[here])
    return game
