"""What a notebook shows of a position or a scene: text, and a picture that needs no kernel."""

from ..engine.dealing import checked_switch
from ..engine.position import Position
from ..engine.rules import Variant, find_variant
from ..scene.board import position_scene
from ..scene.packs import pack_scene
from ..scene.text import describe
from ..scene.types import Scene
from ..words.faces import checked_faces, faces_for
from ..words.table.felt import legal_line
from .picture import picture_html, widget_picture_html


def display_scene(scene: Scene) -> dict[str, str]:
    """For a widget, wherever it is not alive."""
    return {"text/plain": describe(scene), "text/html": widget_picture_html(scene)}


def display_position(position: Position) -> dict[str, str]:
    """The text can be pasted back in as a position; the legal moves ride along as a comment."""
    legal = f"\n# {legal_line(position.legal_moves())}" if position.legal_moves() else ""
    scene = position_scene(position, faces_for(position.variant))
    return {"text/plain": f"{position}{legal}", "text/html": picture_html(scene, describe(scene))}


class Still:
    """A scene that shows itself in a notebook as a picture."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def __repr__(self) -> str:
        return describe(self._scene)

    def _repr_html_(self) -> str:
        return picture_html(self._scene, repr(self))


def show_pack(variant: str | Variant, *, practice: bool = False, pack: str | None = None) -> Still:
    """A picture of the cards that a game is played with."""
    game = find_variant(variant)
    return Still(pack_scene(game, checked_switch("practice", practice), checked_faces(game, pack)))
