"""What the position editor says."""

from ..cards import card_text

LABELS = {
    "title": "Editor",
    "settings": "Settings of the position",
    "pile": "Pile, top card last",
    "stock": "Stock, next card first",
    "unused": "Unused cards",
    "here": "move the picked card here",
    "ready": "Drag a card, or tap it and then tap a name. This position is ready to use.",
    "use": "Use this position",
    "leave": "Leave the editor",
    "undo": "Undo",
    "redo": "Redo",
    "deal_rest": "Deal the rest",
    "clear": "Clear the table",
    "copy_text": "Copy as text",
    "copy_cell": "Copy as a cell",
    "names": "Names, clockwise",
    "rename": "Rename",
    "turn": "Whose turn",
    "by_the_rules": "As the rules say",
    "dealer": "Dealer",
    "last": "Last to play a card",
    "nobody": "Nobody",
    "paste": "Paste a position",
    "pick_first": "Tap a card first, and then the place where it should go.",
}


def picked(card: str, faces: str) -> str:
    return (
        f"You picked {card_text(card, faces)}. Tap a name to move it there, or another card to swap the two."
    )


def leads(name: str) -> str:
    return f"{name}, to lead"


def not_ready(cause: str) -> str:
    return f"Not ready yet. {cause}"
