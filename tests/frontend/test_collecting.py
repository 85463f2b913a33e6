"""From a pupil's code to the teacher's grid, on the page."""

from playwright.sync_api import expect

import sampan_widget as sw
from sampan_widget.teaching.homework.paste_scanner import find_codes
from tests.helpers.browser_steps import press, settle
from tests.helpers.pupils import CHAT, HOMEWORK, sit
from tools.harness import axe


def test_the_code_on_a_pupils_screen_reaches_the_grid_and_the_file(tiny):
    pupil = tiny.open([], width=390)
    pupil.show(sit(sw.Quiz(HOMEWORK), {3: ["7D"]}))
    pupil.page.get_by_label("Your name").fill("Zoë B.")
    pupil.page.keyboard.press("Enter")
    code = pupil.page.locator(".sampan-code").inner_text()

    page = tiny.open(["import sampan_widget as sw", "sw.Results()"]).page
    page.get_by_label("Paste the hand-in codes here").fill(code)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("tbody tr")).to_have_text("Zoë B.✓✓✗2/3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert download.value.suggested_filename == "results.csv"
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbfname,right")
    settle(page.locator(".sampan-table"))  # or the page would ask for the file again and again


def test_a_copied_code_is_not_left_on_show_for_the_next_pupil(tiny):
    pupil = tiny.open([])
    pupil.show(quiz := sit(sw.Quiz(HOMEWORK)))
    table = pupil.tables.first
    table.get_by_label("Your name").fill("Ann")
    press(table, "Get my code", "Copy")
    expect(table.locator("textarea")).to_have_value(quiz.result.code)
    press(table, "Start again", "Yes, start again")
    expect(table).to_contain_text("question 1 of 3")
    expect(table.locator("textarea")).to_have_count(0)


def test_a_class_of_28_fits_a_projector(tiny):
    ann = find_codes(CHAT)[0]
    teacher = tiny.open([], width=1280, height=720)
    teacher.show(sw.Results("\n".join(ann.signed(f"Muhammad Abdul-Rahman {n}").code for n in range(28))))
    teacher.page.get_by_role("button", name="Full screen").click()
    expect(teacher.tables.first).to_have_attribute("data-fitted", "")
    expect(teacher.page.locator("tbody tr").nth(27)).to_be_in_viewport(ratio=1)
    assert axe(teacher.tables.first) == []
