"""What follows the language in questions and results, and what must not."""

import json
from gettext import NullTranslations

import pytest

import sampan_widget as sw
from sampan_widget.activities.keeping.question import keep_attempt, resume_attempt
from sampan_widget.activities.keeping.reading import Kept
from sampan_widget.teaching.questions.moves import Turn
from sampan_widget.words import language
from sampan_widget.words.language import speaking
from tests.helpers.driver import Page
from tests.helpers.pupils import CHAT, HOMEWORK


class Swapped(NullTranslations):
    def gettext(self, message):
        return message.replace("Tap", "Tippe").replace("Yes!", "Ja!").replace("Match the", "Bediene")

    def pgettext(self, context, message):
        return {",": ";", "name": "Name"}.get(message) or self.gettext(message)


@pytest.fixture(autouse=True)
def made_up_language(monkeypatch):
    monkeypatch.setitem(language._catalogues, "xx", Swapped())


def test_the_csv_follows_the_language_and_the_rows_do_not():
    text = f"{CHAT}\n" + HOMEWORK.replace("Tuesday's", "A,=1")
    english = sw.Results(text).rows
    with speaking("xx"):
        page = Page(sw.Results(text))
        page.press("Download CSV")
        assert page.widget.rows == english
    file = page.replies[-1]["text"]
    assert file.startswith("\ufeffName;right;asked;Q1 Bediene suit;")
    assert ";A,'=1 homework;" in file


@pytest.mark.parametrize(("moves", "start"), [([], "Tippe"), (["9H", "KS"], "Ja!")])
def test_a_kept_question_keeps_its_progress_but_not_another_language(moves, start):
    position = sw.Position.parse("game: hund\nAnn: 9H KS 7C\nBob: 7D 9D\nCy: 7S\npile: 8S 7H\nturn: Ann")
    question = Turn(position)
    question.move(position.hands[1][0])
    for move in moves:
        question.move(next(each for each in question.offered if each == move))
    kept = Kept(json.loads(json.dumps(keep_attempt(question))))
    resume_attempt(same := Turn(position), kept)
    with speaking("xx"):
        resume_attempt(other := Turn(position), kept)
        assert keep_attempt(other)["language"] == "xx"
    assert same.remark == question.remark
    assert other.reply.startswith(start)
    assert (other.played, other.solved, other.helped) == (question.played, question.solved, True)
