"""The site answers before Python has started, just as Python would."""

import json
import pickle
import random
import re
from collections import defaultdict
from functools import cache

import pytest
from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.activities.runner import Runner
from sampan_widget.course.paths import HOME
from sampan_widget.course.site.answers import FIRST_TABLES, stored_answers
from sampan_widget.course.site.bridge import Bridge
from sampan_widget.course.site.likely_taps import likely_taps
from sampan_widget.words.browser import PAGE_WORDS
from tests.helpers.browser_learner import (
    Pupil,
    click,
    outrun_the_stored_answers,
    steps_of,
    table_on_show,
    ticks,
    waking_table,
    widgets_of,
)
from tests.helpers.learner import press, right_answer, wrong_answers
from tests.helpers.samples import HUND
from tools import ROOT

GAMES = ["01-sampan", "02-voller-hund", "03-goock", "04-hund"]
# The page's own code gives each stored state, and each answer there. A number stands for what is shown.
EVERY_STATE = """async (sources) => {
  const { StoredAnswers } = await import(`${sources}site/stored_answers.js`);
  const { KeptCopy } = await import(`${sources}storage/kept.js`);
  const data = (id) => JSON.parse(document.getElementById(id).textContent);
  const [found, numbers] = [[], new Map()];
  for (const [table, first] of Object.entries(data("sampan-tables").scenes)) {
    const { intents, states } = data(`sampan-answers-${table}`);
    const copy = new KeptCopy();
    copy.update(first);
    const stored = new StoredAnswers(table, first, copy.data);
    let scene = first;
    const ask = (intent) => stored.answer({ ...intent, stamp: scene.stamp, id: "a" }, scene);
    const tap = (intent) => copy.update((scene = ask(intent)));
    const resume = () => ({ type: "resume", value: JSON.stringify(copy.data) });
    const number = () => {
      const text = JSON.stringify([{ ...scene, serial: 0, stamp: 0, life: 0, kept: 0 }, copy.data]);
      return numbers.set(text, numbers.get(text) ?? numbers.size).get(text);
    };
    const paths = [[resume()]];
    states.forEach(([, , edges], state) => {
      const answers = edges.map(([intent, to]) => {
        paths[to] ??= [...paths[state], intents[intent]];
        paths[state].forEach(tap);
        const { stamp } = scene;
        tap(intents[intent]);
        return [intents[intent], to, scene.stamp - stamp, number()];
      });
      paths[state].forEach(tap);
      const kept = structuredClone(copy.data);
      const after = { intents: stored.intents, kept, serial: 1, stamp: 0, life: 0 };
      const lines = scene.log && ask({ type: "lines" }).lines;
      tap(resume());
      found.push({ table, state, after, answers, lines, resumed: number() });
    });
  }
  return `[${JSON.stringify(found)}, [${[...numbers.keys()]}]]`;
}"""
NOTE_CHANGES = """(root) => {
  window.changes = 0;
  new MutationObserver((records) => { window.changes += records.length; })
    .observe(root.querySelector(".sampan-frame"), { subtree: true, childList: true, characterData: true });
}"""


def shown(scene, *, edition=True):
    """A scene without its numbering."""
    scene = {key: scene[key] for key in scene.keys() - {"serial", "stamp", "life", "answered", "kept"}}
    if edition or "log" not in scene:
        return scene
    # A resume counts the table's games afresh. That count is in the log's edition and a comment's intent.
    menus = re.sub(r'"game": \d+', "", json.dumps(scene.get("menus"), sort_keys=True))
    return scene | {"log": scene["log"] | {"edition": ""}, "menus": menus}


class Worker:
    """A new worker, which takes a table over where `after` says."""

    def __init__(self, packed, table, after=None):
        self._posts, self._address, self.stamp = [], {"table": table, "after": after}, 0
        self._bridge = Bridge(packed, self._posts.append)

    def ask(self, intent):
        self._bridge.receive(json.dumps(self._address | {"message": intent | {"stamp": self.stamp}}))
        answer = json.loads(self._posts.pop())["value"]
        assert self._posts == []
        self.stamp = answer.get("stamp", self.stamp)
        return answer


def check_answers(packed, states, contents):
    # A worker that an answer has brought to a state goes on from there, which saves a replay.
    arrived = defaultdict(list)
    for state in states:
        table, after = state["table"], state["after"]
        for place, (intent, to, restamped, number) in enumerate(state["answers"]):
            # But each state is also taken over once.
            ready = place and arrived[table, state["state"]]
            worker = ready.pop() if ready else Worker(packed, table, after)
            where, stamp = (table, after["intents"], intent), worker.stamp
            scene, (stored, kept) = worker.ask(intent), contents[number]
            assert (shown(stored), kept) == (shown(scene), worker.ask({"type": "recall"})["kept"]), where
            # A new life would mean that the replay had missed, and the page would draw its log afresh.
            assert (scene["stamp"] - stamp, scene["life"]) == (restamped, 0), where
            arrived[table, to].append(worker)


def check_reloads(packed, states, contents):
    @cache
    def resumed(table, number):
        stored, kept = contents[number]
        worker = Worker(packed, table)
        scene = worker.ask({"type": "resume", "value": json.dumps(kept)})
        return scene, worker.ask({"type": "lines"})["lines"] if "log" in stored else None

    for state in states:
        where = state["table"], state["after"]["intents"]
        stored, kept = contents[state["resumed"]]
        scene, lines = resumed(state["table"], state["resumed"])
        assert kept == state["after"]["kept"], where
        assert shown(stored, edition=False) == shown(scene, edition=False), where
        assert state.get("lines") == lines, where


def test_each_stored_answer_is_the_one_that_python_gives(site):
    page = site.tab().page
    frontend, sources = ROOT / "sampan_widget/frontend", site.url("sources/")
    page.route(
        f"{sources}**", lambda route: route.fulfill(path=frontend / route.request.url.removeprefix(sources))
    )
    checked = 0
    # In the other languages, one lesson: the same code stores their answers.
    for file in site.folder.glob("python-*/*.tables.bin"):
        if len(file.suffixes) > 2 and not file.name.startswith("04-hund"):
            continue
        lesson = file.name.removesuffix(".tables.bin")
        print(lesson)  # shown with a failure
        code = lesson.partition(".")[2] or "en"
        page.goto(site.url(f"{'index' if lesson == HOME else lesson}.html?language={code}"))
        states, contents = json.loads(page.evaluate(EVERY_STATE, sources))
        check_answers(file.read_bytes(), states, contents)
        check_reloads(file.read_bytes(), states, contents)
        checked += sum(len(state["answers"]) for state in states)
    assert checked > 5000


def without_python(site, lesson, **screen):
    site.python_may_load.clear()
    return site.open(lesson, **screen).page


@pytest.mark.parametrize("lesson", GAMES)
def test_with_python_held_back_the_first_three_steps_can_be_done_with_mistakes(site, lesson):
    page = without_python(site, f"{lesson}.html", width=390, height=664)
    for done, twin in enumerate(widgets_of(lesson)[:FIRST_TABLES], 1):
        pupil = Pupil(waking_table(page), twin)
        for wrong in wrong_answers(twin):
            pupil.press(*wrong)
        pupil.press("Hint")
        pupil.solve()
        expect(ticks(page)).to_have_count(done)
        expect(page.get_by_role("progressbar")).to_have_count(0)
        page.locator('[rel="next"]:visible').click()
    assert not any(name.startswith("python-") for name, _ in site.sent)


def test_a_reload_keeps_the_work_and_python_then_takes_over_unnoticed(site):
    page = without_python(site, "04-hund.html")
    twin = widgets_of("04-hund")[0]
    Pupil(waking_table(page), twin).slip()
    page.reload()
    table = waking_table(page)
    expect(table.get_by_role("status")).to_contain_text(twin._scene["status"])
    Pupil(table, twin).press("Hint")
    serial = int(table.get_attribute("data-serial"))
    table.evaluate(NOTE_CHANGES)
    with page.context.expect_event("response", lambda answer: answer.request.post_data):
        site.python_may_load.set()
    table_on_show(page)
    assert page.evaluate("changes") == 0
    Pupil(table, twin).press(*right_answer(twin._activity.question))
    expect(table).to_have_attribute("data-serial", str(serial + 1))
    expect(ticks(page)).to_have_count(1)
    page.reload()
    expect(table_on_show(page).get_by_role("status")).to_contain_text(twin._scene["status"])


def test_taps_beyond_what_is_stored_wait_for_python_and_none_is_lost_or_doubled(site):
    twin = next(each for each in widgets_of("04-hund") if isinstance(each, sw.Walkthrough))
    page = without_python(site, "04-hund.html")
    slug = next(step["slug"] for step in steps_of(page) if step["kind"] == "Walkthrough")
    page.goto(site.url(f"04-hund.html#{slug}"))
    table = waking_table(page)
    outrun_the_stored_answers(table, twin)
    assert twin._activity.replay.number > 2
    expect(table).to_contain_text(PAGE_WORDS["tap_kept"])
    press(twin, "Back")
    click(table, "Back")
    site.python_may_load.set()
    expect(table).to_have_attribute("data-serial", str(twin._scene["serial"]))
    expect(table_on_show(page).get_by_role("status")).to_contain_text(twin._scene["status"])


def noisy_coin(view, rng):
    print("Heads or tails?")
    return random.SystemRandom().choice(view.legal_moves())


def test_a_fresh_shuffle_is_not_stored_and_what_a_bot_prints_is_not_shown(capsys):
    activity = sw.Table("hund", seed=1, bots=noisy_coin, simple=True)._activity
    offered = {intent["type"] for intent, _ in likely_taps(activity.draw())}
    stored = {intent["type"] for intent in stored_answers(pickle.dumps(activity), 0)["intents"]}
    assert "new_deal" in offered - stored
    assert offered & stored
    assert capsys.readouterr().out == ""


def test_where_a_replay_leads_elsewhere_the_game_on_the_page_is_the_one_that_goes_on():
    table = sw.Table(HUND)
    runner = Runner(pickle.loads(pickle.dumps(table._activity)), lambda: None, lambda _: None)
    table.play(table.position.legal_moves()[0])
    kept = json.loads(json.dumps(table._activity.keep()))
    runner.take_over(intents=[{"type": "move", "move": "2C"}], kept=kept, serial=7, stamp=3, life=0)
    runner.receive({"type": "hello", "serial": 0})
    assert (runner.scene["serial"], runner.scene["pile"]) == (8, table._scene["pile"])
