"""A pupil holds up a QR code, and the teacher's camera opens it."""

from urllib.parse import quote

from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.activities.links.code import Sent, write_code
from tests.helpers.browser_learner import Pupil, steps_of, table_on_show, widgets_of
from tests.helpers.browser_steps import press, status
from tests.helpers.camera import scan
from tests.helpers.pupils import hand_in, sit
from tests.helpers.samples import HUND
from tools.harness import axe
from tools.harness.browser import PLAIN_HOST

PHONE = {"width": 360, "height": 640}
ONE_QUESTION = f"{HUND}\nask: turn"
LATE_WORD_OF_A_SAVE = """() => {
  for (const key of Object.keys(localStorage).filter((each) => each.includes(":kept:")))
    dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
}"""


def finish_the_set(site, name, **where):
    page = site.tab(**PHONE).page
    page.goto(site.url(f"open.html#{write_code(Sent('set', ONE_QUESTION))}", **where))
    table = table_on_show(page)
    Pupil(table, sw.Quiz(ONE_QUESTION)).press("7C", "KC")
    press(table, "See how you did")
    table.get_by_label("Your name").fill(name)
    press(table, "Get my code")
    return page


def names(page):
    return table_on_show(page).locator("tbody bdi")


def test_each_scan_stays_in_the_grid_until_it_is_cleared(site):
    pupil = finish_the_set(site, "Zoë 李", host=PLAIN_HOST)
    assert axe(table_on_show(pupil)) == []
    link = scan(pupil)
    desk, _, fragment = link.partition("#")
    assert (desk, fragment[:8]) == (site.url("teachers-desk.html", PLAIN_HOST), "hand-in=")

    first = site.tab(**PHONE).page
    first.goto(link)
    expect(names(first)).to_have_text(["Zoë 李"])
    expect(status(table_on_show(first))).to_contain_text("paste the set’s link")
    assert "hand-in" not in first.url

    # In another tab, which is closed before Python has answered.
    with first.expect_popup() as opened:
        first.evaluate("void open()")
    site.python_may_load.clear()
    quiz = sit(sw.Quiz(ONE_QUESTION))
    links = [f"{desk}#hand-in={quote(hand_in(quiz, f'Kim {number}'))}" for number in range(29)]
    opened.value.goto(links[0])
    # A busy page hears of these only when the last is in the address.
    opened.value.evaluate("(links) => links.forEach((link) => location.assign(link))", links[1:])
    opened.value.goto(link)
    opened.value.close()
    site.python_may_load.set()
    first.reload()
    expect(names(first)).to_have_count(30)

    press(table_on_show(first), "Clear")
    first.evaluate(LATE_WORD_OF_A_SAVE)
    press(table_on_show(first), "Yes, clear them")
    first.reload()
    expect(table_on_show(first).get_by_label("Paste the hand-in codes here")).to_be_visible()
    assert "Kim" not in first.evaluate("JSON.stringify(localStorage)")


def test_with_no_site_to_point_to_the_qr_code_holds_the_bare_code(site):
    text = scan(finish_the_set(site, "Zoë 李"))
    assert [row["name"] for row in sw.Results(text).rows] == ["Zoë 李"]
    assert text.startswith("Zoë 李 SQ1-")


def test_a_finish_screen_is_scanned_into_the_grid_even_where_nothing_can_be_stored(site):
    pupil = site.tab(**PHONE).page
    pupil.goto(site.url("04-hund.html", PLAIN_HOST))
    steps = steps_of(pupil)
    twins = dict(zip((step["slug"] for step in steps if step["kind"]), widgets_of("04-hund"), strict=True))
    slug = next(step["slug"] for step in steps if step["rules"] and step["kind"] == "Exercise")
    pupil.evaluate("(slug) => { location.hash = slug; }", slug)
    Pupil(table_on_show(pupil), twins[slug]).solve()
    pupil.evaluate(
        "(slug) => { location.hash = slug; }", next(step["slug"] for step in steps if step["finish"])
    )
    pupil.locator(".course-hand-in input").fill("Mia")
    pupil.keyboard.press("Enter")

    teacher = site.tab(**PHONE).page
    teacher.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    teacher.goto(scan(pupil))
    expect(table_on_show(teacher).locator("tbody tr")).to_have_text(["Mia✓11 step"])
    expect(teacher.locator(".course-notice")).not_to_be_empty()
