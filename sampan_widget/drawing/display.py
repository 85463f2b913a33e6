"""What a notebook shows of a position or a scene: text, and a picture that needs no kernel."""

from ..engine.position import Position
from ..scene.board import position_scene
from ..scene.text import describe
from ..scene.types import Scene
from ..words.table import legal_line
from .picture import picture_html


def display_scene(scene: Scene) -> dict[str, str]:
    text = describe(scene)
    return {"text/plain": text, "text/html": picture_html(scene, text)}


def display_position(position: Position) -> dict[str, str]:
    """The text can be pasted back in as a position; the legal moves ride along as a comment."""
    legal = f"\n# {legal_line(position.legal_moves())}" if position.legal_moves() else ""
    return display_scene(position_scene(position)) | {"text/plain": f"{position}{legal}"}
