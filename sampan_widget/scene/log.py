"""A game's tree as lines of narration. A scene carries only the newest, so it never grows."""

from ..engine.game import Game, Node
from ..words.cards import move_text
from ..words.rules.narration import narrate
from ..words.table.real_game import imagined_move, unsigned_move
from .types import Log, LogLine

_FRESH = 2


def said(node: Node, faces: str, you: int | None) -> str:
    """The narration of the move that led to this node."""
    if node.parent is None or node.move is None:
        return ""
    text, standing = narrate(node.parent.position, node.move, node.position, faces, you), node.standing
    if standing and standing.imagined:
        return imagined_move(text)
    return unsigned_move(node.move, faces) if standing and standing.guessed else text


def log_scene(game: Game, edition: str, faces: str, you: int | None, rescue: str = "") -> Log:
    here = game.here
    newest = (game.nodes.get(game.next_id - back) for back in range(_FRESH, 0, -1))
    return {
        "edition": edition,
        "size": len(game.nodes) - 1,
        "here": here.id,
        "ahead": here.ahead.id if here.ahead else 0,
        "fresh": [_line(node, faces, you) for node in newest if node and node.parent],
        "rescue": rescue,
    }


def all_lines(game: Game, faces: str, you: int | None) -> list[LogLine]:
    return [_line(node, faces, you) for node in game.root.walk() if node.parent]


def _line(node: Node, faces: str, you: int | None) -> LogLine:
    assert node.parent and node.move
    return {
        "id": node.id,
        "parent": node.parent.id,
        "move": node.move,
        "short": move_text(node.move, faces),
        "text": said(node, faces, you),
        "comment": node.comment[:200],
        "followed": node.parent.ahead is node,
    }
