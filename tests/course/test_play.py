"""Play, What if, the analysis board and My games, from the home page."""

import json
from datetime import datetime

from playwright.sync_api import expect

from tests.helpers.browser_learner import table_on_show, with_storage
from tests.helpers.browser_steps import button, press
from tests.helpers.languages import labels_for
from tests.helpers.layout_sweep import Sweep
from tests.helpers.samples import FIXTURES
from tools.harness import axe, play_hand

GAMES = json.loads((FIXTURES / "games-1.json").read_text(encoding="utf-8"))
PHONE = {"width": 390, "height": 664}


def stored(games):
    return {
        f"sampan:of:first:game:{number:09}:{game['id']}": json.dumps({"v": 1, "is": game})
        for number, game in enumerate(reversed(games))
    }


def game_keys(page):
    return sorted(key for key in page.evaluate("Object.keys(localStorage)") if ":game:" in key)


def from_home(page, site, link):
    page.goto(site.url("index.html"))
    page.get_by_role("link", name=link, exact=True).click()
    return table_on_show(page)


def test_a_game_is_set_up_on_one_screen_remembered_and_listed(site):
    page = site.open("index.html", **PHONE).page
    expect(table_on_show(page)).to_contain_text("Hund")
    page.goto("about:blank")
    table = from_home(page, site, "Play")
    assert axe(table) == []
    press(table, "Hund", "House rules and more")
    table.get_by_label("Pack").select_option(label="Practice (short)")
    table.get_by_label("Cy").select_option(label="Easy bot")
    press(table, "Deal")
    play_hand(table)
    press(table, "Game", "New game")

    table = from_home(page, site, "Play")
    expect(table.get_by_label("Cy")).to_have_value("random")
    press(table, "Deal")
    expect(table).to_contain_text("practice pack")
    expect(table).to_have_attribute("data-over", "false")

    table = from_home(page, site, "My games")
    expect(button(table, "Review")).to_have_count(1)
    page.get_by_role("button", name="Me", exact=True).click()
    page.get_by_role("textbox").first.fill("Leo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Leo").first).to_be_visible()
    expect(table_on_show(page)).to_contain_text("No games yet")


def test_home_leads_to_the_puzzle_of_the_day_in_the_learners_game_and_continue_stays(site):
    page = site.tab().page
    page.clock.set_fixed_time(datetime(2030, 1, 2, 12))
    page.goto(site.url("04-hund.html"))
    table = from_home(page, site, "Puzzle of the day")
    expect(table).to_contain_text("2030-01-02")
    assert page.url.endswith("#hund-puzzles")
    from_home(page, site, "Analysis board")
    page.goto(site.url("index.html"))
    expect(page.get_by_role("link").filter(has_text="Continue")).to_contain_text("Hund")


def test_a_mistake_that_is_put_right_stays_so(site):
    table = table_on_show(page := with_storage(site, stored(GAMES), "my-games.html"))
    expect(table).to_contain_text("1 mistake to put right")
    press(table, "My mistakes")
    table.locator('[data-move="JD"]').click()
    expect(table).to_contain_text("That one is put right")
    page.reload()
    expect(table_on_show(page)).to_contain_text("Every mistake is put right")
    assert len(game_keys(page)) == 2


def test_the_latest_fifty_are_kept_and_a_full_store_drops_old_games_for_a_tick(site):
    many = stored([GAMES[1] | {"id": f"g{number}"} for number in range(50)])
    table = table_on_show(page := with_storage(site, many, "04-hund.html#play-a-hand"))
    play_hand(table)
    assert game_keys(page)[:-1] == sorted(many)[1:]
    page.evaluate("""() => {
      for (let size = 2 ** 22, number = 0; size >= 1; )
        try { localStorage.setItem(`filler${number++}`, "x".repeat(size)); } catch { size /= 2; }
    }""")
    page.evaluate("location.hash = 'hund'")
    table_on_show(page).locator('[data-move="8S"]').click()
    expect(page.locator(".course-count")).to_have_text("1/10")
    page.reload()
    expect(page.locator(".course-count")).to_have_text("1/10")
    left = game_keys(page)
    assert 40 < len(left) < 50
    assert left[:-1] == sorted(many)[-len(left) + 1 :]


def test_no_game_is_dropped_for_what_would_not_fit_anyway(site):
    page = with_storage(site, stored(GAMES), "teachers-desk.html#your-set")
    table, before = table_on_show(page), game_keys(page)
    page.evaluate("""() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        setItem.call(this, key, key.includes("shelf:") ? "x".repeat(2 ** 23) : text);
      };
    }""")
    press(table, "Add a question")
    expect(table.get_by_role("status")).to_have_attribute("data-tone", "bad")
    assert game_keys(page) == before != []


def opened(site, language, name, slug=None):
    sweep = Sweep(site, name, language)
    sweep.go_to(next(step for step in sweep.steps if slug in (None, step["slug"])))
    return sweep


def walk(sweep, *screens):
    for name, *presses in screens:
        sweep.press(*presses)
        expect(sweep.table.locator("[aria-busy=true]")).to_have_count(0)
        sweep.look(name, crowded=name == "editor")
    assert not sweep.faults, "\n".join(sweep.faults)


def test_the_screens_of_play_hold_their_layout(site, language):
    sweep = opened(site, language, "play")
    sweep.press("Hund", "House rules and more")
    sweep.table.get_by_label(sweep.any_of("Seed")).fill("7")
    walk(
        sweep,
        ("more", "Compare", "Back to the cards"),
        ("dealt", "Deal"),
        ("suppose", "What if…"),
        ("card chosen", "QH"),
        ("supposed", "Bob"),
        ("played out", "Play it out"),
    )
    expect(sweep.table).to_contain_text(labels_for("hidden cards imagined", language)[-1], ignore_case=True)
    walk(
        sweep,
        ("all buttons", "More"),
        ("game menu", "Back to the real game", "Game"),
        ("open", "Open"),
    )


def test_the_screens_of_the_analysis_board_hold_their_layout_and_show_the_variations(site, language):
    sweep = opened(site, language, "analysis-board")
    walk(
        sweep,
        ("analysed",),
        ("swap", "What if…"),
        ("swapped", "KS", "AH"),
        ("variation", "Back to the real game", "KS", "Back", "JD"),
    )
    sweep.page.set_viewport_size({"width": 360, "height": 640})
    expect(sweep.table.locator('[data-state="branch"]')).to_be_in_viewport(ratio=0.9)
    walk(sweep, ("editor", "Edit position"), ("recorder", "Leave the editor", "Record a real game"))


def test_what_if_and_the_recorder_hold_their_layout_beside_a_lesson(site, language):
    sweep = opened(site, language, "06-what-if", "find-the-missing-club")
    walk(
        sweep,
        ("suppose", "What if…"),
        ("contradicted", "JC", "Bob"),
        ("supposed", "9D", "Cy"),
        ("recording", "Back to the real game", "Explore", "Go on recording"),
        ("mending", "Undo", "Undo"),
    )
    sweep.page.set_viewport_size({"width": 360, "height": 640})
    expect(button(sweep.table, sweep.any_of("Drop the later moves"))).to_be_in_viewport(ratio=0.95)
    expect(sweep.table.get_by_role("option", selected=True)).to_be_in_viewport(ratio=0.9)


def test_the_screens_of_my_games_hold_their_layout(site, language):
    sweep = opened(site, language, "my-games")
    sweep.page.evaluate("(storage) => Object.assign(localStorage, storage)", stored(GAMES))
    sweep.page.reload()
    sweep.go_to(sweep.step)
    walk(sweep, ("list",), ("mistake", "My mistakes"), ("put right", "JD"), ("review", "My games", "Review"))


def test_a_hand_that_is_called_twice_is_listed_once(site):
    table = table_on_show(page := site.open("02-voller-hund.html#play-a-hand").page)
    press(table, "More", "Step", "Step", "Game", "Call the hand")
    (first,) = game_keys(page)
    page.reload()
    press(table_on_show(page), "Play on", "Step", "Step", "Game", "Call the hand")
    (second,) = game_keys(page)
    assert second != first
