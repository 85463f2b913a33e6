"""Buttons and fields, built from the handlers that they call."""

from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from typing import Concatenate, Unpack

from ..engine.errors import LearnerError
from ..scene.types import Control, Intent, Menu, Timer
from ..words.buttons import LABELS
from ..words.errors import message
from .intents import Handler, P

BACK_KEYS = "PageUp ArrowLeft ArrowUp"
STEP_KEYS = "PageDown ArrowRight ArrowDown"
"""What a presenter's clicker sends."""


def button(text: str, does: Handler[[]] | Intent, /, **looks: Unpack[Control]) -> Control:
    """For a handler with arguments, give `handler.sending(...)`."""
    return {"label": text, "intent": does.sending() if isinstance(does, Handler) else does, **looks}


def more_menu(*controls: Control, note: str = "") -> Menu:
    """What a learner does not need at first. Its buttons' keys work while it is closed."""
    return {"label": LABELS["more"], "controls": list(controls), "note": note}


def folded(label: str, controls: Iterable[Control]) -> list[Control]:
    """What a menu does not show at first sight. The keys work while it is folded."""
    return [control | {"fold": label} for control in controls]


def timer(does: Handler[[]], beats: float) -> Timer:
    return {"intent": does.sending(), "beats": beats}


def entry(does: Handler[Concatenate[str, P]], /, *_: P.args, **arguments: P.kwargs) -> Intent:
    """For a handler whose first argument, `value`, the page fills in."""
    return {"type": does.declared.name, **arguments}


def select(label: str, does: Intent, value: object, options: Iterable[tuple[object, str]]) -> Control:
    choices = [[str(value), text] for value, text in options]
    return {"kind": "select", "label": label, "intent": does, "value": str(value), "options": choices}


def field(label: str, does: Intent, submit: str, value: str = "", *, lines: bool = False) -> Control:
    kind: Control = {"kind": "text" if lines else "line"}
    return {**kind, "label": label, "tip": submit, "intent": does, "value": value}


def upload(label: str, does: Intent) -> Control:
    return {"kind": "upload", "label": label, "intent": does}


def small_number(text: str) -> int | None:
    """The number that a select sent, if it is one."""
    return int(text) if len(text) < 3 and text.isascii() and text.isdigit() else None


def uploaded(value: str) -> bytes:
    """The file that an upload sent."""
    with suppress(ValueError):
        if data := b64decode(value, validate=True):
            return data
    raise LearnerError(message("bad_upload"))
