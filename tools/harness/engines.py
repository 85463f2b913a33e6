"""The three browser engines behind one small interface. Of Debian's, Playwright drives only Chromium."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Browser
from websocket import create_connection

from tools.find_browser import NoBrowser
from tools.harness.browser import PATIENCE, Tab
from tools.harness.server import HOST

_FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
_HAS_WEBKIT = _MINI_BROWSER and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
_NEEDS = "{} is not installed. On Debian, run `sudo apt-get install {}`."
# Firefox's own background requests stay at home.
_FIREFOX_SETTINGS = """
user_pref("network.dns.forceResolve", "127.0.0.1");
user_pref("network.proxy.type", 0);
user_pref("ui.prefersReducedMotion", 1);
"""


@dataclass
class Engine:
    visit: Callable[[str], object]
    reload: Callable[[], object]
    evaluate: Callable[[str], Any]
    click: Callable[[int, int], object]

    def wait_for(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(expression)):
            if time.monotonic() > deadline:
                raise TimeoutError(
                    f"{expression}\nThe page reads: {self.evaluate('document.body.innerText')}"
                )
            time.sleep(0.05)
        return value


@contextmanager
def in_chromium(browser: Browser) -> Iterator[Engine]:
    tab = Tab(browser)
    try:
        yield Engine(tab.page.goto, tab.page.reload, tab.page.evaluate, tab.page.mouse.click)
    finally:
        tab.close()


@contextmanager
def in_firefox() -> Iterator[Engine]:
    """By WebDriver BiDi."""
    if not _FIREFOX or os.name != "posix":
        raise NoBrowser(_NEEDS.format("Firefox for Linux", "firefox-esr"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(_FIREFOX_SETTINGS, encoding="utf-8")
        with _listening(
            _FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port={port}"
        ) as port:
            line = create_connection(
                f"ws://{HOST}:{port}/session", PATIENCE, suppress_origin=True, http_no_proxy=[HOST]
            )
            numbers = count()

            def ask(method: str, **params: object) -> Any:
                line.send(json.dumps({"id": (number := next(numbers)), "method": method, "params": params}))
                while (answer := json.loads(line.recv())).get("id") != number:
                    pass
                if "result" not in answer:
                    raise RuntimeError(answer)
                return answer["result"]

            def evaluate(expression: str) -> Any:
                answer = ask(
                    "script.evaluate",
                    expression=f"JSON.stringify(({expression}) ?? null)",
                    target=tab,
                    awaitPromise=False,
                )
                return json.loads(answer["result"]["value"])

            ask("session.new", capabilities={})
            tab = {"context": ask("browsingContext.create", type="tab")["context"]}
            yield Engine(
                lambda url: ask("browsingContext.navigate", url=url, wait="interactive", **tab),
                lambda: ask("browsingContext.reload", wait="interactive", **tab),
                evaluate,
                lambda x, y: ask("input.performActions", actions=_click(x, y), **tab),
            )
            line.close()


@contextmanager
def in_webkit() -> Iterator[Engine]:
    """By classic WebDriver, on a screen that is only in memory."""
    if not _HAS_WEBKIT:
        raise NoBrowser(_NEEDS.format("WebKitGTK", "webkit2gtk-driver xvfb xauth"))
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24")
    with _listening(*screen, "WebKitWebDriver", f"--host={HOST}", "--port={port}") as port:

        def ask(path: str, **body: object) -> Any:
            request = Request(f"http://{HOST}:{port}/session{path}", json.dumps(body).encode())
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
                return json.load(answer)["value"]

        options = {"binary": str(_MINI_BROWSER), "args": ["--automation", "--geometry=1280x900"]}
        tab = "/" + ask("", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})["sessionId"]
        yield Engine(
            lambda url: ask(f"{tab}/url", url=url),
            lambda: ask(f"{tab}/refresh"),
            lambda expression: ask(f"{tab}/execute/sync", script=f"return ({expression})", args=[]),
            lambda x, y: ask(f"{tab}/actions", actions=_click(x, y)),
        )


def _click(x: int, y: int) -> list[dict[str, object]]:
    steps = [
        {"type": "pointerMove", "x": x, "y": y, "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}]


@contextmanager
def _listening(*command: str) -> Iterator[int]:
    """Run a program until the block ends, and give its port once that is open."""
    with socket.create_server((HOST, 0)) as free:
        port: int = free.getsockname()[1]
    plain = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    process = subprocess.Popen(
        [part.format(port=port) for part in command],
        env={**plain, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},  # there is no GPU
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        for _ in range(PATIENCE * 10):
            with suppress(ConnectionError), socket.create_connection((HOST, port)):
                break
            time.sleep(0.1)
        yield port
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
