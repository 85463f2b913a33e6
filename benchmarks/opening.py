"""From a link to a table, with an empty cache: the static site beside Voilà and JupyterLite."""

import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from sampan_widget.course.site.build import build, course
from tools import ROOT, TUTORIALS, lite
from tools.harness import Tab, chromium, serve_jupyter
from tools.harness.site import Site, static_site

ROUNDS = 3
TABLET_BYTES_A_SECOND = 10e6 / 8
TABLET_DELAY = 0.04
TABLET_SLOWER = 4
PAINTED = ".sampan-table[data-ready]"
# In the page, since each of Playwright's own steps waits for a frame, and those outweigh the answer.
TAP_A_CARD = """async () => {
  const table = document.querySelector(".sampan-table[data-ready]");
  table.querySelector("[data-card][data-move]").click();
  do await new Promise(requestAnimationFrame); while (table.dataset.serial !== "2");
  await new Promise((painted) => setTimeout(painted));
}"""


def wait_for(page: Page, selector: str) -> None:
    page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector, timeout=600_000)


def on_site(page: Page, site: Site, mark: Callable[[str], None]) -> None:
    page.goto(site.url("01-sampan.html"), wait_until="commit")
    wait_for(page, PAINTED)
    mark("site, first table")
    page.evaluate(TAP_A_CARD)
    mark("site, first move answered")
    wait_for(page, '.sampan-table[data-waking="false"]')
    mark("site, Python has started")


def in_lite(page: Page, site: Site) -> None:
    page.goto(site.url(), wait_until="commit")
    wait_for(page, ".jp-Notebook-ExecutionIndicator[data-status=idle]")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    wait_for(page, PAINTED)


@contextmanager
def slow_processor() -> Iterator[None]:
    """Chromium's own throttle spares web workers, so our browser's page processes are paused in turn."""
    done = threading.Event()

    def hold_back() -> None:
        while not done.is_set():
            pages = []
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    pages += [child] * ("--type=renderer" in " ".join(child.cmdline()))
            for action, seconds in [("suspend", 0.01 * (TABLET_SLOWER - 1)), ("resume", 0.01)] * 5:
                for page in pages:
                    with suppress(psutil.Error):
                        getattr(page, action)()
                time.sleep(seconds)

    thread = threading.Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def one_round(browser: Browser, site: Site, lite_site: Site, voila: Callable[[str], str]) -> dict[str, float]:
    times: dict[str, float] = {}

    @contextmanager
    def fresh_tab() -> Iterator[tuple[Page, Callable[[str], None]]]:
        with closing(Tab(browser, height=720)) as tab:
            tab.page.set_default_timeout(600_000)
            start = time.perf_counter()
            yield tab.page, lambda name: times.update({name: time.perf_counter() - start})
        time.sleep(2)  # for its kernel to end

    with fresh_tab() as (page, mark):
        on_site(page, site, mark)
    with fresh_tab() as (page, mark):
        in_lite(page, lite_site)
        mark("JupyterLite, first table")
    for name, lesson in (("Voilà, Sampan", "01-sampan"), ("Voilà, Luck or skill?", "07-luck-or-skill")):
        with fresh_tab() as (page, mark):
            line = {"latency": 1000 * site.delay, "downloadThroughput": site.bytes_per_second or -1}
            tools = page.context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", {"offline": False, "uploadThroughput": -1, **line})
            page.goto(voila(f"voila/render/tutorials/{lesson}.ipynb"), wait_until="commit")
            wait_for(page, PAINTED)
            mark(name)
    return times


def report(rounds: list[dict[str, float]]) -> None:
    times = {name: median(each[name] for each in rounds) for name in rounds[0]}
    for name, baseline in (
        ("site, first table", "Voilà, Sampan"),
        ("site, first move answered", "site, first table"),
        ("site, Python has started", "JupyterLite, first table"),
        ("Voilà, Luck or skill?", "Voilà, Sampan"),
    ):
        ours, other = times[name], times[baseline]
        print(f"  {name:27}{ours:6.2f} s {ours / other:5.2f}× {baseline}, {other:.2f} s")


def report_bytes(site: Site) -> None:
    with closing(site.open("01-sampan.html")) as tab:
        tab.page.wait_for_function("navigator.serviceWorker.controller", timeout=600_000)
    sizes = dict(site.sent)
    first, whole = sizes["01-sampan.html"] / 1e3, sum(sizes.values()) / 1e6
    print(f"gzipped: {first:.0f} kB before the first paint and the first answer, {whole:.1f} MB in all")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build(course(), folder / "site")
        lite.build(folder / "lite")
        shutil.copytree(TUTORIALS, folder / "tutorials")
        settings = ["jupyterlab", f"--config={ROOT / 'binder' / 'jupyter_server_config.py'}"]
        with (
            chromium() as browser,
            static_site(browser, folder / "site") as site,
            static_site(browser, folder / "lite") as lite_site,
            serve_jupyter(settings, folder) as server,
        ):
            site.gzips = lite_site.gzips = True
            site.types[".wasm"] = lite_site.types[".wasm"] = "application/wasm"
            report_bytes(site)
            one_round(browser, site, lite_site, server.url)  # the servers warm up
            for tablet in (False, True):
                print("as on a school tablet" if tablet else f"median of {ROUNDS}")
                for host in (site, lite_site) * tablet:
                    host.bytes_per_second, host.delay = TABLET_BYTES_A_SECOND, TABLET_DELAY
                with slow_processor() if tablet else nullcontext():
                    report(
                        [
                            one_round(browser, site, lite_site, server.url)
                            for _ in range(1 if tablet else ROUNDS)
                        ]
                    )
