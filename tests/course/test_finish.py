"""A lesson's finish screen, and the one count of ticks."""

import re

from playwright.sync_api import expect

import sampan_widget as sw
from tests.helpers.browser_learner import Pupil, table_on_show, ticks, widgets_of
from tools.harness import axe


def test_the_finish_shows_only_what_was_done_and_hands_that_in(site):
    page = site.open("04-hund.html#finish", width=360, height=640).page
    finish = page.locator(".course-finish")
    mastered = finish.get_by_role("link", name=re.compile("^mastered"))
    expect(finish).to_contain_text("0 of 10 done")
    expect(mastered).to_have_count(0)
    expect(page.get_by_label("Your name")).to_have_count(0)

    finish.get_by_role("link", name="Match the suit").click()
    Pupil(table_on_show(page), widgets_of("04-hund")[2]).solve()
    page.locator(".course-dots").click()
    assert axe(page.get_by_role("dialog")) == []
    page.get_by_role("dialog").get_by_role("link", name="Ready to play?").click()
    expect(mastered).to_have_text(["Match the suit"])
    expect(finish).to_contain_text("Not finished yet1 of 10 done")
    expect(page.locator(".course-count")).to_have_text("1/10")
    expect(ticks(page)).to_have_count(1)

    page.get_by_label("Your name").fill("  ")
    page.keyboard.press("Enter")
    expect(finish).to_contain_text("Type a name first.")
    page.get_by_label("Your name").fill("Di  Lee")
    page.get_by_role("button", name="Get my code").click()
    expect(finish.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert axe(page.locator("html")) == []
    (row,) = sw.Results(page.locator(".course-ticket").text_content()).rows
    print(row)
    assert row["name"] == "Di Lee"

    expect(page.locator(".course-way a")).to_have_text(["Play"])
    page.goto(site.url("#home"))
    expect(page.locator("[data-tile]", has_text="1 of 10 done")).to_have_count(1)


def test_a_rule_missed_in_the_quiz_is_not_mastered_and_one_button_leads_on(site):
    page = site.open("04-hund.html#quiz").page
    (quiz,) = (each for each in widgets_of("04-hund") if isinstance(each, sw.Quiz))
    pupil, missed = Pupil(table_on_show(page), quiz), quiz._activity.question.rule.title
    pupil.slip()
    pupil.solve()
    expect(page.locator('[rel="next"]')).to_have_attribute("data-lit", "false")
    page.goto(site.url("04-hund.html#finish"))
    expect(page.get_by_role("link", name=re.compile("^worth another look"))).to_have_text([f"!{missed}"])


def test_the_bar_is_one_row_on_a_small_phone_even_with_a_long_name(site):
    page = site.open("03-goock.html#quiz", width=360, height=640).page
    page.get_by_title("Your progress and settings").click()
    page.get_by_label("Somebody else").fill("Wilhelmina " * 2)
    with page.expect_event("load"):
        page.keyboard.press("Enter")
    for lesson in ("03-goock", "07-luck-or-skill"):
        page.goto(site.url(f"{lesson}.html"))
        boxes = [each.bounding_box() for each in page.locator(".course-top > :visible").all()]
        assert len({box["y"] for box in boxes}) == 1
        assert all(box["width"] >= 44 and box["x"] + box["width"] <= 360 for box in boxes)
        assert page.locator(".course-track").evaluate("track => track.scrollWidth <= track.clientWidth")


def test_a_double_tap_on_next_skips_no_step_and_the_stock_and_a_hand_can_be_tapped(site):
    page = site.open("01-sampan.html").page
    table_on_show(page).locator('[data-move="5H"]').click()
    expect(page.locator('[rel="next"]')).to_have_attribute("data-lit", "true")
    page.locator('[rel="next"]').dblclick()
    assert page.url.endswith("#close-is-not-enough")
    page.evaluate("location.hash = 'you-are-the-dealer'")
    table_on_show(page).locator(".sampan-stock").click()
    expect(table_on_show(page).get_by_role("status")).to_contain_text("You turn up")
    page.evaluate("location.hash = 'there-are-no-turns'")
    table_on_show(page).locator(".sampan-seat .sampan-hand").first.click()
    expect(table_on_show(page).get_by_role("status")).not_to_have_text("Tap a name.")
