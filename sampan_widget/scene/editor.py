"""The position editor's scene. Every card shows: opening the editor is asking to see them."""

from ..engine.editing import Place, cards_at
from ..engine.errors import SetupError
from ..engine.notation.position import write_setup
from ..engine.notation.text import quote
from ..engine.rules import HundFamily
from ..engine.setup import Setup
from ..words import editor as words
from ..words.editor import LABELS
from ..words.play import LABELS as TABLE_LABELS
from .choices import game_choices
from .controls import button, field, select
from .types import Control, Scene, Seat, Tray


def zones(setup: Setup) -> dict[str, Place]:
    """The places on the felt, by the names that the page knows them by."""
    stock = ["stock"] if setup.stock or not isinstance(setup.variant, HundFamily) else []
    seats: dict[str, Place] = {f"seat{seat}": seat for seat in range(len(setup.players))}
    return seats | {f"tray{index}": place for index, place in enumerate(["pile", *stock, "unused"])}


def editor_scene(
    setup: Setup, picked: tuple[Place, int] | None, pack: str, *, undo: bool, redo: bool
) -> Scene:
    try:
        to_act, problem = setup.position().to_act, ""
    except SetupError as error:
        to_act, problem = setup.turn, str(error)
    dealer = len(setup.players) - 1 if setup.dealer is None else setup.dealer
    seats: list[Seat] = []
    trays: list[Tray] = []
    for zone, place in zones(setup).items():
        target: Control = {"intent": {"type": "put", "to": zone}, "tip": LABELS["here"]}
        cards: list[Control] = [
            {
                "card": card,
                "intent": {"type": "pick", "place": zone, "index": index},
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
                "dealer": place == dealer,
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
        "pack": pack,
        "seats": seats,
        "bottom": 0,
        "pile": [],
        "hund": isinstance(setup.variant, HundFamily),
        "stock": None,
        "trays": trays,
        "dragging": True,
        "rescue": write_setup(setup),
        "status": words.picked(cards_at(setup, picked[0])[picked[1]], pack) if picked else status,
        "tone": "bad" if problem and not picked else "plain",
        "switches": [
            button(LABELS["use"], "use", primary=True, icon="check", disabled=bool(problem)),
            button(LABELS["leave"], "leave"),
        ],
        "controls": [
            button(LABELS["undo"], "undo", icon="back", disabled=not undo),
            button(LABELS["redo"], "redo", icon="step", disabled=not redo),
            *(button(LABELS[does], does) for does in ("deal_rest", "clear", "copy_text", "copy_cell")),
        ],
        "menus": [{"label": LABELS["settings"], "open": True, "controls": _settings(setup, dealer)}],
    }


def _settings(setup: Setup, dealer: int) -> list[Control]:
    seats = list(enumerate(setup.players))
    turns = [
        ("", LABELS["by_the_rules"]),
        *seats,
        *((f"{seat} leads", words.leads(name)) for seat, name in seats),
    ]
    turn = "" if setup.turn is None else f"{setup.turn}{' leads' if setup.leading else ''}"
    last = select(
        LABELS["last"], "last", "" if setup.last is None else setup.last, [("", LABELS["nobody"]), *seats]
    )
    return [
        select(LABELS["turn"], "turn", turn, turns),
        *game_choices(setup.variant, len(seats)),
        select(LABELS["dealer"], "dealer", dealer, seats),
        *([] if isinstance(setup.variant, HundFamily) else [last]),
        field(LABELS["names"], "names", LABELS["rename"], ", ".join(map(quote, setup.players))),
        field(LABELS["paste"], "paste", TABLE_LABELS["open"], lines=True),
    ]
