"""A scene as plain text: a widget's text output, and the alt text of its picture."""

from ..engine.cards import CARDS
from ..words.cards import card_name
from ..words.grammar import dotted
from ..words.still_picture import labelled
from ..words.table import felt as words
from .types import Control, Scene


def describe(scene: Scene) -> str:
    """What the viewer sees and, where the scene shows them, the legal moves."""
    faces = scene["faces"]
    small_print = (menu.get("note", "") for menu in scene.get("menus", ()))
    lines = [dotted(scene["title"], scene.get("subtitle", ""), *small_print), scene.get("question", "")]
    for seat in scene["seats"]:
        tags = words.seat_tags(you=seat["you"], dealer=seat["dealer"], turn=seat["turn"], note=seat["note"])
        cards = _cards(seat["cards"], faces) if seat["cards"] else words.card_count(seat["count"])
        lines.append(labelled(seat["name"] + tags, cards))
    lines += [labelled(tray["label"], _cards(tray["cards"], faces)) for tray in scene.get("trays", ())]
    lines.append(scene.get("ticket", ""))
    for row in scene["grid"]["rows"] if "grid" in scene else ():
        lines.append(labelled(row["name"], " ".join(cell["text"] for cell in row["cells"])))
    if "trays" not in scene:
        lines.append(words.pile_line([_named(card, faces) for card in scene["pile"]], scene["stock"]))
    lines += [scene.get("said", ""), scene["status"], scene.get("explanation", "")]
    lines += [note["text"] for note in scene.get("notes", ())]
    offered = [*(card for seat in scene["seats"] for card in seat["cards"] or ()), *scene.get("actions", ())]
    legal = [each.get("card") or each.get("move", "") for each in offered if each.get("legal")]
    if legal := list(dict.fromkeys(filter(None, legal))):
        lines.append(words.legal_line([_named(move, faces) for move in legal]))
    return "\n".join(filter(None, lines))


def _cards(cards: list[Control], faces: str) -> str:
    return " ".join(_named(card["card"], faces) for card in cards)


def _named(move: str, faces: str) -> str:
    """French codes say nothing about the German faces."""
    return f"[{card_name(move, faces)}]" if faces == "german" and move in CARDS else move
