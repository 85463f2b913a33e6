"""What to do with a live table in any host: click through a hand, and audit its accessibility."""

import random

from playwright.sync_api import Locator

from tools import ROOT

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_LEGAL = 'button[data-legal="true"]:enabled'

# The moves on offer once the table is at rest, or none when the hand is over.
_AWAIT_CHOICE = """async (root, legal) => {
  for (const deadline = Date.now() + 30000; Date.now() < deadline; ) {
    if (root.dataset.pending !== "true") {
      if (root.dataset.over === "true") return [];
      const moves = [...root.querySelectorAll(legal)].map((button) => button.dataset.move);
      if (moves.length) return moves;
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`The table offers no move, and the hand is not over. It reads:\n${root.innerText}`);
}"""

# A point of the button that nothing covers: in a fanned hand, that is seldom its middle.
_EXPOSED_POINT = """(button) => {
  if (button.ariaDisabled) return null;
  for (const animation of button.closest(".sampan-table").getAnimations({ subtree: true }))
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  button.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const box = button.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85, 0.07];
  const points = shares.flatMap((x) => shares.map((y) => [box.x + x * box.width, box.y + y * box.height]));
  return points.find((point) => button.contains(button.getRootNode().elementFromPoint(...point))) ?? null;
}"""

_AUDIT = """async (root, tags) => {
  const { violations } = await axe.run(root, { runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def play_hand(table: Locator, *, seed: int = 0, max_clicks: int = 500) -> list[str]:
    """Click legal moves at random, with the bots at full speed, until the hand is over.

    Gives the moves that were clicked. Hints must be on.
    """
    hurry_bots(table)
    rng = random.Random(seed)
    clicked: list[str] = []
    while moves := table.evaluate(_AWAIT_CHOICE, _LEGAL):
        if len(clicked) == max_clicks:
            raise AssertionError(f"The hand is not over after {max_clicks} clicks.")
        clicked.append(rng.choice(moves))
        click_exposed(table.locator(f'{_LEGAL}[data-move="{clicked[-1]}"]').last)
    return clicked


def hurry_bots(table: Locator) -> None:
    if (more := table.get_by_role("button", name="More", exact=True)).count():
        more.click()
    menu = table.get_by_role("button", name="Game", exact=True)
    if menu.get_attribute("aria-expanded") == "false":
        menu.click()
    table.get_by_label("Speed").select_option(label="Instant")
    menu.click()


def click_exposed(button: Locator, *, touch: bool = False) -> None:
    """Click a part of the button that no other card covers."""
    if point := button.evaluate(_EXPOSED_POINT):
        (button.page.touchscreen.tap if touch else button.page.mouse.click)(*point)
    else:  # something is still in the way, and Playwright waits for it or says what it is
        (button.tap if touch else button.click)()


def axe(element: Locator) -> list[str]:
    """The violations of WCAG 2.2 AA that axe-core finds inside the element, one line for each."""
    if not element.page.evaluate("'axe' in window"):
        if not _AXE.exists():
            raise FileNotFoundError("axe-core is not installed: run `npm install`.")
        element.page.add_script_tag(path=_AXE)
    # Text that is still fading in would be reported for its contrast.
    _finish_animations(element)
    return list(element.evaluate(_AUDIT, _WCAG_22_AA))


def _finish_animations(element: Locator) -> None:
    element.evaluate(
        """(root) => root.getAnimations({ subtree: true })
          .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
          .forEach((animation) => animation.finish())"""
    )
