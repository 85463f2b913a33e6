"""A status or a refusal, with its explanation. They are set together, so that Why? is never out of date."""

from ..words.remark import Remark
from .types import Control, Scene, Tone


def set_status(scene: Scene, remark: Remark, tone: Tone = "plain") -> None:
    scene["status"], scene["tone"] = remark.text, tone
    scene.pop("explanation", None)
    if remark.explanation:
        scene["explanation"] = remark.explanation


def interrupt(scene: Scene, question: str) -> None:
    """A question takes the place of all that the table was saying."""
    set_status(scene, Remark(question))
    scene["said"] = ""


def refuse(control: Control, remark: Remark) -> None:
    control["why"] = remark.text
    control.pop("explanation", None)
    if remark.explanation:
        control["explanation"] = remark.explanation


def refusal_of(scene: Scene, move: str) -> Remark | None:
    """What the page says to a tap on this card or button."""
    cards = (card for seat in scene["seats"] for card in seat["cards"] or ())
    for control in (*cards, *scene.get("actions", ())):
        if control.get("move") == move and "why" in control:
            return Remark(control["why"], control.get("explanation", ""))
    return None
