"""A class's results as a grid, and its commonest wrong answer on the felt."""

from ..engine.cards import Card
from ..engine.rules import GAMES
from ..teaching.homework.class_results import ClassResults, Pupil
from ..teaching.homework.course_progress import ClassProgress, Learner
from ..teaching.homework.marks import Mistake
from ..teaching.questions.moves import Legal
from ..teaching.questions.who import Who
from ..words.grammar import sentences, with_commas
from ..words.remark import Remark
from ..words.teaching import exercises, who_acts
from ..words.teaching import results as words
from ..words.teaching.hand_in import how_it_went
from .packs import seatless_scene
from .question import question_scene
from .status import set_status
from .types import Badge, Grid, GridColumn, GridRow, Note, Scene, Tone

_TONES: dict[str, Tone] = {"right": "good", "wrong": "bad", "hint": "bad"}


def empty_scene() -> Scene:
    scene = seatless_scene(words.TITLE(), [], words.HOW_TO_START())
    scene["grid"] = {"corner": "", "columns": [], "rows": [], "key": ""}
    return scene


def results_scene(results: ClassResults, by_rule: bool) -> Scene:
    scene = empty_scene()
    scene.update({"grid": _grid(results, by_rule), "status": words.ALL_RIGHT(), "tone": "good"})
    if results.to_teach:
        rule, *ties = results.to_teach
        tally = results.tally(results.rules[rule])
        status = words.teach_again(rule.text, tally.missed, tally.asked, [tie.text.title for tie in ties])
        scene.update({"status": status, "tone": "plain"})
    return scene


def progress_scene(progress: ClassProgress) -> Scene:
    """Pupils against the games' lessons."""
    scene = empty_scene()
    columns: list[GridColumn] = [
        {"label": GAMES[game].name, "title": "", "share": "", "weakest": False} for game in progress.games
    ]
    rows: list[GridRow] = [
        {
            "name": learner.name,
            "remark": "",
            "cells": [_game_cell(learner, game) for game in progress.games],
            "total": words.steps_done(learner.steps),
        }
        for learner in progress.learners
    ]
    scene["grid"] = {"corner": words.PUPIL(), "columns": columns, "rows": rows, "key": words.KEY_OF_LESSONS()}
    missed = [
        words.missed_by(GAMES[rule.game].name, rule.text.title, count) for rule, count in progress.missed
    ]
    set_status(scene, Remark(missed[0] if missed else words.NOTHING_MISSED()), "plain" if missed else "good")
    notes: list[Note] = [{"text": line} for line in missed]
    scene["notes"] = [{"text": words.TEACH_AGAIN(), "heading": True}, *notes] if notes else []
    return scene


def _game_cell(learner: Learner, game: str) -> Badge:
    mastered, missed = learner.count_rules(game, mastered=True), learner.count_rules(game, mastered=False)
    text, spoken = words.rules_done(mastered, missed)
    return {"text": text, "spoken": spoken, "tone": "bad" if missed else "good" if mastered else "plain"}


def _grid(results: ClassResults, by_rule: bool) -> Grid:
    spans = list(results.rules.values()) if by_rule else [[place] for place in range(len(results.columns))]
    columns: list[GridColumn] = []
    for places in spans:
        rule, tally = results.columns[places[0]], results.tally(places)
        columns.append(
            {
                "label": words.question_numbers(places),
                "title": rule.text.title,
                "share": words.share(*tally),
                "weakest": rule in results.to_teach,
            }
        )
    rows: list[GridRow] = [
        {
            "name": pupil.name,
            "remark": with_commas(pupil.remarks),
            "cells": [_cell(pupil, places) for places in spans],
            "total": f"{pupil.right}/{pupil.asked}",
        }
        for pupil in results.pupils
    ]
    key = words.KEY_PUT_RIGHT() if any(pupil.put_right for pupil in results.pupils) else words.KEY()
    return {"corner": words.PUPIL(), "columns": columns, "rows": rows, "key": key}


def _cell(pupil: Pupil, places: list[int]) -> Badge:
    marks = [mark for place in places if (mark := pupil.marks[place])]
    if len(marks) > 1:
        right, asked = sum(mark.right for mark in marks), len(marks)
        tone: Tone = "good" if right == asked else "plain" if right else "bad"
        return {"text": f"{right}/{asked}", "spoken": words.out_of(right, asked), "tone": tone}
    went = how_it_went(marks[0].right, wrong=bool(marks[0].slip)) if marks else "not asked"
    went = "put right" if places[0] in pupil.put_right else went
    text, spoken = words.cell(went)
    return {"text": text, "spoken": spoken, "tone": _TONES.get(went, "plain")}


def mistake_scene(mistake: Mistake, pupils: int, asked: int, revealed: bool) -> Scene:
    """The class is asked what is wrong, before the reason and the answer are `revealed`."""
    question, reply, moves, seat = mistake
    scene, only = question_scene(question), False
    if isinstance(question, Who):
        chosen = who_acts.NOBODY() if seat is None else question.start.players[seat]
    else:
        chosen = exercises.moves_text(moves, question.faces)
        right = question.right_moves()
        only = isinstance(question, Legal) and {*moves} < {*right}
        for control in (*(scene["seats"][question.seat]["cards"] or ()), *scene["actions"]):
            move = control["move"]
            for live in ("move", "pressed", "badge"):
                control.pop(live, None)  # type: ignore[misc]
            if revealed:
                control["legal"] = move in right
            if move in moves:
                control["badge"] = _badge(move in right, revealed)
            if not isinstance(move, Card):
                control["disabled"] = move not in moves and not (revealed and move in right)
    scene["said"] = words.they_chose(pupils, asked, chosen, only=only)
    set_status(scene, Remark(words.WHAT_IS_WRONG()))
    if revealed:
        answer = exercises.the_answer(question.answer()[0], "")
        set_status(scene, Remark(sentences(reply.text, answer.text), reply.explanation))
    return scene


def _badge(right: bool, revealed: bool) -> Badge:
    if not revealed:
        return {"text": words.CHOSEN_MARK, "spoken": words.CHOSEN_SPOKEN(), "tone": "plain"}
    text, spoken = words.cell("right" if right else "wrong")
    return {"text": text, "spoken": spoken, "tone": "good" if right else "bad"}
