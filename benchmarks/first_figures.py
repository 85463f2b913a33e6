"""From a click on Analyse to the first painted figures, and to the last, in a real JupyterLab."""

from statistics import median

from playwright.sync_api import Locator

from sampan_widget.engine.rules import GAMES
from tools.harness import chromium, jupyterlab

DEALS = 5

# The first real choice of a full deal, with the other hands face down.
SETUP = """
import sampan_widget as sw

def first_choice(game, seed):
    position = sw.deal(game, 4, seed=seed)
    while not (position.leading and position.to_act == 0):
        position = position.play(position.legal_moves()[0])
        if position.outcome:
            return first_choice(game, seed + 1000)
    return position

table = sw.Table("hund", players=4, seed=1)
table
"""

_ROUND = """async (root) => {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (met) => {
    for (const deadline = performance.now() + 60000; !met(); await frame())
      if (performance.now() > deadline) throw new Error(`No figures came:\\n${root.innerText}`);
    await frame();
    return performance.now();
  };
  const analyse = [...root.querySelectorAll("button")].find((each) => each.textContent === "Analyse");
  const start = performance.now();
  analyse.click();
  const first = await until(() => root.querySelector(".sampan-whisker"));
  const last = await until(() => root.querySelector(".sampan-fine"));
  return [first - start, last - start];
}"""


def time_analysis(table: Locator) -> tuple[float, float]:
    """Milliseconds until the first figures, and until the last. Analyse is off again afterwards."""
    explore, analyse = (table.get_by_role("button", name=name, exact=True) for name in ("Explore", "Analyse"))
    explore.click()
    analyse.wait_for()
    first, last = table.evaluate(_ROUND)
    explore.click()
    analyse.click()
    table.locator(".sampan-bars").wait_for(state="detached")
    return first, last


def main() -> None:
    with chromium() as browser, jupyterlab(browser) as lab:
        notebook = lab.open([SETUP], height=1400)
        table = notebook.tables.first
        print(f"{'':12}{'first figures':>14}{'slowest':>10}{'all done':>12}")
        for game in GAMES:
            rounds = []
            for seed in range(1, DEALS + 1):
                notebook.execute(f"table.position = first_choice({game!r}, {seed})")
                notebook.page.wait_for_timeout(300)
                rounds.append(time_analysis(table))
            first, last = zip(*rounds, strict=True)
            print(f"{game:12}{median(first):11.0f} ms{max(first):7.0f} ms{median(last):9,.0f} ms", flush=True)
