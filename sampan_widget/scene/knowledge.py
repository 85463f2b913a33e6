"""What is known of each hand, and the pile spread out."""

from ..engine.view import View
from ..thinking.advice.knowledge import knowledge
from ..words.advice import reasons as words
from .board import fan
from .play import Sight
from .types import Scene


def add_knowledge(scene: Scene, sight: Sight) -> None:
    """As it is known to whoever holds the screen; failing that to the seat to move, or to an onlooker."""
    seats = (seat for seat in (sight.viewer, sight.chooser) if seat is not None and seat in sight.face_up)
    show_knowledge(scene, next((sight.face_up[seat] for seat in seats), sight.public))


def show_knowledge(scene: Scene, view: View) -> None:
    faces = scene["faces"]
    for seat, (holds, lacks) in knowledge(view).items():
        missing = words.lacks(view.variant, lacks, faces)
        scene["seats"][seat]["known"] = {
            "label": words.HOLDS(),
            "cards": [card["card"] for card in fan(view.variant, holds)],
            "spoken": words.holds(holds, faces) if holds else "",
            "text": missing if holds or missing else words.NOTHING_KNOWN(),
        }


def spread_pile(scene: Scene, sight: Sight) -> None:
    pile = sight.public.pile
    scene["trays"] = [{"label": words.pile_label(len(pile)), "cards": [{"card": card} for card in pile]}]
