"""Nothing on the felt is cut off, covered or too small: on a small projector, and in forced colours."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_steps import IMPORT, button, layout_faults, open_table, play, press, table_cell
from tests.helpers.samples import HUND

PROJECTOR = {"width": 1280, "height": 720, "reduced_motion": True}
NAMES = ["Ann", "Bob", "Christopher", "Dee", "Eve", "Maximiliane", "Gus", "Hal"]
FOUR = "game: hund\nAnn: 7H KC 7C 9D\nBob: 10C AD 8H\nCy: QD JH QS\nDee: 9H 9S\npile: 8S 9C\nturn: Ann"
LAST_CARD = "game: sampan\nAnn: 5C\nBob: 9D KS\nCy: 2H\npile: 5C\nstock: 3H 4H\nturn: Ann"

CUT_NAMES = """(root) => [...root.querySelectorAll(".sampan-name")]
  .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""
UNDER_THE_BANNER = """(root) => {
  const banner = root.querySelector(".sampan-banner").getBoundingClientRect();
  return [...root.querySelectorAll(".sampan-caption, .sampan-plate, .sampan-face")].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < banner.right && right > banner.left && top < banner.bottom && bottom > banner.top;
  }).map((each) => each.className);
}"""
NARROWEST_FACE_UP = """(root) =>
  Math.min(...[...root.querySelectorAll("[data-card] > .sampan-face")].map((face) => face.offsetWidth))"""


def fill_the_screen(table):
    press(table, "Full screen")
    expect(button(table, "Leave full screen")).to_be_visible()


@pytest.mark.parametrize("open_hands", [False, True])
def test_eight_seats_fit_under_every_menu(tiny, open_hands):
    _, table = open_table(tiny, "sampan", PROJECTOR, players=NAMES, seed=3, humans=[], open_hands=open_hands)
    fill_the_screen(table)
    for menu in ("Game", "Class", "Explore"):
        press(table, menu)
        assert layout_faults(table) == []
        assert table.evaluate(CUT_NAMES) == []


@pytest.mark.parametrize("question", ["'legal'", "'who', after='7C'"])
def test_a_four_player_exercise_has_large_cards(tiny, question):
    table = tiny.open([IMPORT, f"sw.Exercise({FOUR!r}, {question})"], **PROJECTOR).tables.first
    fill_the_screen(table)
    assert layout_faults(table) == []
    assert table.evaluate(NARROWEST_FACE_UP) >= 75


@pytest.mark.parametrize("width", [390, 1280])
def test_a_banner_covers_nothing_and_moves_nothing_below(tiny, width):
    table = tiny.open([IMPORT, table_cell(LAST_CARD)], **PROJECTOR | {"width": width}).tables.first
    expect(table).to_have_attribute("data-ready", "true")
    felt = table.locator(".sampan-felt")
    before = felt.bounding_box()["height"]
    play(table, "5C")
    assert table.evaluate(UNDER_THE_BANNER) == []
    assert felt.bounding_box()["height"] == pytest.approx(before, abs=16)
    fill_the_screen(table)
    assert table.evaluate(UNDER_THE_BANNER) == []


def test_forced_colours_keep_the_glow_and_the_turn_marker(tiny):
    notebook, table = open_table(tiny, HUND)
    marks = table.locator('[data-hint="true"] > .sampan-face, [data-turn] > .sampan-plate, .sampan-pointer')
    looks = "(all) => all.map((each) => getComputedStyle(each)).map((s) => [s.boxShadow, s.backgroundColor])"
    usual = marks.evaluate_all(looks)
    notebook.page.emulate_media(forced_colors="active")
    assert marks.evaluate_all(looks) == usual
    assert len(usual) == 4


def test_reduced_motion_stops_cards_from_sliding(tiny):
    _, table = open_table(tiny, HUND, PROJECTOR)
    play(table, "KC")
    expect(table.locator(".sampan-card[data-placed]").first).to_have_css("transition-duration", "0s")
