"""Chromium, and a tab that keeps its errors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, ConsoleMessage, Locator, sync_playwright

from tools.find_browser import launch

PATIENCE = 90
"""Seconds allowed for a server, a kernel or a page to start on a busy machine."""

PLAIN_HOST = "school.test"
"""Our own servers by another name, which the browser does not trust as it does localhost."""

# The browser reaches nothing but our own servers, so whatever passes here needs no internet.
_OFFLINE = [
    "--disable-background-networking",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# anywidget runs our module from a blob: URL. An error of unknown origin counts as ours.
_OURS = re.compile(r"blob:|sampan-|sampan_widget|\[anywidget\]")
_HOSTS = re.compile(r"/(static|assets|build|api|lab|labextensions|extensions|voila)/|favicon")
# anywidget logs this when a busy machine takes two seconds to load any widget. The table still works.
_SLOW_START = "[anywidget] Failed to initialize model"

# Jupyter's spinners ignore the wish for less motion, and would have a frame drawn sixty times a second.
_STOP_HOSTS_SPINNERS = """addEventListener("animationstart", ({ target }) => {
  if (target.closest(".sampan-table, [class*=course-]")) return;
  for (const animation of target.getAnimations({ subtree: true }))
    if (animation.effect.target === target && animation.effect.getTiming().iterations === Infinity)
      animation.pause();
}, true)"""


@contextmanager
def chromium() -> Iterator[Browser]:
    """Cut off from the internet. It raises `NoBrowser` if the machine has none."""
    with sync_playwright() as playwright:
        browser = launch(playwright, _OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    """A page with a browser profile of its own.

    `errors` lists console errors and uncaught exceptions, except those that the host's own scripts
    raised, which are in `host_errors`. Motion is off unless asked for: with no GPU, each frame of it is slow.
    """

    def __init__(
        self,
        browser: Browser,
        *,
        width: int = 1280,
        height: int = 900,
        dark: bool = False,
        touch: bool = False,
        reduced_motion: bool = True,
        locale: str = "en-GB",
    ) -> None:
        self.page = browser.new_page(
            viewport={"width": width, "height": height},
            color_scheme="dark" if dark else "light",
            has_touch=touch,
            locale=locale,
            reduced_motion="reduce" if reduced_motion else "no-preference",
            permissions=["clipboard-read", "clipboard-write"],
        )
        self.page.set_default_navigation_timeout(PATIENCE * 1000)
        self.page.add_init_script(_STOP_HOSTS_SPINNERS)
        self.errors: list[str] = []
        self.host_errors: list[str] = []
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self._keep(error.stack or error.message))

    @property
    def tables(self) -> Locator:
        """Every live table on the page."""
        return self.page.locator(".sampan-table")

    def close(self) -> None:
        self.page.context.close()

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._keep(f"{message.text} (at {message.location['url']})")

    def _keep(self, error: str) -> None:
        from_host = _SLOW_START in error or (_HOSTS.search(error) and not _OURS.search(error))
        (self.host_errors if from_host else self.errors).append(error)
