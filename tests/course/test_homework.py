"""The teacher's desk, and the whole way round from it to the pupils and back."""

from playwright.sync_api import expect

from sampan_widget.teaching.homework.question_set import QuestionSet
from tests.helpers.browser_learner import click, table_on_show
from tests.helpers.browser_steps import IMPORT, button, open_table, press, settle, status
from tests.helpers.samples import HUND
from tools.harness import axe
from tools.harness.browser import PLAIN_HOST

MAKE, ADD = "Make this a question", "Add to my set"
MUST_PICK_UP = HUND.replace("9C", "9S").replace("QS", "QC")


def on_show(tab):
    return tab.page.locator(".sampan-table:visible")


def listed(table):
    return table.locator(".sampan-note:has(button)")


def kept_set(page):
    return QuestionSet.parse(page.evaluate("JSON.parse(localStorage['sampan:shelf:set']).is.set"))


def hand_in(site, link, name, *answers):
    """Each answer is the taps on one question: a move, a name or a button."""
    pupil = site.tab(width=800, height=900)
    pupil.page.goto(link)
    table = on_show(pupil)
    expect(table).to_contain_text("Clubs were led.")
    for taps in answers:
        for tap in taps:
            click(table, tap)
            settle(table)
        table.locator(".sampan-actions [data-primary]").click()
        settle(table)
    table.get_by_label("Your name").fill(name)
    press(table, "Get my code")
    return table.locator(".sampan-code").inner_text()


def test_a_teacher_makes_a_set_three_pupils_answer_it_and_the_grid_is_right(site):
    teacher = site.tab()
    page, table = teacher.page, on_show(teacher)
    page.goto(site.url("teachers-desk.html", PLAIN_HOST))
    press(table_on_show(page), "Explore", "Edit position")
    for position, ask, words in (
        (HUND, "legal", "Clubs were led."),
        (HUND, "who", ""),
        (MUST_PICK_UP, "turn", ""),
    ):
        table.get_by_label("Paste a position").fill(position)
        press(table, "Open", MAKE)
        table.get_by_label("What to ask").select_option(ask)
        settle(table)
        table.get_by_label("Your own words").fill(words)
        press(table, ADD, "Back to the cards")
    page.locator("[rel=next]").click()
    expect(listed(table)).to_have_count(3)
    press(table, "3", "Move up", "Send")
    expect(table.get_by_role("img", name="QR code of the link")).to_be_visible()
    link = table.get_by_label("The link", exact=True).input_value()

    legal, pick_up = ["7C", "KC", "Check"], ["pickup"]
    codes = [
        hand_in(site, link, "Mia", legal, pick_up, ["Ann"]),
        hand_in(site, link, "Leo", legal, ["9D", *pick_up], ["Bob", "Ann"]),
        hand_in(site, link, "Zoë B.", ["Hint", *legal], ["9D", "7H", *pick_up], ["Ann"]),
    ]

    page.goto("about:blank")  # the next morning
    page.goto(site.url("teachers-desk.html#see-who-understood", PLAIN_HOST))
    table.get_by_label("Paste the hand-in codes here").fill(
        "".join(f"[18:02] Mum: {code}\n" for code in codes)
    )
    press(table, "Add")
    expect(table.locator("tbody tr")).to_have_text(["Leo✓✗✗1/3", "Mia✓✓✓3/3", "Zoë B.?✗✓1/3"])
    expect(status(table)).to_contain_text("Teach again: No match. 2 of 3 answers missed it.")
    press(table, "Commonest mistake")
    expect(table).to_contain_text("2 of 3 pupils chose 9♦.")
    expect(table.locator('.sampan-pile [data-depth="0"]')).to_have_attribute("data-card", "9S")


def test_in_a_notebook_a_question_waits_for_the_set_and_the_set_outlives_its_kernel(tiny):
    notebook, table = open_table(tiny, HUND, {"width": 390})
    press(table, "Class", MAKE)
    expect(table.locator('[data-card="AD"]')).to_have_count(0)
    press(table, "Show the hidden cards")
    assert axe(table) == []
    press(table, ADD)
    notebook.run(["sw.SetMaker()"])
    maker = notebook.tables.nth(1)
    expect(listed(maker)).to_have_count(1)
    press(maker, "Add a question")
    assert axe(maker) == []
    made = kept_set(notebook.page)

    notebook.run(["again = sw.SetMaker(); again"])
    expect(listed(notebook.tables.nth(2))).to_have_count(2)
    assert notebook.names["again"].text == str(made)
    assert notebook.page.evaluate("Object.keys(localStorage)") == ["sampan:shelf:set"]


def test_two_tabs_keep_one_set(site):
    tab = site.open("teachers-desk.html#your-set")
    press(table_on_show(tab.page), "Add a question")
    with tab.page.expect_popup() as opened:
        tab.page.evaluate("void open(location.href)")
    other = opened.value.locator(".sampan-table:visible")
    expect(listed(other)).to_have_count(1)
    press(other, "Add a question")
    expect(listed(on_show(tab))).to_have_count(2)
    press(on_show(tab), "Add a question")
    assert len(kept_set(tab.page).entries) == 3


def test_a_browser_that_cannot_read_or_keep_the_set_says_so(tiny):
    notebook, table = open_table(tiny, HUND, open_hands=True)
    later = '{"v":1,"is":{"kept":2}}'
    notebook.page.evaluate("(text) => localStorage.setItem('sampan:shelf:set', text)", later)
    notebook.run([IMPORT, "sw.SetMaker()"])
    maker = notebook.tables.nth(1)
    expect(status(maker)).to_contain_text("cannot be read")
    assert notebook.page.evaluate("localStorage['sampan:shelf:set:unreadable']") == later

    notebook.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('blocked') } }")
    button(maker, "Add a question").click()
    expect(status(maker)).to_contain_text("cannot keep your set")
    press(table, "Class", MAKE, ADD)
    expect(status(table)).to_contain_text("cannot keep the question")
