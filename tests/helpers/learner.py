"""A learner with no browser, who presses only what a scene offers."""

import json
import re
from contextlib import chdir
from fractions import Fraction
from functools import cache

import sampan_widget as sw
from sampan_widget.thinking.solver.verdicts import best_move, verdicts
from tools import TUTORIALS
from tools.harness.tiny import run_cell


def controls(widget):
    scene = widget._scene
    cards = [card for seat in scene["seats"] for card in seat["cards"] or ()]
    plates = [seat["control"] | {"label": seat["name"]} for seat in scene["seats"] if "control" in seat]
    in_menus = [control for menu in scene.get("menus", ()) for control in menu["controls"]]
    return [*cards, *plates, *scene.get("actions", ()), *scene.get("controls", ()), *in_menus]


def whole_status(scene):
    """With what is behind Why?."""
    return f"{scene['status']} {scene.get('explanation', '')}".strip()


def is_one_short_sentence(text):
    return text.endswith(".") and not re.search(r"[.!?] ", text) and len(text.split()) <= 11


def send(widget, intent):
    widget._runner.receive(json.loads(json.dumps({**intent, "stamp": widget._scene["stamp"]})))
    assert "Something went wrong" not in widget._scene["status"]
    return widget._scene


def press(widget, *names):
    """Press each of these moves or labels, and then let the page's timer run out."""
    for name in names:
        control = next(each for each in controls(widget) if name in (each.get("move"), each.get("label")))
        assert not control.get("disabled")
        send(widget, {"type": "move", "move": control["move"]} if "move" in control else control["intent"])
        while timer := widget._scene.get("timer"):
            send(widget, timer["intent"])
    return widget._scene


def kind(question):
    return type(question).__name__.lower()


def who_acts(question):
    position = question.start
    for move in question.after:
        position = position.play(move)
    return "Game over" if position.outcome else position.players[position.to_act]


def right_answer(question):
    """What to press next. It comes from the engine, and not from the question's own idea of the answer."""
    position = question.position
    if question.refutation:
        return ["Try again"]
    match kind(question):
        case "legal":
            return [*sorted(set(position.legal_moves()) ^ set(question.chosen)), "Check"]
        case "who":
            return [who_acts(question)]
        case "turn" | "onemove":
            return [position.legal_moves()[0]]
    return [best_move(position, position.to_act)]


def wrong_answers(widget):
    """Lists of presses that are each wrong here."""
    question, position = widget._activity.question, widget._activity.question.position
    moves = list(dict.fromkeys(each["move"] for each in controls(widget) if "move" in each))
    illegal = [move for move in moves if position.why_not(move)]
    match kind(question):
        case "legal":
            return [[move, "Check"] for move in illegal]
        case "who":
            return [[name] for name in (*position.players, "Game over") if name != who_acts(question)]
        case "turn" | "onemove":
            return [[move] for move in illegal]
    return [[move] for move in moves if verdicts(position, position.to_act).get(move) != "win"]


def solve(widget):
    """Answer the question on the table, and give all that was pressed."""
    pressed = []
    while not widget._activity.question.solved:
        assert len(pressed) < 30
        answer = right_answer(widget._activity.question)
        press(widget, *answer)
        pressed += answer
    return pressed


def cells(name, cell_type, folder=TUTORIALS):
    notebook = json.loads((folder / f"{name}.ipynb").read_text(encoding="utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == cell_type]


def run_tutorial(name, folder=TUTORIALS):
    """What each code cell of a tutorial shows."""
    names = {}
    with chdir(folder):
        shown = [run_cell("".join(cell["source"]), names) for cell in cells(name, "code", folder)]
    return [each for each in shown if each is not None]


@cache
def exercises_in(name):
    return [each for each in run_tutorial(name) if isinstance(each, sw.Exercise)]


def take_quiz(quiz, slip=lambda quiz: None):
    """Take the quiz to its end, and give each question's rule and cards."""
    asked = []
    while not quiz._activity.attempt.over:
        asked.append((quiz._activity.question.topic, quiz._activity.question.start))
        slip(quiz)
        solve(quiz)
        press(quiz, quiz._scene["actions"][0]["label"])
    return asked


def play_out(widget):
    """Win, trying every wrong move on the way. Gives the share of right moves at each choice."""
    question, shares = widget._activity.question, []
    while not question.solved:
        position = widget.position
        wrong = [move for move, verdict in verdicts(position, 0, 0.05).items() if verdict != "win"]
        for move in wrong:
            scene = press(widget, move)
            assert (scene["tone"], widget.position) == ("bad", position)
            assert "can stop you" in scene["status"]
            press(widget, "Try again")
        if wrong:
            shares.append(1 - Fraction(len(wrong), len(position.legal_moves())))
        press(widget, question.best_move())
    return shares
