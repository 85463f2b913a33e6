"""A link, from the teacher's screen to a pupil's."""

import re

from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_steps import button, open_table, play, press, save_or_send, settle, status
from tests.helpers.camera import scan
from tests.helpers.samples import HUND, LINKS, SITE
from tools.harness import axe

CODES = [link.partition("#")[2] for link in LINKS]


def top_card(table):
    return table.locator('.sampan-pile [data-depth="0"]')


def send_the_position(table):
    save_or_send(table)
    table.get_by_label("What", exact=True).select_option("position")
    expect(table.get_by_label("The link", exact=True)).to_have_value(re.compile("SW1-P"))


def test_the_code_is_large_and_dark_on_light_and_the_site_is_remembered(tiny):
    notebook, table = open_table(tiny, HUND, {"dark": True, "height": 720})
    send_the_position(table)
    expect(table).to_contain_text("opens only here")
    table.get_by_label("Address of your published course").fill(SITE)
    press(table, "Use it")
    table.press("Escape")
    send_the_position(table)
    code = table.get_by_role("img", name="QR code of the link")
    assert code.bounding_box()["height"] > 480
    fills = code.evaluate("(svg) => [...svg.children].map((path) => getComputedStyle(path).fill)")
    assert fills == ["rgb(255, 255, 255)", "rgb(0, 0, 0)"]
    press(table, "Copy the link")
    expect(table.get_by_role("alert")).to_contain_text("Copied")
    assert notebook.page.evaluate("navigator.clipboard.readText()").startswith(f"{SITE}open.html#SW1-P")
    assert axe(table) == []
    press(table, "Fill the screen")
    assert scan(notebook.page) == notebook.page.evaluate("navigator.clipboard.readText()")
    assert table.locator("dialog svg").bounding_box()["height"] == 720
    notebook.page.keyboard.press("Escape")
    expect(table.locator("dialog")).to_have_count(0)
    expect(button(table, "Copy the link")).to_be_visible()


def test_with_the_clipboard_shut_the_card_shows_whichever_was_to_be_copied(tiny):
    notebook, table = open_table(tiny, HUND, {"width": 360, "height": 640})
    notebook.page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    save_or_send(table)
    press(table, "Copy the text")
    box = table.get_by_label("Select this text and copy it.")
    expect(box).to_be_in_viewport()
    assert sw.Game.parse(box.input_value()) == notebook.names["table"].game
    expect(table).not_to_contain_text("Select the link")
    press(table, "Copy the link")
    expect(table.get_by_role("alert")).to_have_text("Select the link and copy it.")
    expect(box).to_have_count(0)


def test_quick_taps_each_count_a_hand(tiny):
    _, table = open_table(tiny, HUND)
    press(table, "Class", "Ask the class")
    button(table, "One more for C").click(click_count=3)
    press(table, "One fewer for C", "One more for A")
    assert axe(table) == []
    press(table, "Reveal")
    expect(table).to_contain_text("1 of 3 right")
    wrong, right = (table.locator(".sampan-poll-fill").nth(n).bounding_box()["width"] for n in (0, 1))
    assert round(wrong / right, 1) == 2


def test_each_link_opens_straight_into_its_own_kept_work(site):
    tab = site.open(f"open.html#{CODES[0]}")
    page, table = tab.page, tab.tables.first
    expect(top_card(table)).to_have_attribute("data-card", "9C")
    play(table, "KC")

    page.goto(site.url(f"open.html#{CODES[3][:-7]}"))
    expect(status(table)).to_contain_text("cut short: its last 7 letters")
    table.get_by_label("Paste the link").fill(LINKS[3])
    press(table, "Open")
    expect(table).to_contain_text("What now?")
    assert page.url.endswith(CODES[3])
    play(table, "7C")

    page.goto(site.url(f"open.html#{CODES[0]}."))
    page.reload()
    expect(top_card(table)).to_have_attribute("data-card", "KC")
    press(table, "Open another")
    table.get_by_label("Paste the link").fill(LINKS[3])
    press(table, "Open")
    expect(table.locator('[data-move="7C"]')).to_have_attribute("aria-pressed", "true")
    page.go_back()
    expect(top_card(table)).to_have_attribute("data-card", "KC")
    settle(table)

    facts = [key.split(":")[3:5] for key in page.evaluate("Object.keys(localStorage)")]
    assert sorted(facts) == [["kept", "link"], ["kept", "link"], ["seen", "open"], ["step", "open"]]
