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
