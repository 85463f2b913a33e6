"""What the course remembers in the browser, and what it does when it cannot."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_learner import Pupil, table_on_show, ticks, widgets_of, with_storage
from tests.helpers.samples import FIXTURES, LINKS
from tools.harness import play_hand

HUND = "04-hund.html"
STORAGE = "() => ({ ...localStorage })"
SAVED = json.loads((FIXTURES / "progress-1.json").read_text(encoding="utf-8"))


def solve(page, number=0):
    Pupil(table_on_show(page), widgets_of("04-hund")[number]).solve()


def menu(page):
    page.get_by_title("Your progress and settings").click()
    return page.get_by_role("dialog")


def bring(dialog, text):
    dialog.get_by_label("Have a code?").fill(text)
    dialog.get_by_role("button", name="Bring it in").click()


def test_home_continues_where_the_learner_left_off(site):
    page = site.open(HUND).page
    solve(page)
    page.locator('[rel="next"]').click()
    page.goto(site.url("#home"))
    expect(page.locator("[data-tile]", has_text=re.compile(r"1 of \d+ done"))).to_have_count(1)
    page.get_by_role("link", name=re.compile("^Continue")).click()
    expect(page).to_have_url(site.url(f"{HUND}#the-first-lead"))
    expect(ticks(page)).to_have_count(1)


def test_a_missed_rule_can_be_practised_from_the_home_page(site):
    page = with_storage(
        site, {key: value for key, value in SAVED["storage"].items() if ":rule:" in key}, "#home"
    )
    page.get_by_role("link", name=re.compile("Practise my weak rules.*Hund: 1 to practise")).click()
    expect(page).to_have_url(site.url(f"{HUND}#quiz"))
    expect(table_on_show(page)).to_contain_text("question 1 of 1")


def test_an_edited_exercise_loses_its_tick(site):
    page = site.open(HUND).page
    solve(page)
    (key,) = (key[-4:] for key in page.evaluate(STORAGE) if ":done:" in key)
    html = (site.folder / HUND).read_text(encoding="utf-8").replace(f'"{key}"', '"ZZZZ"')
    page.route(f"**/{HUND}", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.reload()
    expect(table_on_show(page)).to_have_attribute("data-solved", "false")
    expect(ticks(page)).to_have_count(0)


def test_progress_of_version_1_opens_whole(site):
    page = with_storage(site, SAVED["storage"], f"{HUND}#play-a-hand")
    expect(table_on_show(page).locator(".sampan-pile [data-card]").last).to_have_attribute(
        "data-card", SAVED["top"]
    )
    expect(ticks(page)).to_have_count(1)
    expect(menu(page).get_by_label("Your code")).to_have_value(SAVED["code"])
    expect(page.locator(".course-notice")).to_be_empty()


@pytest.mark.parametrize("name", ["SecurityError", "QuotaExceededError"])
def test_a_lesson_goes_on_when_nothing_can_be_saved(site, name):
    page = site.tab().page
    page.add_init_script(f"Storage.prototype.setItem = () => {{ throw new DOMException('', '{name}') }}")
    page.goto(site.url(HUND))
    solve(page)
    expect(ticks(page)).to_have_count(1)
    expect(page.locator(".course-notice")).to_contain_text("You can still do the lesson")


@pytest.mark.parametrize("value", ['{"v":1,"is', '{"v":2,"is":{}}', '{"v":1,"is":{"version":99}}'])
def test_what_cannot_be_read_is_not_written_over_unasked(site, value):
    storage = {key: value for key in SAVED["storage"] if ":kept:" in key}
    page = with_storage(site, storage, f"{HUND}#the-first-lead")
    solve(page, 1)
    assert storage.items() <= page.evaluate(STORAGE).items()
    page.get_by_role("button", name="Replace it with today’s").click()
    page.reload()
    expect(table_on_show(page)).to_have_attribute("data-solved", "true")


def test_two_tabs_do_not_undo_each_other(site):
    first = site.open(HUND).page
    table_on_show(first)
    with first.expect_popup() as popup:
        first.evaluate("open(location.href.replace(/#.*/, '#the-first-lead'), '', 'noopener')")
    solve(popup.value, 1)
    solve(first)
    for page in (first, popup.value):
        expect(ticks(page)).to_have_count(2)
        page.reload()
        expect(ticks(page)).to_have_count(2)


def test_a_code_or_a_link_carries_progress_and_a_slip_is_caught(site):
    code = SAVED["code"]
    page = site.open(HUND).page
    dialog = menu(page)
    for text, cause in [
        ("hello", "no code"),
        (code[:-2], "slip"),
        (code.replace("SP1", "SP2"), "later version"),
    ]:
        bring(dialog, text)
        expect(dialog).to_contain_text(cause)
    expect(ticks(page)).to_have_count(0)
    bring(dialog, f"> Here is mine:\u00a0{code.lower().replace('-', ' – ')}.")
    expect(ticks(page)).to_have_count(1)

    page = site.open(f"{HUND}#progress={code}").page
    expect(ticks(page)).to_have_count(0)
    page.get_by_role("button", name="Yes, they are mine").click()
    expect(ticks(page)).to_have_count(1)


def test_learners_take_turns_and_erase_only_their_own(site):
    page = with_storage(site, SAVED["storage"], f"{HUND}#hund")
    menu(page).get_by_label("Somebody else").fill("<b>Di</b>")
    with page.expect_navigation(wait_until="load", url=re.compile("#")):
        page.keyboard.press("Enter")
    expect(page.get_by_title("Your progress and settings")).to_have_text("<b>Di</b>")
    expect(ticks(page)).to_have_count(0)
    solve(page)
    menu(page).get_by_role("button", name="Erase my progress").click()
    page.get_by_role("button", name="Yes, erase them").click()
    expect(page.get_by_title("Your progress and settings")).to_have_text("Me")
    expect(ticks(page)).to_have_count(1)
    assert "Di" not in str(page.evaluate(STORAGE))


def add_learner(page, name):
    menu(page).get_by_label("Somebody else").fill(name)
    with page.expect_event("load"):
        page.keyboard.press("Enter")
    expect(page.get_by_title("Your progress and settings")).to_have_text(name)


def test_a_link_stays_open_for_a_learner_who_is_added(site):
    link = LINKS[-1]
    page = site.open(f"open.html#{link.partition('#')[2]}").page
    sent = table_on_show(page).inner_text()
    add_learner(page, "Di")
    expect(table_on_show(page)).to_have_text(sent, use_inner_text=True)
    assert page.url.endswith(link.partition("#")[2])

    page = site.open(f"{HUND}#progress={SAVED['code']}").page
    page.get_by_role("button", name="No", exact=True).click()
    add_learner(page, "Di")
    page.get_by_role("button", name="Yes, they are mine").click()
    expect(ticks(page)).to_have_count(1)


def test_the_very_first_hand_begins_no_lesson(site):
    page = site.open().page
    play_hand(table_on_show(page))
    page.locator('[rel="next"]').click()
    expect(page.locator("[data-tile]").first).to_be_visible()
    expect(page.locator(".course-resume a")).to_have_count(0)
    expect(page.locator("[data-tile]", has_text=re.compile(r"\b[1-9]\d* of \d+ done"))).to_have_count(0)
