"""A question as its author sees it: the pupil's felt, with the answer beneath."""

from ..teaching.answer_key import key_of
from ..teaching.question_set import Entry
from .board import board_scene
from .question import question_scene
from .types import Scene


def draft_scene(entry: Entry, faces: str) -> Scene:
    """There is nothing to click. A position that does not fit lies open, with the reason."""
    question, text = key_of(entry, faces)
    if question is None:
        hands = dict(enumerate(entry.position.hands))
        scene = board_scene(entry.position.view(None), hands, status=text, faces=faces)
        scene["tone"] = "bad"
        return scene
    scene = question_scene(question)
    for seat in scene["seats"]:
        seat["cards"] = seat["cards"] and [{"card": card["card"]} for card in seat["cards"]]
    scene.update({"status": text, "actions": []})
    return scene
