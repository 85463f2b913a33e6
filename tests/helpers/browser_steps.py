"""Small steps that the browser tests of the table share."""

from playwright.sync_api import expect

import sampan_widget as sw
from tools.harness.table import click_exposed

IMPORT = "import sampan_widget as sw"
_REST = " ".join(card for card in sw.VollerHund.full_pack if card not in ("7C", "8S"))
BIGGEST_HAND = f"game: voller-hund\nAnn: {_REST}\nBob: 7C\nCy:\npile: 8S\nturn: Ann"
THIRTY_ONE = f"game: voller-hund\nAnn: {_REST} 7C\nBob:\nCy:\npile: 8S"

# What lies outside the table, and each target that is under 44 px or is covered at its middle.
# An open menu may cover the cards, and nothing else.
_FAULTS = """(root) => {
  root.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  const faults = [];
  const name = (element) => element.ariaLabel ?? element.textContent;
  for (const element of root.querySelectorAll(".sampan-face, .sampan-plate, button, select")) {
    const frame = (element.closest(".sampan-felt") ?? root).getBoundingClientRect();
    const box = element.getBoundingClientRect();
    const out = box.left < frame.left || box.right > frame.right
      || box.top < frame.top || box.bottom > frame.bottom;
    if (out && !element.closest(".sampan-side")) faults.push(`clipped: ${name(element.parentElement)}`);
  }
  for (const element of root.querySelectorAll("button, select, input, textarea")) {
    if (Math.min(element.offsetWidth, element.offsetHeight) < 44) faults.push(`small: ${name(element)}`);
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const box = element.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const underMenu = element.closest(".sampan-felt") && hit?.closest("[data-popup]");
    if (!element.contains(hit) && !underMenu) faults.push(`covered: ${name(element)}`);
  }
  if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
  return faults;
}"""

# Playwright's own waiting backs off, which adds up.
_AT_REST = """async (root) => {
  for (let waited = 0; root.dataset.pending !== "false" && waited < 20000; waited += 5)
    await new Promise((resolve) => setTimeout(resolve, 5));
  return root.dataset.pending === "false";
}"""


def table_cell(start, **options):
    arguments = ", ".join([repr(start), *(f"{name}={value!r}" for name, value in options.items())])
    return f"table = sw.Table({arguments})\ntable"


def open_table(host, start, looks=None, **options):
    notebook = host.open([IMPORT, table_cell(start, **options)], **(looks or {}))
    expect(notebook.tables.first).to_have_attribute("data-ready", "true")
    return notebook, notebook.tables.first


def button(table, name):
    return table.get_by_role("button", name=name, exact=True)


def settle(table):
    assert table.evaluate(_AT_REST), "The click was not answered."


def press(table, *names):
    for name in names:
        click_exposed(button(table, name))
        settle(table)


def save_or_send(table):
    """The card's buttons move aside when its link and QR code arrive."""
    press(table, "Game", "Save or send")
    expect(table.get_by_label("The link", exact=True)).to_be_visible()


def play(table, *moves):
    for move in moves:
        click_exposed(table.locator(f'[data-move="{move}"]'))
        settle(table)


def status(table):
    return table.get_by_role("status")


def moves_made(notebook):
    return notebook.execute("print(*table.game.moves)").split()


def layout_faults(table):
    expect(table).to_have_attribute("data-ready", "true")
    return table.evaluate(_FAULTS)
