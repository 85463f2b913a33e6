"""Short ways to describe buttons and fields."""

from collections.abc import Iterable
from typing import Unpack

from .types import Control

BACK_KEYS = "PageUp ArrowLeft ArrowUp"
STEP_KEYS = "PageDown ArrowRight ArrowDown"
"""What a presenter's clicker sends."""


def button(text: str, does: str, /, **looks: Unpack[Control]) -> Control:
    """A button whose click reaches the handler `_on_<does>`."""
    return {"label": text, "intent": {"type": does}, **looks}


def select(
    label: str, does: str, value: object, options: Iterable[tuple[object, str]], **arguments: object
) -> Control:
    """The chosen value arrives as text."""
    return {
        "kind": "select",
        "label": label,
        "intent": {"type": does, **arguments},
        "value": str(value),
        "options": [[str(value), text] for value, text in options],
    }


def field(
    label: str, does: str, submit: str, value: str = "", *, lines: bool = False, **arguments: object
) -> Control:
    return {
        "kind": "text" if lines else "line",
        "label": label,
        "tip": submit,
        "intent": {"type": does, **arguments},
        "value": value,
    }
