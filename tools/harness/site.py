"""A static host for the built course.

It is as plain as a school's: it serves from a folder deep in the address, and knows no type for `.wasm`.
With `quick`, a stand-in worker asks this process's Python, so a page is alive at once and not in seconds.
It can also stand in for Cloudflare Pages (`drops_html`) and for IIS (`known_endings`).
"""

import gzip
import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser

from sampan_widget.course.site.bridge import Bridge
from tools.harness.browser import Tab
from tools.harness.server import HOST

FOLDER = "/class%204b/cards/"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
}
_STAND_IN = b"""
const life = Math.random();
let tables, queue = Promise.resolve();
const answer = async ({ data }) => {
  tables ??= data.tables;
  const reply = await fetch(`${tables}?${life}`, { method: "POST", body: data.letter ?? "" });
  if (data.tables) return postMessage({ ready: true });
  for (const post of await reply.json()) postMessage({ post });
  postMessage({ done: data.id });
};
onmessage = (event) => { queue = queue.then(() => answer(event)).catch(() => {}); };
"""


class Site(ThreadingHTTPServer):
    """`sent` lists each file that was asked for, with its size as sent."""

    def __init__(self, browser: Browser, folder: Path, *, quick: bool) -> None:
        super().__init__((HOST, 0), _Request)
        self.browser, self.folder, self.quick = browser, folder, quick
        self.notebooks: list[Tab] = []
        self.sent: list[tuple[str, int]] = []
        self.errors: list[Exception] = []
        self.is_up = True
        self.gzips = False
        self.drops_html = False
        self.known_endings: set[str] | None = None
        self.types = dict(_TYPES)
        self.bytes_per_second = 0.0
        self.delay = 0.0
        self.python_may_load = threading.Event()
        self.python_may_load.set()
        self.python_may_answer = threading.Event()
        self.python_may_answer.set()
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._line = threading.Lock()
        self._bridges: dict[str, tuple[Bridge, list[str]]] = {}

    def url(self, page: str = "", host: str = HOST) -> str:
        return f"http://{host}:{self.server_port}{FOLDER}{page}"

    def tab(self, **screen: Any) -> Tab:
        """A blank tab in a browser profile of its own. It takes what `Tab` takes."""
        self.notebooks.append(Tab(self.browser, **screen))
        return self.notebooks[-1]

    def open(self, page: str = "", **screen: Any) -> Tab:
        tab = self.tab(**screen)
        tab.page.goto(self.url(page))
        return tab

    def close_all(self) -> None:
        while self.notebooks:
            self.notebooks.pop().close()

    def ask_python(self, worker: str, tables: Path, letter: str) -> list[str]:
        with self._line:
            if worker not in self._bridges:
                posts: list[str] = []
                self._bridges[worker] = Bridge(tables.read_bytes(), posts.append), posts
            bridge, posts = self._bridges[worker]
            posts.clear()
            bridge.receive(letter)
            return [*posts]

    def take_time(self, size: int) -> None:
        """All requests share the one slow line."""
        if self.bytes_per_second:
            with self._line:
                time.sleep(size / self.bytes_per_second)


_gzipped = cache(gzip.compress)


class _Request(BaseHTTPRequestHandler):
    server: Site

    @property
    def name(self) -> str:
        path = unquote(urlsplit(self.path).path)
        return (path + "index.html" * path.endswith("/")).removeprefix(unquote(FOLDER))

    def do_GET(self) -> None:
        site, name = self.server, self.name
        site.may_answer.wait()
        if not site.is_up:
            return
        if (
            site.drops_html
            and (shorter := re.sub(r"((?<=/)index)?\.html(?=$|\?)", "", self.path)) != self.path
        ):
            self._redirect(shorter)
            return
        file = site.folder / name
        if site.drops_html and not file.is_file():
            file = site.folder / f"{name}.html"
        is_known = site.known_endings is None or file.suffix in site.known_endings
        if not self.path.startswith(FOLDER) or ".." in name or not file.is_file() or not is_known:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if name.startswith("python-"):
            site.python_may_load.wait()
        body = file.read_bytes()
        if site.quick:
            body = {"worker.js": _STAND_IN, "sw.js": b""}.get(file.name, body)
        body = _gzipped(body) if site.gzips else body
        site.sent.append((name, len(body)))
        time.sleep(site.delay)
        self._send(body, site.types.get(file.suffix, "application/octet-stream"), site.gzips)

    def do_POST(self) -> None:
        letter = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if not letter:  # the stand-in may have come from the browser's cache, so it asks before it is ready
            self.server.python_may_load.wait()
            self._send(b"[]", "application/json", False)
            return
        self.server.python_may_answer.wait()
        try:
            posts = self.server.ask_python(self.path, self.server.folder / self.name, letter)
        except Exception as error:
            self.server.errors.append(error)
            raise
        self._send(json.dumps(posts).encode(), "application/json", False)

    def _redirect(self, address: str) -> None:
        with suppress(ConnectionError):
            self.send_response(HTTPStatus.PERMANENT_REDIRECT)
            self.send_header("Location", address)
            self.send_header("Cache-Control", "no-store")
            self.end_headers()

    def _send(self, body: bytes, kind: str, gzipped: bool) -> None:
        with suppress(ConnectionError):  # the page has gone
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
            if gzipped:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(body), 65536):
                self.server.take_time(len(piece := body[start : start + 65536]))
                self.wfile.write(piece)

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def static_site(browser: Browser, folder: Path, *, quick: bool = False) -> Iterator[Site]:
    with Site(browser, folder, quick=quick) as site:
        threading.Thread(target=site.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield site
        finally:
            site.python_may_load.set()
            site.python_may_answer.set()
            site.may_answer.set()
            site.close_all()
            site.shutdown()
        if site.errors:
            raise site.errors[0]
