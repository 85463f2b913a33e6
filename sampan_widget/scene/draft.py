"""A question as its author sees it: the pupil's felt, with the answer beneath once that is asked for."""

from ..teaching.homework.question_set import Entry
from ..teaching.questions.answer_key import key_of
from ..words.teaching import question_authoring as words
from .board import board_scene
from .question import question_scene
from .types import Scene


def draft_scene(entry: Entry, faces: str, *, with_answer: bool) -> Scene:
    """There is nothing to click. Why a position does not fit would tell the answer to another kind."""
    question, text = key_of(entry, faces)
    if question is None:
        hands = dict(enumerate(entry.position.hands)) if with_answer else {}
        status = text if with_answer else words.REASON_HIDDEN()
        scene = board_scene(
            entry.position.view(None), hands, status=status, faces=faces, show_turn=with_answer
        )
        scene["tone"] = "bad"
        return scene
    scene = question_scene(question)
    for seat in scene["seats"]:
        seat["cards"] = seat["cards"] and [{"card": card["card"]} for card in seat["cards"]]
    scene.update({"status": text if with_answer else words.ANSWER_HIDDEN(), "actions": []})
    return scene
