"""The course: every exercise can be solved, every rule has one, and the stored pages can be read unrun."""

import ast
import os
import random
import re
import shutil
import subprocess
import sys
from contextlib import chdir
from functools import cache
from itertools import accumulate, pairwise
from xml.etree import ElementTree

import nbformat
import pytest
from nbconvert import HTMLExporter

import sampan_widget as sw
from sampan_widget.course.steps import steps_of
from sampan_widget.engine.rules import GAMES, Rule
from sampan_widget.words import browser, buttons
from sampan_widget.words.advice import what_if
from sampan_widget.words.cards import move_text
from sampan_widget.words.course import COURSE_WORDS
from sampan_widget.words.rules.rule_card import rules_of_play, when_something_goes_wrong
from sampan_widget.words.rules.topics import Point
from sampan_widget.words.table import calling, editor, real_game, sending
from sampan_widget.words.teaching import exercises
from tests.helpers.learner import cells, kind, press, right_answer, run_tutorial, send, solve, wrong_answers
from tools import TUTORIALS
from tools.harness.tiny import run_cell

LESSONS = {"sampan": "01-sampan", "voller-hund": "02-voller-hund", "goock": "03-goock", "hund": "04-hund"}
NOTEBOOKS = sorted(path.stem for path in TUTORIALS.glob("*.ipynb"))
WITH_EXERCISES = [name for name in NOTEBOOKS if "sw.Exercise(" in str(cells(name, "code"))]
PLAY_FIRST = [name for name in NOTEBOOKS if re.match("0[0-7]", name)]
STEPPED = [*PLAY_FIRST, "handouts", "puzzles", "endings", "teachers-desk"]
FOR_CHILDREN = [*PLAY_FIRST[:6], "puzzles"]
LUCK = "07-luck-or-skill"
DRIVE = "drive-the-table"
TERMS = {
    "Hund": "the hund",
    "pile": "piles?",
    "twin": "twins?",
    "rank": "ranks?",
    "suit": "suits?",
    "match": "match(es|ed|ing)?",
    "lead": "leads?|led|leading",
    "hand": "hands?",
    "pick up": "pick(s|ed|ing)? ?up",
    "pass": "pass(es)?",
    "bare": "bare",
    "stock": "stock",
    "dealer": "dealer",
    "out": r"(is|are|go|goes|going|get|got|first) out",
    "clockwise": "clockwise",
    "blocked": "blocked",
    "cut": "cuts?",
    "ruling": "rulings?",
    "house rule": "house rules?",
}


def source(cell):
    return "".join(cell["source"])


def prose(name):
    return "\n\n".join(map(source, in_the_course(name, "markdown")))


def in_the_course(name, cell_type):
    return [cell for cell in cells(name, cell_type) if "notebook-only" not in tags(cell)]


def tags(cell, prefix=""):
    return [tag.removeprefix(prefix) for tag in cell["metadata"].get("tags", ()) if tag.startswith(prefix)]


@cache
def live(name):
    """Each code cell that the course runs, with what it shows."""
    names, running = {}, [cell for cell in in_the_course(name, "code") if "stored" not in tags(cell)]
    with chdir(TUTORIALS):
        return [(cell, run_cell(source(cell), names)) for cell in running]


def exercises_in(name):
    return [shown for _, shown in live(name) if isinstance(shown, sw.Exercise)]


def start_again(exercise):
    send(exercise, {"type": "restart"})


def steps(name):
    return steps_of(nbformat.read(TUTORIALS / f"{name}.ipynb", as_version=4), TUTORIALS)


def words(step):
    """The heading, a folded answer and the handle of the further text count too."""
    seen = re.sub(r"(?m)^\d+\. |<[^>]+>|\]\([^)]*\)", " ", step.text)
    seen += f" {COURSE_WORDS['read_more']}" * bool(step.more)
    return sum(bool(re.search(r"\w", word)) for word in seen.split())


@pytest.mark.parametrize("name", STEPPED)
def test_every_step_has_its_own_heading_and_fits_the_screen(name):
    headings = [step.title for step in steps(name)]
    assert all(headings)
    assert len(set(headings)) == len(headings)
    assert [heading for heading in headings if len(heading) > 32] == []
    too_long = {}
    for number, step in enumerate(steps(name)):
        limit = 40 if number == 0 else 55 if step.shows_something else 110
        if name in FOR_CHILDREN and step.kind:
            limit = 25 if step.teaches_rule else 32
        limit += 40 * ("home" in step.tags)  # its words are spread over tiles
        if words(step) > limit:
            too_long[step.title] = words(step)
        assert not (step.shows_something and re.search(r"(?m)^\|", step.text))
    assert too_long == {}


@pytest.mark.parametrize("name", PLAY_FIRST)
def test_the_first_step_has_a_card_to_tap(name):
    first = steps(name)[0]
    assert first.text.startswith("# ")
    widget = run_cell(first.cells[-1].source, {"sw": sw})
    while timer := widget._scene.get("timer"):
        send(widget, timer["intent"])
    assert any("move" in card for seat in widget._scene["seats"] for card in seat["cards"] or ())


@pytest.mark.parametrize("name", PLAY_FIRST[1:])
def test_the_last_step_says_what_is_next(name):
    assert re.search(r"(?m)^\*\*Next:\*\* \[.*\(00-start-here.ipynb\)\.\s*\Z", steps(name)[-1].text)


@pytest.mark.parametrize("name", PLAY_FIRST[:6])
def test_a_beginners_table_is_simple(name):
    shown = [each for _, each in live(name)]
    assert all(each._activity.options.simple for each in shown if isinstance(each, sw.Table))


@pytest.mark.parametrize("name", PLAY_FIRST)
def test_a_button_that_a_lesson_names_exists(name):
    labels = {
        *buttons.LABELS.values(),
        *editor.LABELS.values(),
        *real_game.LABELS.values(),
        *browser.PAGE_WORDS.values(),
        *(label() for label in exercises.HINT_BUTTONS),
        calling.CALL(),
        *(
            each()
            for each in (
                sending.SAVE,
                what_if.WHAT_IF,
                what_if.PLAY_OUT,
                what_if.ANOTHER,
                what_if.OTHER_CARDS,
            )
        ),
        *(move_text(move).capitalize() for move in ("flip", "pickup", "pass")),
    }
    other_names = {game.name for game in GAMES.values()} | {
        "Janken",
        "Bob",
        "Go further",
        "Step by step",
        "Run ▸ Run All Cells",
    }
    bold = re.findall(r"\*\*(.+?)\*\*", re.sub(r"(?m)^\|.*", "", prose(name)))
    named = {text for text in bold if re.fullmatch(r"[A-Z]\S*( \S+){,4}(?<![.,:?])", text)}
    assert named - labels - other_names - {"Tap whatever glows", "Run this lesson"} == set()


def test_the_home_page_lists_the_games_and_then_the_rest():
    (home,) = [source(cell) for cell in cells("00-start-here", "markdown") if "home" in tags(cell)]
    assert [step.text.strip() for step in steps("00-start-here")[1:]] == [home]
    games, rest = (
        [re.fullmatch(r"- \[[^]]+\]\((.+)\.ipynb\): .+\.", line)[1] for line in block.splitlines()]
        for block in home.split("\n\n")
        if block.startswith("- ")
    )
    assert games == list(LESSONS.values())
    at_the_top = {"play", "analysis-board", "my-games"}  # test_play.py follows these links
    unlisted = {"00-start-here", "handouts", "open", "teachers-desk"}
    assert set(rest) >= set(NOTEBOOKS) - {*games, *at_the_top, *unlisted}


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_names_its_game_and_cards_that_picture_it(game):
    first = cells(LESSONS[game], "markdown")[0]
    assert tags(first, "game:") == [game]
    (pictured,) = (tag.split("+") for tag in tags(first, "cards:"))  # nbformat allows no comma in a tag
    assert len(pictured) in (2, 3)
    assert all(pictured.count(card) <= GAMES[game]().full_pack.count(card) for card in pictured)


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_is_tagged_on_one_exercise_that_meets_it(game):
    tagged = [(topic, shown) for cell, shown in live(LESSONS[game]) for topic in tags(cell, "rule:")]
    topics = rules_of_play(GAMES[game]())
    assert sorted(topic for topic, _ in tagged) == sorted(topic.name for topic in topics)
    for topic, exercise in tagged:
        assert topic in {met.name for met in topics_met(exercise)}
        assert not exercise._activity.question.start.variant.changed_rules


def said_at(step):
    """What a rule step's table asks, and its first replies to a wrong card or name and to the answer."""
    exercise = run_cell(step.cells[-1].source, {"sw": sw})
    scenes = [exercise._scene]
    for wrong in wrong_answers(exercise):
        if wrong[0] not in ("flip", "pickup", "pass"):
            scenes.append(press(exercise, *wrong))
    while not exercise.solved:
        scenes.append(press(exercise, *right_answer(exercise._activity.question)))
    return " ".join(scene.get(part, "") for scene in scenes for part in ("question", "said", "status"))


@pytest.mark.parametrize("game", GAMES)
def test_no_term_is_used_before_the_step_that_teaches_it_in_bold(game):
    taught, too_early = set(), []
    for step in steps(LESSONS[game]):
        bold = re.findall(r"\*\*(.+?)\*\*", step.text)
        taught |= {term for term in TERMS if {term, f"{term}s"} & {*bold}}
        read = step.text.replace("*", "") + (said_at(step) if step.teaches_rule else "")
        used = {term for term, forms in TERMS.items() if re.search(rf"(?i)\b({forms})\b", read)}
        too_early += [(step.slug, term) for term in sorted(used - taught)]
    assert too_early == []
    assert len(taught) > len(TERMS) / 2


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_rules_then_a_quiz_then_its_finish_and_begins_with_cards_to_play(game):
    lesson = steps(LESSONS[game])
    *rules, quiz, finish = [step for step in lesson if not step.optional]
    assert 8 <= len(rules) <= 10 and all(step.teaches_rule and step.is_task for step in rules)
    assert (quiz.kind, "finish" in finish.tags, lesson[len(rules) + 2].kind) == ("Quiz", True, "Table")
    taught = {rule for step in rules for rule in step.tagged("rule:")}
    assert taught >= {topic.name for topic in sw.Quiz(game)._activity.attempt.topics}
    questions = [exercise._activity.question for exercise in exercises_in(LESSONS[game])]
    assert kind(questions[0]) == "onemove"
    assert {kind(question) for question in questions[:3]} <= {"onemove", "turn"}
    assert not any(kind(question) == "legal" or question.after for question in questions[:5])


@pytest.mark.parametrize("name", [*PLAY_FIRST, "puzzles", "endings"])
def test_a_learners_step_does_not_name_what_is_behind_more(name):
    assert [step.slug for step in steps(name) if re.search(r"[Ss]eed|Send|Ask the class", step.text)] == []


def test_every_step_that_the_guide_names_is_in_a_lesson():
    guide = (TUTORIALS / "teachers-guide.md").read_text(encoding="utf-8")
    plan = guide[guide.index("## Lesson 1") : guide.index("## Handing in")]
    named = set(re.findall(r"\*\*(.+?)\*\*", plan)) - {"You need", "More", "Ask the class", "Play"}
    assert len(named) > 10 and named - {step.title for step in steps("01-sampan")} == set()
    spans = [tuple(map(int, span)) for span in re.findall(r"(?m)^\| (\d+)–(\d+) ", plan)]
    assert [start for start, _ in spans] + [40] == [0] + [end for _, end in spans]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_closes_with_real_cards_and_what_can_go_wrong(game):
    *_, closing = re.split(r"(?m)^## ", prose(LESSONS[game]))
    assert closing.startswith("With real cards")
    for mishap in when_something_goes_wrong(GAMES[game]()):
        assert re.search(rf"(?m)^\*\*{mishap.title}\.\*\* .*\*\*Ruling:\*\*", closing)
    assert steps(LESSONS[game])[-1].title == "The rule card"


def names_in(code_cells, use):
    nodes = [node for cell in code_cells for node in ast.walk(ast.parse(source(cell)))]
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def test_luck_or_skill_runs_without_its_stored_cells():
    stored = [cell for cell in cells(LUCK, "code") if "stored" in tags(cell)]
    running = [cell for cell, _ in live(LUCK)]  # which fails on a name that is missing
    assert names_in(stored, ast.Store) & names_in(running, ast.Load) == set()
    assert [source(cell) for cell in running if re.search("simulate|plot", source(cell))] == []
    assert stored and all(cell["outputs"] for cell in stored)
    assert not any(re.search(r"sw\.(Table|Exercise|Quiz|Walkthrough)", source(cell)) for cell in stored)


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_every_exercise_refuses_a_wrong_answer_and_can_be_solved(name):
    assert exercises_in(name)
    for exercise in exercises_in(name):
        start_again(exercise)
        assert wrong_answers(exercise)
        for wrong in wrong_answers(exercise):
            assert press(exercise, *wrong)["tone"] == "bad"
            assert not exercise.solved
            start_again(exercise)
        solve(exercise)
        assert exercise._scene["tone"] == "good"


def rules_met_in_play(game):
    """Found by playing, under each house rule, so that a new rule of the engine turns up here."""
    rng, met = random.Random(0), set()
    choices = [{rule: value} for rule, values in GAMES[game].house_rules.items() for value in values]
    for rules in choices or [None]:
        for seed in range(40):
            position = sw.deal(game, 4, seed=seed, rules=rules, practice=True)
            for _ in range(300):
                met.add(position.rule)
                if position.outcome:
                    break
                position = position.play(rng.choice(position.legal_moves()))
    return met


def topics_met(exercise):
    topics = set()
    start_again(exercise)
    question = exercise._activity.question
    while not exercise.solved:
        topics.add(question.topic)
        press(exercise, *right_answer(question))
    return topics | ({question.position.rule} if question.position.outcome else set())


def rules_exercised(game):
    return set().union(*map(topics_met, exercises_in(LESSONS[game])))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_house_rule_of_a_game_has_an_exercise(game):
    assert rules_met_in_play(game) | set(rules_of_play(GAMES[game]())) <= rules_exercised(game)
    variants = [exercise._activity.question.start.variant for exercise in exercises_in(LESSONS[game])]
    assert {variant.id for variant in variants} == {game}
    if game == "hund":  # its house rule seldom ends, so it is taught where that can be shown
        assert not any(variant.changed_rules for variant in variants)
        variants += [exercise._activity.question.start.variant for exercise in exercises_in(LUCK)]
    for rule, values in GAMES[game].house_rules.items():
        if rule not in ("match", "pick_up"):  # these are for exploring, and no part of learning a game
            assert {variant.rules[rule] for variant in variants} == set(values)


def test_no_rule_of_the_engine_is_left_out_of_the_course():
    assert set(Rule) - {Rule.CALLED} <= set().union(*map(rules_exercised, GAMES))


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_has_all_its_parts_and_marks_every_ruling(game):
    shown = run_tutorial(LESSONS[game])
    kinds = [type(each).__name__ for each in shown]
    assert {"Still", "Walkthrough", "Table", "Quiz", "Handout"} <= set(kinds)
    assert kinds.count("Exercise") >= 6
    assert (
        prose(LESSONS[game]).count("**Ruling:**") >= shown[-1]._repr_html_().count(">Ruling</span>") // 2 > 0
    )

    walkthrough, questions = shown[kinds.index("Walkthrough")], 0
    while "banner" not in press(walkthrough, "Watch"):
        questions += 1
        assert press(walkthrough, walkthrough._activity.replay.ahead.move)["tone"] == "good"
    assert questions >= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_asks_who_deals_next_and_answers_as_the_engine_does(game):
    position, rng = sw.deal(game, 3, seed=1, practice=True), random.Random(0)
    while not position.outcome:
        position = position.play(rng.choice(position.legal_moves()))
    dealer = position.variant.next_dealer(position.outcome)
    role = "loser" if position.hands[dealer] else "winner"
    answer = re.search(r"Who deals the next hand\?\s+<details>.*\s+(.*)", prose(LESSONS[game]))[1]
    assert answer.endswith(f"because the {role} deals.")


def test_the_sampan_lesson_deals_as_the_engine_does():
    row = re.search(r"\| Cards each \|(.*)", prose("01-sampan"))[1]
    dealt = [len(sw.deal("sampan", players, seed=1).hands[0]) for players in sw.Sampan.player_counts]
    assert list(map(int, re.findall(r"\d+", row))) == dealt


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_small_and_says_how_to_make_it_live(name):
    assert (TUTORIALS / f"{name}.ipynb").stat().st_size < 1_000_000
    nbformat.validate(nbformat.read(TUTORIALS / f"{name}.ipynb", as_version=4))
    (how,) = re.findall(r"(?m)^\*.*Run All Cells.*\*$", "\n".join(map(source, cells(name, "markdown")[:2])))
    assert "**Run this lesson**" in how and "`sampan course`" in how
    assert "Run this lesson" not in steps(name)[0].text
    assert not re.search("ignore.*code", prose(name))
    assert source(cells(name, "code")[0]).startswith("import sampan_widget as sw")
    assert name == "00-start-here" or f"({name}.ipynb)" in prose("00-start-here")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_cells_that_lay_out_cards_are_folded_unless_the_lesson_is_about_code(name):
    about_code = "show-code" in tags(cells(name, "markdown")[0])
    for cell in cells(name, "code"):
        is_folded = cell["metadata"].get("jupyter", {}).get("source_hidden", False)
        lays_out_cards = bool(re.search(r"\b(Ann|Bob|Cy):", source(cell)))
        assert is_folded == (lays_out_cards and not about_code), source(cell)
        if is_folded:  # JupyterLab still shows its first line
            assert re.fullmatch(r'\w+ = """', source(cell).splitlines()[0])


def topics_in(game):
    positions = list(accumulate(game.moves, sw.Position.play, initial=game.start))
    topics = {position.rule for position in positions}
    for before, after in pairwise(positions):
        same_seat = after.to_act == before.to_act
        shown = {
            Point.OWN_PAIR: before.leading and same_seat and after.rule is Rule.PLAY_TWIN,
            Point.HUND_ALONE: before.rule is Rule.OPEN_WITH_HUND and not same_seat,
            Point.CLOCKWISE: after.to_act == (before.to_act + 1) % len(before.players),
            Point.GOING_OUT: after.out != before.out and not after.outcome,
        }
        topics |= {point for point, is_shown in shown.items() if is_shown}
    return topics


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_steps_through_every_rule_of_play_from_code(game, monkeypatch, capsys):
    tables, make, names = [], sw.Table, {"sw": sw}

    def kept_table(*arguments, **options):
        tables.append(make(*arguments, **options))
        return tables[-1]

    monkeypatch.setattr(sw, "Table", kept_table)
    for cell in cells(LESSONS[game], "code"):
        if "notebook-only" in tags(cell):
            run_cell(source(cell), names)
    games = [table.game for table in tables]
    assert set(rules_of_play(GAMES[game]())) <= set().union(*map(topics_in, games))
    assert all(each.position.outcome for each in games)
    printed, moves = capsys.readouterr().out, sum(len(each.moves) for each in games)
    assert printed.count("\nLegal moves: ") == len(re.findall(r"Why not \w+\? (?!None)", printed)) == moves
    assert not any("step_through" in cell.source for step in steps(LESSONS[game]) for cell in step.cells)


def test_driving_the_table_is_a_worked_example_in_the_course():
    assert "show-code" in steps(DRIVE)[0].tags
    # The course runs a cell that has no output to show, and it would miss the names of the stored ones.
    assert all("stored" in tags(cell) and cell["outputs"] for cell in cells(DRIVE, "code")[1:])
    assert not any(step.is_task for step in steps(DRIVE))
    sections = re.split(r"(?m)^## ", prose(DRIVE))[1:]
    assert sections and all(section.count("**Change a line.**") == 1 for section in sections)


def test_driving_the_table_survives_any_order_and_taps_and_no_bot_moves_unasked(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    names, rng, code = {}, random.Random(0), list(map(source, cells(DRIVE, "code")))
    for cell in code:
        run_cell(cell, names)
    for cell in rng.sample(code * 4, len(code) * 4):
        for _ in range(2):
            run_cell(cell, names)
        for table in (names[name] for name in ("table", "race", "watched", "replay")):
            assert not table._scene.get("timer")
            for _ in range(rng.choice([0, 1, 20])):
                if moves := table.position.legal_moves():
                    table.play(rng.choice(moves))
        names["slider"].value = 0
        names["slider"].value = names["slider"].max
        assert names["slider"].max == 0 or names["replay"].position == names["positions"][-1]
        assert names["label"].value == f"Legal moves: {names['watched'].position.legal_moves()}"


def test_each_lesson_links_to_the_next():
    numbered = [name for name in NOTEBOOKS if name[0].isdigit()]
    assert [name for name, after in pairwise(numbered) if after not in prose(name)] == []


def test_nbconvert_shows_a_picture_for_every_cell_and_no_dead_widget():
    exporter = HTMLExporter(template_name="basic")
    for name in LESSONS.values():
        page, _ = exporter.from_filename(str(TUTORIALS / f"{name}.ipynb"))
        assert page.count('src="data:image/svg+xml;base64,') == len(in_the_course(name, "code")) - 1
        assert "jupyter.widget" not in page


# Each changes one rule of one game, in the kernel that nbval starts.
BROKEN_RULES = {
    "sampan": "sw.Sampan.matches = lambda self, card, top: card.rank == top.rank",
    "voller-hund": "sw.VollerHund.matches = lambda self, card, top: card.suit == top.suit",
    "goock": "del sw.Goock.on_bare_hund",
    "hund": "sw.Hund.cards_to_pick_up = lambda self, pile: len(pile) - 1",
}


@pytest.fixture(scope="module")
def nbval_report(tmp_path_factory):
    """One run for all four, as pytest starts slowly. Each kernel runs the `broken.py` beside its lesson."""
    home = tmp_path_factory.mktemp("nbval")
    startup = home / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "break.py").write_text("exec(open('broken.py').read())")
    for game, rule in BROKEN_RULES.items():
        shutil.copytree(TUTORIALS, home / game)
        (home / game / "broken.py").write_text(f"import sampan_widget as sw\n{rule}\n")
    lessons = [f"{game}/{lesson}.ipynb" for game, lesson in LESSONS.items()]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--color=no", "--junitxml=report.xml", *lessons],
        cwd=home,
        env={**os.environ, "IPYTHONDIR": str(home)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1, run.stdout + run.stderr
    return ElementTree.parse(home / "report.xml")


@pytest.mark.parametrize("game", GAMES)
def test_strict_nbval_fails_a_lesson_when_a_rule_of_its_game_is_broken(game, nbval_report):
    ran = [each for each in nbval_report.iter("testcase") if LESSONS[game] in each.get("classname")]
    failures = [failure.text for each in ran for failure in each.iter("failure")]
    assert any("Cell outputs differ" in failure for failure in failures)
    assert len(failures) < len(ran)
