"""A handout is one file that needs nothing else, with the engine's answers on a sheet of their own."""

import re
from html import unescape
from urllib.parse import unquote

import pytest

import sampan_widget as sw
from sampan_widget.teaching.questions.bank import topics_of
from sampan_widget.teaching.questions.who import Who
from sampan_widget.teaching.questions.worksheet import worksheet
from sampan_widget.words.cards import move_text
from tests.helpers.samples import EVERY_GAME, EXERCISE


def sheets(handout, tmp_path):
    handout.save(tmp_path / "handout.html")
    return re.findall("(?s)<section>(.*?)</section>", (tmp_path / "handout.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("game", "rules"), EVERY_GAME)
def test_the_key_has_the_engines_answer_to_each_question(game, rules, tmp_path):
    handout = sw.handout(game, seed=1, rules=rules)
    _, worksheet, key = sheets(handout, tmp_path)
    answers = re.findall(r"<b>\d+\. (.*?)\.</b>", key)
    assert worksheet.count("<img") == len(answers) >= 6
    assert "Legal moves" not in worksheet
    for question, answer in zip(handout._questions, answers, strict=True):
        position = question.start
        if isinstance(question, Who):
            position = position.play(*question.after) if question.after else position
            assert answer.startswith("Nobody" if position.outcome else position.players[position.to_act])
        else:
            assert re.split(", | or ", answer.lower()) == [
                move_text(m).lower() for m in position.legal_moves()
            ]


def test_the_download_is_the_saved_file_and_fetches_nothing(tmp_path):
    handout = sw.handout("hund", 2, seed=1)
    handout.save(tmp_path / "hund.html")
    saved = (tmp_path / "hund.html").read_text(encoding="utf-8")
    assert (
        unquote(re.search('href="data:text/html;charset=utf-8,([^"]*)"', handout._repr_html_())[1]) == saved
    )
    assert set(re.findall(r'(?:src|href)="(\w+):', saved)) == {"data"}


def test_a_seed_gives_the_same_sheet():
    first, again, other = (sw.handout("goock", 3, seed=seed)._repr_html_() for seed in (1, 1, 2))
    assert first == again != other


def test_your_own_positions_and_names_stay_text(tmp_path):
    handout = sw.handout("hund", [EXERCISE.replace("Bob", "<i onclick=x>")])
    _, worksheet, key = sheets(handout, tmp_path)
    assert "<i onclick" not in worksheet
    assert "<i onclick=x>" in unescape(worksheet)
    assert "1. 7♥ or 9♥." in key


def test_the_rule_card_follows_the_house_rules_and_the_pack(tmp_path):
    (usual,) = sheets(sw.handout("hund", 0), tmp_path)
    (changed,) = sheets(sw.handout("hund", 0, rules={"match_earns_lead": False}, pack="german"), tmp_path)
    assert "Then lead" in usual
    assert "Then lead" not in changed
    assert "The Hund is the eight of leaves" in changed


@pytest.mark.parametrize(
    ("positions", "message"),
    [(-1, "from 0 to"), ("six", "from 0 to"), ([EXERCISE], "Position 1 has another game")],
)
def test_a_worksheet_that_cannot_be_made_is_refused(positions, message):
    with pytest.raises(ValueError, match=message):
        sw.handout("goock", positions)


@pytest.mark.parametrize("game", [sw.Sampan, sw.Hund])
@pytest.mark.parametrize("practice", [False, True])
def test_the_picture_of_a_pack_has_each_card_once(game, practice):
    shown = re.findall(r"\b(?:10|[2-9JQKA])[CDSH]\b", repr(sw.show_pack(game.id, practice=practice)))
    assert sorted(shown) == sorted(set(game.practice_pack if practice else game.full_pack))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_short_worksheet_still_asks_for_a_match_and_a_pickup(seed):
    questions = sw.handout("hund", 2, seed=seed)._questions
    assert {question.start.rule.name for question in questions} == {"MATCH", "PICK_UP"}


@pytest.mark.parametrize(("game", "rules"), EVERY_GAME)
def test_a_worksheet_asks_about_every_rule(game, rules):
    variant = sw.deal(game, rules=rules).variant
    assert {question.topic for question in worksheet(variant, None, 1, "french")} == set(topics_of(variant))
