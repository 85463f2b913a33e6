"""A game's tree as lines of narration. A scene carries only the newest, so it never grows."""

from ..engine.game import Game, Node
from ..words.cards import move_text
from ..words.narration import narrate
from .types import Log, LogLine

_FRESH = 2


def said(node: Node, pack: str, you: int | None) -> str:
    """The narration of the move that led to this node."""
    if node.parent is None or node.move is None:
        return ""
    return narrate(node.parent.position, node.move, node.position, pack, you)


def log_scene(game: Game, edition: int, pack: str, you: int | None, rescue: str = "") -> Log:
    here = game._here
    newest = (game._nodes.get(game._next_id - back) for back in range(_FRESH, 0, -1))
    return {
        "edition": edition,
        "size": len(game._nodes) - 1,
        "here": here.id,
        "ahead": here.ahead.id if here.ahead else 0,
        "fresh": [_line(node, pack, you) for node in newest if node and node.parent],
        "rescue": rescue,
    }


def all_lines(game: Game, pack: str, you: int | None) -> list[LogLine]:
    return [_line(node, pack, you) for node in game._root.walk() if node.parent]


def _line(node: Node, pack: str, you: int | None) -> LogLine:
    assert node.parent and node.move
    return {
        "id": node.id,
        "parent": node.parent.id,
        "move": node.move,
        "short": move_text(node.move, pack),
        "text": said(node, pack, you),
        "comment": node.comment[:200],
    }
