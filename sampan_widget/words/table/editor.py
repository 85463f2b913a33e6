"""What the position editor says."""

from ..cards import card_text
from ..grammar import sentences
from ..language import Text, Texts, _

LABELS = Texts(
    {
        "title": Text("Editor"),
        "settings": Text("Settings of the position"),
        "pile": Text("Pile, top card last"),
        "stock": Text("Stock, next card first"),
        "unused": Text("Unused cards"),
        "here": Text("move the picked card here"),
        "ready": Text("Drag a card, or tap it and then tap a name. This position is ready to use."),
        "use": Text("Use this position"),
        "leave": Text("Leave the editor"),
        "undo": Text("Undo"),
        "redo": Text("Redo"),
        "deal_rest": Text("Deal the rest"),
        "clear": Text("Clear the table"),
        "copy_text": Text("Copy as text"),
        "copy_cell": Text("Copy as a cell"),
        "names": Text("Names, clockwise"),
        "rename": Text("Rename"),
        "turn": Text("Whose turn"),
        "by_the_rules": Text("As the rules say"),
        "dealer": Text("Dealer"),
        "last": Text("Last to play a card"),
        "nobody": Text("Nobody"),
        "paste": Text("Paste a position"),
        "pick_first": Text("Tap a card first, and then the place where it should go."),
    }
)


def picked(card: str, faces: str) -> str:
    return _(
        "You picked {card}. Tap a name to move it there, or another card to swap the two.",
        card=card_text(card, faces),
    )


def leads(name: str) -> str:
    # Translators: a choice in the menu “Whose turn”.
    return _("{name}, to lead", name=name)


def not_ready(cause: str) -> str:
    return sentences(_("Not ready yet."), cause)
