"""Every activity can be kept as plain data and restored exactly. What comes back is not trusted."""

import json
import re
from copy import deepcopy
from random import Random
from types import SimpleNamespace

import pytest

import sampan_widget as sw
from sampan_widget.activities.keeping.reading import KeptError
from sampan_widget.activities.table import session
from sampan_widget.activities.table.parts.advice import Advice
from sampan_widget.engine import dealing
from tests.helpers.cells import CELLS
from tests.helpers.driver import Page
from tests.helpers.samples import EXERCISE, FIXTURES, HUND, WALKTHROUGH

KEPT = sorted(FIXTURES.glob("kept-1*.json"))
GAMES = (FIXTURES / "games-1.json").read_text(encoding="utf-8")


pytestmark = pytest.mark.usefixtures("quick_thinking")


@pytest.fixture
def chance(monkeypatch):
    """Set `chance.seed` to choose what the next fresh deal gets."""
    source = SimpleNamespace(seed=1, randrange=lambda *_: source.seed)
    monkeypatch.setattr(dealing, "SystemRandom", lambda: source)
    monkeypatch.setattr(session, "_SLICE", 0)  # or twins that skip to the end would go at their own speeds
    return source


def kept(page):
    return json.loads(json.dumps(page.widget._activity.keep()))


def restored(cell, data):
    page = Page(CELLS[cell]())
    page.widget._runner.restore(data)
    return page


def seen(page):
    """The scene and the whole log, without the counters. Thinking is done again, so it is let finish."""
    activity = page.widget._activity
    if isinstance(page.widget, sw.Table):
        advice = next(part for part in activity._parts if isinstance(part, Advice))
        while advice._unfinished():
            advice.think()
    while (scene := activity.draw()).get("timer", {}).get("intent") == {"type": "compare_more"}:
        page.send("compare_more")
    scene = json.loads(re.sub(r'"game": \d+', '"game": 0', json.dumps(scene)))
    if "log" in scene:
        page.send("lines")
        scene["log"] |= {"edition": None, "lines": page.replies[-1]["lines"]}
    return scene


def wander(page, rng, clicks):
    if "list_games" in page.scene:
        page.send("list_games", value=GAMES)
    for _ in range(clicks):
        page.deliver(page.random_intent(rng, [HUND, WALKTHROUGH]))


def cover(page):
    """What is not kept, because it belongs to those who are at the screen now."""
    with page.widget._runner.changing() as table:
        table.sessions.cover_after_a_break()
        table.session.secrecy.cover()
    page.send("disagree")
    if page.widget._activity.session.secrecy.shares_screen:
        page.send("close_what_if")


def walk_as_twins(cell, one, rng, chance, clicks=60):
    """The twin gets the same clicks, and now and then is replaced by what it kept."""
    twin = restored(cell, kept(one)) if one.scenes[1:] else Page(CELLS[cell]())
    for click in range(clicks):
        intent, chance.seed = one.random_intent(rng, [HUND, WALKTHROUGH]), rng.randrange(1, 999)
        if intent["type"] != "think":
            one.deliver(intent)
            twin.deliver(
                intent | {"game": twin.widget._activity.sessions.number} if "game" in intent else intent
            )
        if rng.random() < 0.15:
            twin = restored(cell, kept(twin))
            if isinstance(one.widget, sw.Table):
                cover(one)
        assert seen(twin) == seen(one), (click, intent)
        assert "went wrong" not in one.status + twin.status


@pytest.mark.parametrize("cell", [cell for cell in CELLS if cell != "my_games"])  # the browser has its list
def test_a_restored_activity_shows_the_same_and_goes_on_the_same(cell, chance):
    for seed in range(5 if isinstance(CELLS[cell](), sw.Table) and cell != "real" else 1):
        walk_as_twins(cell, Page(CELLS[cell]()), Random(f"{cell} {seed}"), chance)


def play_out_a_what_if(page, rng):
    for _ in range(rng.randrange(1, 5)):
        page.widget.step()
    page.press("What if…")
    for _ in range(200):
        if not (picks := [each for each in page.controls if each.get("intent", {}).get("type") == "pick"]):
            break
        page.deliver(rng.choice(picks)["intent"])
    page.send("play_out")
    assert page.widget._activity.sessions.real


def mend_a_record(page, rng):
    page.press("Go on recording")
    page.send("go", node=rng.randrange(1, 6))
    assert page.scene["log"]["mending"]


DEEP = [
    *((cell, play_out_a_what_if) for cell in ("deal", "board", "real", "position")),
    ("real", mend_a_record),
]


@pytest.mark.parametrize(("cell", "lead_in"), DEEP)
def test_so_does_one_that_starts_where_few_walks_come(cell, lead_in, chance):
    for seed in range(3):
        lead_in(page := Page(CELLS[cell]()), rng := Random(f"{cell} {seed}"))
        walk_as_twins(cell, page, rng, chance, clicks=30)


def test_a_what_if_still_knows_what_was_seen_before_it():
    for seed in range(8):
        play_out_a_what_if(page := Page(CELLS["deal"]()), Random(seed))
        assert restored("deal", kept(page)).widget.position.view(0) == page.widget.position.view(0)


def test_the_list_of_games_stays_when_the_page_brings_back_what_was_kept():
    page = Page(CELLS["my_games"]())
    page.send("list_games", value=GAMES)
    listed = page.notes
    page.press("Review")
    page.widget._runner.restore(kept(page))
    assert page.notes == listed and len(listed) == 3


def test_a_shared_screen_comes_back_covered():
    page = Page(sw.Table(HUND, humans=[0, 1]))
    page.press("I am Ann: show my cards")
    assert page.faces() == ["Ann"]
    page.widget._runner.restore(kept(page))
    assert page.faces() == []


@pytest.mark.parametrize("cell", CELLS)
def test_drawing_and_keeping_change_nothing(cell):
    page, rng = Page(CELLS[cell]()), Random(cell)
    for _ in range(25):
        wander(page, rng, 1)
        activity = page.widget._activity
        before = kept(page), activity.draw(), activity.situation()
        assert (kept(page), activity.draw(), activity.situation()) == before


@pytest.mark.parametrize("cell", CELLS)
def test_the_changes_in_the_scenes_add_up_to_what_is_kept(cell):
    page, copy = Page(CELLS[cell]()), {}
    wander(page, Random(cell), 40)
    for change in (change for scene in page.scenes for change in scene["kept"]):
        *path, key = change["at"]
        holder = copy
        for step in path:
            holder = holder[step]
        if "set" in change or "add" in change:
            holder[key] = change["set"] if "set" in change else holder[key] + change["add"]
        else:
            del holder[key]
    page.send("recall")
    assert copy == kept(page) == page.replies[-1]["kept"]


def test_a_position_from_a_cell_is_kept_by_its_look_and_a_pasted_one_whole():
    other = HUND.replace("10C", "KS")
    page = Page(sw.Table(HUND, seed=1))
    assert kept(page) == kept(Page(sw.Table(other, seed=1)))
    assert "AD" not in json.dumps(kept(page))
    with pytest.raises(KeptError, match="other cards"):
        sw.Table(HUND.replace("7H", "AH"))._runner.restore(kept(page))
    pasted = Page(sw.Table("hund", seed=1))
    pasted.open_text(other)
    elsewhere = sw.Table("sampan")
    elsewhere._runner.restore(kept(pasted))
    assert elsewhere.position == sw.Position.parse(other)


def test_moves_that_do_not_fit_the_hidden_cards_are_refused_without_naming_them():
    table, other = sw.Table(HUND), sw.Table(HUND.replace("8H", "KS"))
    for move in ("KC", "7H", "8H"):
        table.play(move)
    with pytest.raises(KeptError, match=r"^This was kept at a table with other cards\. Open it where"):
        other._runner.restore(table._activity.keep())
    assert other.game.moves == ()


def test_an_edited_exercise_does_not_take_the_tick_of_the_old_one():
    page = Page(sw.Exercise(EXERCISE, "who", after="7H"))
    page.press("Ann")
    assert restored("who", kept(page)).widget.solved
    for changed in (
        sw.Exercise(EXERCISE, "who", "9H"),
        sw.Exercise(EXERCISE.replace("AD", "KD"), "who", "7H"),
    ):
        with pytest.raises(KeptError):
            changed._runner.restore(kept(page))


def test_a_later_version_is_refused_by_name():
    with pytest.raises(KeptError, match="later version"):
        restored("deal", kept(Page(CELLS["deal"]())) | {"kept": 2})


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


JUNK = [
    None,
    True,
    -1,
    0,
    2,
    7,
    10**30,
    0.5,
    "",
    "x",
    "8S",
    "0>pickup",
    "- 1>8S",
    "\ud800",
    [],
    [9],
    ["x"],
    {},
]


@pytest.mark.parametrize("cell", CELLS)
def test_damaged_data_is_refused_or_gives_a_table_that_works(cell):
    rng, page, refused = Random(cell), Page(CELLS[cell]()), 0
    wander(page, rng, 40)
    if cell == "board":
        play_out_a_what_if(page := Page(CELLS[cell]()), rng)
    sound = kept(page)
    for _ in range(12 if cell in ("quiz", "puzzle", "maker") else 80):
        data, before = deepcopy(sound), page.widget._activity
        holder, key = rng.choice(list(places(data)))
        holder[key] = rng.choice(JUNK)
        try:
            page.widget._runner.restore(data)
        except KeptError:
            refused += 1
            assert page.widget._activity is before
        wander(page, rng, 2)
    assert refused
    assert not any("went wrong" in scene["status"] for scene in page.scenes)


@pytest.mark.parametrize("cell", [cell for cell in CELLS if cell != "real"])  # which has its own fixture
def test_what_version_1_kept_opens(cell):
    files = (json.loads(file.read_text(encoding="utf-8")) for file in KEPT)
    case = next(cases[cell] for cases in files if cell in cases)
    page = restored(cell, case["kept"])
    scene = page.widget._activity.draw()
    assert [scene["pile"], [seat["count"] for seat in scene["seats"]]] == case["felt"]
    assert holds(kept(page), case["kept"])


def holds(now, then):
    """Whether nothing has been lost. A later version may keep more."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then
