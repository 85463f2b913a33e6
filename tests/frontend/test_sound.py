"""Sounds and the voice, with stand-ins for the browser's own that note what they are asked."""

import re

import pytest
from playwright.sync_api import expect

from sampan_widget.words.cards import card_name
from tests.helpers.browser_learner import Pupil, click, table_on_show, widgets_of
from tests.helpers.browser_steps import IMPORT, settle, table_cell
from tools.harness import axe

STAND_INS = """
window.notes = [];
window.said = [];
const chain = () => new Proxy(() => {}, { get: chain, apply: chain });
window.AudioContext = class {
  currentTime = 0;
  async resume() {}
  createGain = chain;
  createOscillator = () =>
    ({ frequency: chain(), connect: chain(), start: (at) => notes.push(at), stop() {} });
};
const FAR = { name: "far", lang: "en-GB", localService: false, default: true };
let voices = [FAR, { name: "French", lang: "fr-FR", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const speech = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak(utterance) {
    said.push([utterance.voice.name, utterance.text]);
    speech.speaking = setTimeout(() => { speech.speaking = false; utterance.onend(); }, 50);
  },
  cancel() { speech.speaking = Boolean(clearTimeout(speech.speaking)); },
});
Object.defineProperty(window, "speechSynthesis", { value: speech });
window.addVoice = () => {
  voices = [...voices, { name: "near", lang: "en_US", localService: true }];
  speech.dispatchEvent(new Event("voiceschanged"));
};
"""
CARD, PICKUP, SUCCESS = [0], [0, 0.05, 0.1], [0.1, 0.2, 0.3]
"""When each note of a sound starts."""
MUST_PICK_UP = "game: goock\nAnn: 7H 10D\nBob: 8H JS\nCy: KS 7D\npile: 8S QC\nturn: Ann"


def notes(page):
    return page.evaluate("notes.splice(0)")


def heard(page, ending):
    """All that has been said since the last time, once these words have been."""
    page.wait_for_function("(words) => said.some(([, text]) => text.includes(words))", arg=ending)
    said = page.evaluate("said.splice(0)")
    assert {voice for voice, _ in said} == {"near"}
    text = " ".join(text for _, text in said)
    assert not re.search("[♣♦♠♥]", text)
    return text


def switch(where, name):
    return where.get_by_role("button", name=name, exact=True)


@pytest.fixture
def lesson(site):
    page = site.tab(width=360, height=640).page
    page.add_init_script(STAND_INS)
    page.goto(site.url("01-sampan.html"))
    return page


def test_the_course_has_sounds_until_they_are_turned_off(lesson):
    first, second, *_ = widgets_of("01-sampan")
    pupil = Pupil(table_on_show(lesson), first)
    pupil.slip()
    assert notes(lesson) == []
    pupil.solve()
    assert notes(lesson) == CARD + SUCCESS
    lesson.locator(".course-top [title*=settings]").click()
    switch(lesson, "Sounds").click()
    expect(switch(lesson, "Sounds")).to_have_attribute("aria-pressed", "false")
    lesson.reload()
    table_on_show(lesson)
    lesson.locator('[rel="next"]:visible').click()
    Pupil(table_on_show(lesson), second).solve()
    assert (notes(lesson), lesson.evaluate("said")) == ([], [])


def test_the_step_and_the_status_are_read_only_by_a_voice_on_the_device(lesson):
    twin, bar = widgets_of("01-sampan")[0], lesson.locator(".course-top")
    table, height = table_on_show(lesson), bar.bounding_box()["height"]
    expect(switch(bar, "Read aloud")).to_have_count(0)
    lesson.evaluate("addVoice()")
    switch(bar, "Read aloud").click()
    assert bar.bounding_box()["height"] == height
    assert bar.evaluate("(bar) => bar.scrollWidth") == 360
    assert axe(bar) == []
    heading = lesson.locator(".course-text:visible :is(h1, h2, h3)").first.inner_text()
    text = heard(lesson, twin._scene["question"][-12:])
    assert text.startswith(heading)
    assert "Read more" not in text
    position = twin._activity.question.position
    wrong = next(card for card in position.hands[0] if position.why_not(card))
    Pupil(table, twin).press(wrong)
    assert heading not in heard(lesson, card_name(wrong))

    lesson.reload()
    table_on_show(lesson)
    assert lesson.evaluate("said") == []
    lesson.evaluate("addVoice()")
    assert heard(lesson, card_name(wrong)).startswith(heading)
    lesson.locator('[rel="next"]:visible').click()
    heard(lesson, lesson.locator(".course-text:visible :is(h1, h2, h3)").first.inner_text())
    switch(bar, "Read aloud").click()
    assert not lesson.evaluate("speechSynthesis.speaking")


def test_a_notebook_is_silent_until_asked_and_then_only_the_tapped_table_is_heard(tiny):
    cells = [
        f"sw.Exercise({MUST_PICK_UP!r}, ask='move')",
        table_cell(MUST_PICK_UP, humans=[0, 1, 2], open_hands=True),
    ]
    notebook = tiny.open([IMPORT, *cells])
    page, exercise, table = notebook.page, notebook.tables.first, notebook.tables.last
    page.add_init_script(f"{STAND_INS}; addVoice()")
    notebook.reload()
    click(exercise, "pickup")
    expect(exercise).to_have_attribute("data-solved", "true")
    assert (notes(page), page.evaluate("said")) == ([], [])
    switch(exercise, "Sounds").click()
    switch(exercise, "Read aloud").click()
    assert notes(page) == CARD
    assert len(page.evaluate("said.splice(0)")) == 1
    click(table, "pickup")
    settle(table)
    assert notes(page) == PICKUP
    heard(page, "Bob")
    switch(table, "Game").click()
    expect(switch(table, "Sounds")).to_have_attribute("aria-pressed", "true")
