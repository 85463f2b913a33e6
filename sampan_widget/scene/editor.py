"""The position editor's scene. Every card shows: opening the editor is asking to see them."""

from collections.abc import Callable

from ..engine.editing import Place, cards_at
from ..engine.notation.position import write_setup
from ..engine.setup import Setup
from ..words.table import editor as words
from ..words.table.editor import LABELS
from .types import Control, Intent, Scene, Seat, Tray


def zones(setup: Setup) -> dict[str, Place]:
    """The places on the felt, by the names that the page knows them by."""
    stock = ["stock"] if setup.stock or setup.variant.has_stock else []
    seats: dict[str, Place] = {f"seat{seat}": seat for seat in range(len(setup.players))}
    return seats | {f"tray{index}": place for index, place in enumerate(["pile", *stock, "unused"])}


def editor_scene(
    setup: Setup,
    picked: tuple[Place, int] | None,
    faces: str,
    *,
    pick: Callable[[str, int], Intent],
    put: Callable[[str], Intent],
) -> Scene:
    problem = setup.problem()
    to_act = setup.turn if problem else setup.position().to_act
    seats: list[Seat] = []
    trays: list[Tray] = []
    for zone, place in zones(setup).items():
        target: Control = {"intent": put(zone), "tip": LABELS["here"]}
        cards: list[Control] = [
            {
                "card": card,
                "intent": pick(zone, index),
                "pressed": picked == (place, index),
            }
            for index, card in enumerate(cards_at(setup, place))
        ]
        if isinstance(place, str):
            trays.append({"label": LABELS[place], "cards": cards, "control": target})
            continue
        seats.append(
            {
                "name": setup.players[place],
                "count": len(cards),
                "cards": cards,
                "dealer": place == setup.dealing,
                "turn": place == to_act,
                "you": False,
                "note": "",
                "control": target,
            }
        )
    status = words.not_ready(problem) if problem else LABELS["ready"]
    return {
        "title": setup.variant.name,
        "subtitle": LABELS["title"],
        "faces": faces,
        "seats": seats,
        "bottom": 0,
        "pile": [],
        "hund": setup.variant.has_hund,
        "stock": None,
        "trays": trays,
        "dragging": True,
        "rescue": write_setup(setup),
        "status": words.picked(cards_at(setup, picked[0])[picked[1]], faces) if picked else status,
        "tone": "bad" if problem and not picked else "plain",
    }
