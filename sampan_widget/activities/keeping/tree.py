"""A game's tree as plain data, to which a new move only adds a word."""

from ...engine.cards import MOVES
from ...engine.errors import LearnerError
from ...engine.game import LONGEST_COMMENT, Game, Node
from ...engine.notation.text import MOST_MOVES
from ...engine.notation.unknown_writer import after_move
from .reading import Data, Kept, refuse, refusing, require


class TreeKeeper:
    """`moves` has a word for each node, by its id: `9C` follows the node before it, `4>9C` follows node 4,
    and `-` was deleted. Only the new nodes are looked at, unless the tree has been edited.

    With unknown cards, `told` has what a record adds to a move. It is only for a rescue."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._forget()

    def _forget(self) -> None:
        self._edits, self._count, self._moves = self._game.edits, 0, ""
        self._comments: dict[str, str] = {}
        self._told: dict[str, str] = {}
        self._asks: list[int] = []
        self._forks: dict[int, Node] = {}

    def keep(self) -> Data:
        game = self._game
        if game.edits != self._edits:
            self._forget()
        new = [game.nodes.get(number) for number in range(self._count, game.next_id)]
        self._moves += "".join(map(_word, new))
        self._count = game.next_id
        nodes = [node for node in new if node]
        if comments := {str(node.id): node.comment for node in nodes if node.comment}:
            self._comments = self._comments | comments
        self._asks = self._asks + [node.id for node in nodes if node.ask]
        self._forks |= {up.id: up for node in nodes if (up := node.parent) and len(up.children) > 1}
        forks = {
            str(fork.id): [node.id for node in (fork.ahead or fork.children[0], *fork.children)]
            for fork in self._forks.values()
        }
        parts = {"moves": self._moves, "comments": self._comments, "asks": self._asks, "forks": forks}
        if game.real:
            told = ((str(node.id), after_move(node.standing, game.start.players)) for node in nodes)
            self._told = self._told | {number: text for number, text in told if text}
            parts["told"] = self._told
        return parts | {"here": game.here.id}


def _word(node: Node | None) -> str:
    if node is None or node.parent is None:
        return "" if node else " -"
    return f" {node.move}" if node.parent.id == node.id - 1 else f" {node.parent.id}>{node.move}"


def regrow(game: Game, kept: Kept) -> None:
    """Give a game with no moves its kept tree."""
    words = kept.text("moves", 14 * MOST_MOVES).split()
    require(len(words) <= 2 * MOST_MOVES)
    for number, word in enumerate(words, 1):
        if word == "-":
            game.skip_id()
            continue
        parent, _, move = word.rpartition(">")
        game.stand_on(_node(game, parent or str(number - 1)))
        # The usual refusal would name cards that lie face down.
        require(move in game.position.legal_moves(), "kept_elsewhere")
        require(move not in game.variations)
        game.play(MOVES[move])
    comments, forks = kept.part("comments"), kept.part("forks")
    for key in comments.data:
        with refusing(LearnerError):
            game.annotate(_node(game, key), comments.text(key, LONGEST_COMMENT))
    for number in kept.each("asks", int, len(words)):
        game.mark_to_ask(_node(game, str(number)))
    for key in forks.data:
        fork = _node(game, key)
        order = forks.each(key, int, len(fork.children) + 1)
        require(sorted(order[1:]) == sorted(child.id for child in fork.children) and order[1:])
        require(order[0] in order[1:])
        fork.order_children(order[1:], ahead=order[0])
    game.stand_on(_node(game, str(kept.below("here", len(words) + 1))))


def _node(game: Game, key: object) -> Node:
    number = int(key) if isinstance(key, str) and key.isascii() and key.isdigit() and len(key) < 9 else -1
    return game.nodes.get(number) or refuse()
