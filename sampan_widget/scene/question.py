"""A question on the felt. Until the answer is found or asked for, nothing here depends on it."""

from ..engine.cards import Card
from ..teaching.questions.moves import Legal, Turn
from ..teaching.questions.question import Question
from ..teaching.questions.who import Who
from ..words.grammar import sentences
from ..words.teaching import exercises as words
from ..words.teaching import who_acts
from .board import action_button, board_scene, fan
from .status import set_status
from .types import Scene


def question_scene(question: Question) -> Scene:
    position, names = question.on_show, isinstance(question, Who)
    scene = board_scene(
        position.view(None),
        {seat: position.hands[seat] for seat in question.open_seats},
        status=question.reply,
        # In a bare "who acts?", the seat to act is the answer, so it cannot be the one nearest.
        bottom=0 if isinstance(question, Who) and not question.after else question.seat,
        you=None if names else question.seat,
        faces=question.faces,
        show_turn=question.solved or not names,
    )
    asked = sentences(question.wording, question.text)
    scene.update({"question": asked, "said": question.said, "actions": []})
    set_status(scene, question.remark, question.tone)
    scene["solved"] = question.solved
    if question.solved:
        scene["banner"] = words.AIDED() if question.helped else words.UNAIDED()
        if isinstance(question, Legal):
            _show_answer(scene, question)
    elif question.refutation:
        scene.pop("banner", None)  # it would cover the cards that show what went wrong
    elif not (question.waiting or names):
        _offer_moves(scene, question)
    return scene


def paper_scene(question: Question) -> Scene:
    """The question for a pencil."""
    scene = question_scene(question)
    if isinstance(question, Who):
        scene["question"] = sentences(question.text, who_acts.on_paper())
    elif not isinstance(question, Legal):
        how = words.write_turn() if isinstance(question, Turn) else words.RING_WIN()
        scene["question"] = sentences(question.text, how)
    else:
        story = words.story_so_far(question.start, question.faces, question.seat)
        scene["question"] = sentences(story, words.RING_LEGAL())
    scene["question"] = sentences(question.wording, scene["question"])
    scene["status"] = ""
    return scene


def _offer_moves(scene: Scene, question: Question) -> None:
    cards = fan(question.start.variant, question.position.hands[question.seat])
    actions = [action_button(move) for move in question.offered if not isinstance(move, Card)]
    for control in (*cards, *actions):
        move = control["move"] = control.get("card") or control["move"]
        if isinstance(question, Legal):
            control["pressed"] = move in question.chosen
        if question.revealed:
            control["legal"] = move in question.right_moves()
        if move == question.refused:
            spoken = words.WEAK_SPOKEN if move in question.position.legal_moves() else words.WRONG_SPOKEN
            control["badge"] = {"text": words.WRONG_MARK, "spoken": spoken(), "tone": "bad"}
    scene["seats"][question.seat]["cards"] = cards
    scene["actions"] = actions


def _show_answer(scene: Scene, question: Legal) -> None:
    for card in scene["seats"][question.seat]["cards"] or ():
        card["legal"] = card["card"] in question.chosen
