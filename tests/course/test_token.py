"""The token that Binder puts in the first address is the key to the server, so it must not stay there."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_learner import table_on_show
from tests.helpers.browser_steps import press
from tools import TUTORIALS
from tools.harness import Tab
from tools.harness.table import click_exposed


@pytest.fixture
def page(browser, course):
    shutil.copytree(TUTORIALS, course.root / "tutorials", dirs_exist_ok=True)
    tab = Tab(browser)
    yield tab.page
    tab.close()
    assert tab.errors == []


def history(page):
    entries = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    return " ".join(entry["url"] for entry in entries)


def test_voila_drops_it_and_keeps_the_rest_of_the_address_and_its_kernel(page, course):
    address = course.url("voila/render/tutorials/06-what-if.ipynb")
    page.goto(f"{address}&theme=dark#what-next")
    assert page.url == address.partition("?")[0] + "?theme=dark#what-next"
    page.evaluate("location.hash = 'what-if'")
    table = table_on_show(page)
    click_exposed(table.locator('[data-move="8C"]'))
    table_on_show(page)
    page.reload()
    expect(table_on_show(page).get_by_role("option", name="You lead 8♣")).to_be_attached()

    press(table, "Game", "Save or send")
    expect(table.locator(".sampan-send textarea")).to_be_visible()
    sent = table.locator(".sampan-send textarea").input_value()
    page.get_by_role("button", name="Me", exact=True).click()
    page.get_by_role("button", name="Copy it as a link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    progress = page.evaluate("navigator.clipboard.readText()")
    assert "open.ipynb#SW" in sent
    assert "#progress=" in progress
    assert course.token not in sent + progress + history(page) + page.content()


def test_jupyterlab_drops_it(page, course):
    page.goto(course.url("lab/tree/tutorials/teachers-guide.md"), wait_until="domcontentloaded")
    assert "teachers-guide.md" in history(page)
    assert course.token not in page.url + history(page)
