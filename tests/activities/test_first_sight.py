"""What a learner sees at first is short, and one button leads on. The rest waits behind Why? and More."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sampan_widget as sw
from sampan_widget.words.browser import PAGE_WORDS
from sampan_widget.words.remark import LONGEST_STATUS, fitted
from tests.helpers.driver import Page
from tests.helpers.learner import exercises_in, is_one_short_sentence, kind
from tests.helpers.pupils import CHAT, HOMEWORK
from tests.helpers.real_games import REAL
from tests.helpers.samples import EVERY_GAME, EXERCISE, GAMES, HUND, PUZZLE, SAMPAN, WALKTHROUGH

FOR_LEARNERS = {
    "legal": lambda: sw.Exercise(EXERCISE),
    "move": lambda: sw.Exercise(EXERCISE, "move"),
    "turn": lambda: sw.Exercise(SAMPAN, "turn"),
    "who": lambda: sw.Exercise(EXERCISE, "who", after="7H"),
    "win": lambda: sw.Exercise(PUZZLE, "win"),
    **{f"{game} quiz": lambda game=game: sw.Quiz(game, seed=1) for game in GAMES},
    "set": lambda: sw.Quiz(HOMEWORK),
    "puzzle": lambda: sw.Puzzle("sampan", seed=1),
    "walkthrough": lambda: sw.Walkthrough(WALKTHROUGH),
    **{
        f"{game} table": lambda game=game: sw.Table(game, players=3, seed=7, practice=True, simple=True)
        for game in GAMES
    },
    "deal": lambda: sw.Table("sampan", seed=7, practice=True, show_deal=True, hints=False, simple=True),
}
FOR_OTHERS = {
    "table": lambda: sw.Table("hund", players=3, seed=7, practice=True),
    "shared": lambda: sw.Table(SAMPAN, humans=[0, 1], hints=False, seed=1),
    "real": lambda: sw.Table(REAL, seed=1),
    "results": lambda: sw.Results(CHAT + HOMEWORK),
    "maker": lambda: sw.SetMaker(f"{EXERCISE}\n---\n{SAMPAN}"),
    "opener": lambda: sw.Opener(WALKTHROUGH),
}

pytestmark = pytest.mark.usefixtures("quick_thinking")


def wander(page, clicks, leave_out=()):
    rng = Random(1)
    for _ in range(clicks):
        if (intent := page.random_intent(rng, [HUND, "Ann"]))["type"] not in leave_out:
            page.deliver(intent)
    return page.scenes


def in_the_dock(scene):
    return [*scene.get("actions", ()), *scene.get("controls", ())]


def in_sight(scene):
    """The buttons that show before any menu is opened."""
    if cover := scene.get("sending") or scene.get("rule_card") or scene.get("figures"):
        return [cover["close"], *cover.get("controls", ())]
    always_open = [each for menu in scene.get("menus", ()) if menu.get("open") for each in menu["controls"]]
    in_notes = [note["control"] for note in scene.get("notes", ()) if "control" in note]
    return [*in_the_dock(scene), *scene.get("switches", ()), *always_open, *in_notes]


def words_on_screen(scene):
    """As the page paints them. A card's name is a word, and a bare number is not."""
    texts = [scene.get(key, "") for key in ("title", "subtitle", "question", "said", "status", "banner")]
    for seat in scene["seats"]:
        texts += [seat["name"], PAGE_WORDS["you"] * seat["you"], seat["note"]]
        texts.append(PAGE_WORDS["cards"].format(count=seat["count"]))
    texts += [PAGE_WORDS["pile"], PAGE_WORDS["stock"] * (scene["stock"] is not None)]
    texts += [control["label"] for control in in_sight(scene)]
    return [word for word in " ".join(texts).replace("{count}", "").split() if re.search(r"[^\d·]", word)]


@pytest.mark.parametrize("lesson", ["01-sampan", "02-voller-hund", "03-goock", "04-hund"])
def test_a_fresh_exercise_has_few_words_beside_what_it_must_tell_of_its_cards(lesson):
    questions = [each._activity.question for each in exercises_in(lesson)]
    scenes = [
        sw.Exercise(each.start, ask)._scene
        for each in questions
        for ask in (["move", "turn", "legal"] if kind(each) != "who" else [] if each.after else ["who"])
    ]
    assert len(scenes) > 6
    for scene in scenes:
        # Each seat past the third has a plate, and a story tells what the cards cannot show.
        story = scene["question"].rpartition(". ")[0]
        allowed = 25 + 2 * max(0, len(scene["seats"]) - 3) + len(f"{story} {scene['subtitle']}".split())
        assert len(words_on_screen(scene)) <= allowed, words_on_screen(scene)


@pytest.mark.parametrize("cell", FOR_LEARNERS | FOR_OTHERS)
def test_at_most_one_button_leads_on(cell):
    for scene in wander(Page((FOR_LEARNERS | FOR_OTHERS)[cell]()), 200):
        leading = [each["label"] for each in in_sight(scene) if each.get("primary")]
        assert len(leading) <= 1, leading


@pytest.mark.parametrize("cell", FOR_LEARNERS)
def test_until_more_a_learner_has_a_short_status_few_buttons_and_nothing_of_the_teachers(cell):
    for scene in wander(Page(FOR_LEARNERS[cell]()), 200, leave_out=("more", "send", "ask")):
        labels = [each["label"] for each in in_sight(scene)]
        assert not re.search(r"(?i)seed|Send\b|Ask the class", " ".join([scene.get("subtitle", ""), *labels]))
        assert len(scene["status"]) <= LONGEST_STATUS, scene["status"]
        assert len(in_the_dock(scene)) <= 4, labels
        if scene.get("tone") == "bad" and not scene.get("refused"):
            assert is_one_short_sentence(scene["status"]), scene["status"]
            assert scene["explanation"]


def test_a_learner_who_is_out_has_no_hint_button_and_still_few_others():
    ending = "game: voller-hund\nAnn: 9D\nBob: 7C 7H JD\nCy: KC QH AD\npile: 8S 9H\nturn: Ann"
    page = Page(sw.Table(ending, seed=1, simple=True))
    assert "Hint" in page.labels
    page.press("9D")
    assert [each["label"] for each in in_the_dock(page.scene)] == ["Skip to the end", "Back", "New deal"]
    page.press("Skip to the end")
    assert len(in_the_dock(page.scene)) == 4
    page.press("Back")
    assert "Hint" in page.labels


@pytest.mark.parametrize("cell", ["hund quiz", "puzzle"])
def test_the_seed_is_under_more_and_in_the_cells_text(cell):
    widget = FOR_LEARNERS[cell]()
    assert [(menu["label"], menu["note"]) for menu in widget._scene["menus"]] == [("More", "seed 1")]
    assert "seed 1" in repr(widget)


@pytest.mark.parametrize(("game", "rules"), [*EVERY_GAME, ("hund", {"match": "either"})])
def test_a_table_refuses_in_one_sentence_and_why_has_the_rest_of_the_engines_reason(game, rules):
    refused = 0
    for seed in range(4):
        page = Page(table := sw.Table(game, players=3, seed=seed, rules=rules, practice=True))
        for _ in range(15):
            page.wait()
            if table.position.outcome:
                break
            for control in (each for each in page.controls if "why" in each):
                first, rest = control["why"], control["explanation"]
                assert is_one_short_sentence(first), first
                assert table.position.why_not(control["move"]) in (rest, f"{first} {rest}")
                page.press(control["move"])  # the page answers by itself, and Python would say the same
                assert (page.status, page.scene["explanation"]) == (first, rest)
                refused += 1
            page.press(page.legal[0])
    assert refused > 20


def test_a_question_that_interrupts_takes_away_the_last_explanation():
    page = Page(sw.Quiz(HOMEWORK))
    while not page.widget._activity.question.solved:
        page.press(next(move for move in ("7C", "KC", "Check") if not page.find(move).get("pressed")))
    assert page.scene["explanation"]
    page.press("Start again")
    assert "explanation" not in page.scene


@given(st.lists(st.text("ab ", min_size=1, max_size=70).map(lambda text: f"A{text}z."), min_size=1))
def test_fitting_a_status_loses_nothing_and_cuts_between_sentences(sentences):
    remark = fitted(" ".join(sentences))
    assert str(remark) == " ".join(sentences)
    assert remark.text.endswith("z.") and len(remark.text) <= LONGEST_STATUS
