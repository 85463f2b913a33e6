"""A question on the felt. Until the answer is found or asked for, nothing here depends on it."""

from ..engine.cards import Card
from ..teaching.moves import Legal
from ..teaching.question import HINT_STEPS, Question
from ..teaching.who import Who
from ..teaching.win import Win
from ..words import questions as words
from ..words import who
from .board import action_button, board_scene, fan
from .controls import button
from .types import Control, Scene


def question_scene(question: Question) -> Scene:
    position, names = question.position, isinstance(question, Who)
    scene = board_scene(
        position.view(None),
        {seat: position.hands[seat] for seat in question.open_seats},
        status=question.reply,
        # In a bare "who acts?", the seat to act is the answer, so it cannot be the one nearest.
        bottom=0 if isinstance(question, Who) and not question.after else question.seat,
        you=None if names else question.seat,
        pack=question.pack,
        show_turn=question.solved or not names,
    )
    scene.update({"question": question.text, "said": question.said, "tone": question.tone, "actions": []})
    waiting = isinstance(question, Win) and question.waiting
    if question.solved:
        scene["banner"] = words.AIDED if question.helped else words.UNAIDED
        if isinstance(question, Legal):
            _show_answer(scene, question)
    elif waiting:
        scene["timer"] = {"intent": {"type": "defend"}, "beats": 1.4}
    elif isinstance(question, Who):
        _offer_names(scene, question)
    else:
        _offer_moves(scene, question)
    hint = words.HINT_BUTTONS[min(question.hints, HINT_STEPS - 1)]
    scene["controls"] = [button(hint, "hint", icon="hint", key="h", disabled=question.solved or waiting)]
    return scene


def paper_scene(question: Question) -> Scene:
    """The question for a pencil."""
    scene = question_scene(question)
    scene["actions"] = [action for action in scene["actions"] if not action.get("primary")]
    if isinstance(question, Who):
        scene.update({"question": f"{question.text} {who.ON_PAPER}", "actions": []})
    else:
        story = words.story_so_far(question.start, question.pack, question.seat)
        scene["question"] = f"{story} {words.RING_LEGAL}".strip()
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
            control["badge"] = {"text": words.WRONG_MARK, "spoken": words.WRONG_SPOKEN, "tone": "bad"}
    if isinstance(question, Legal):
        actions.append(button(words.CHECK, "check", primary=True))
    scene["seats"][question.seat]["cards"] = cards
    scene["actions"] = actions


def _show_answer(scene: Scene, question: Legal) -> None:
    for card in scene["seats"][question.seat]["cards"] or ():
        card["legal"] = card["card"] in question.chosen


def _offer_names(scene: Scene, question: Who) -> None:
    choices: list[Control] = []
    for number, seat in enumerate(scene["seats"]):
        seat["control"] = {"intent": {"type": "choose", "seat": number}, "tip": who.CHOOSE}
        choices.append({"label": seat["name"], "intent": {"type": "choose", "seat": number}})
    choices.append(button(who.NOBODY, "nobody"))
    if question.revealed:
        choices[-1 if question.end.to_act is None else question.end.to_act]["primary"] = True
    scene["actions"] = choices
