"""The smallest host: the real bundle in a bare page, and the activities in this very process.

It gives the front end only `get`, `on`, `off` and `send`, so a test that passes here needs no more.
"""

import ast
import io
import json
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from typing import Any

from playwright.sync_api import Browser

from sampan_widget.course.paths import BUNDLE
from sampan_widget.widgets.surface import Surface
from tools.harness.browser import Tab

_ADDRESS = "http://127.0.0.1/"  # answered by the route below, with no server

# The margins are about those that JupyterLab leaves an output.
_PAGE = """<!doctype html><html lang="en"><title>Tables</title><link rel="stylesheet" href="index.css">
<meta name="viewport" content="width=device-width">
<body style="margin: 0 44px"><script type="module">
import widget from "./index.js";
document.body.dataset.jpThemeLight = !matchMedia("(prefers-color-scheme: dark)").matches;
const models = [];
window.deliver = (all) => all.forEach(([number, event, value]) => models[number].hear(event, value));
window.show = (number, state) => {
  const listeners = {};
  const hear = (event, value) => {
    if (event.startsWith("change:")) state[event.slice(7)] = value;
    for (const listener of listeners[event] ?? []) listener(value);
  };
  models[number] ??= { hear, model: {
    get: (name) => state[name],
    on: (event, listener) => (listeners[event] ??= new Set()).add(listener),
    off: (event, listener) => listeners[event].delete(listener),
    send: (message) => toPython(number, JSON.stringify(message)).then(JSON.parse).then(deliver),
  } };
  const el = document.body.appendChild(document.createElement("div"));
  el.close = widget.render({ model: models[number].model, el });
};
</script>"""

Message = dict[str, Any]


class TinyHost(Tab):
    """Runs cells as a notebook would, and shows each widget that one ends with.

    Set `carries` or `delivers` to lose messages on their way to Python, or back.
    """

    def __init__(self, browser: Browser, **looks: Any) -> None:
        super().__init__(browser, **looks)
        self.names: dict[str, Any] = {}
        self.sent: list[Message] = []
        self.carries: Callable[[Message], bool] = lambda _: True
        self.delivers: Callable[[str], bool] = lambda _: True
        self._widgets: list[Surface[Any]] = []
        self._shown: list[int] = []
        self._outbox: list[tuple[int, str, object]] = []
        self.page.expose_function("toPython", self._receive)
        self.page.route(_ADDRESS, lambda route: route.fulfill(body=_PAGE, content_type="text/html"))
        for name in ("index.js", "index.css"):
            self.page.route(
                _ADDRESS + name, lambda route: route.fulfill(path=BUNDLE / route.request.url[17:])
            )
        self.page.goto(_ADDRESS)

    def run(self, cells: Sequence[str]) -> None:
        for cell in cells:
            if isinstance(value := run_cell(cell, self.names), Surface):
                self.show(value)

    def show(self, widget: Surface[Any]) -> None:
        if widget not in self._widgets:
            number = len(self._widgets)
            self._widgets.append(widget)
            widget.observe(
                lambda to: self._post(number, f"change:{to['name']}", to["new"]), ["_kit", "_scene"]
            )
            widget.send = lambda reply: self._post(number, "msg:custom", reply)
        self._shown.append(self._widgets.index(widget))
        self._render(self._shown[-1])

    def execute(self, code: str) -> str:
        """Run code outside any cell, and give what it printed."""
        with redirect_stdout(io.StringIO()) as printed:
            exec(code, self.names)
        self.page.evaluate("(messages) => deliver(JSON.parse(messages))", self._take())
        return printed.getvalue()

    def reload(self) -> None:
        """Python lives on."""
        self.page.reload()
        for number in self._shown:
            self._render(number)

    def _render(self, number: int) -> None:
        state = json.dumps({"_scene": self._widgets[number]._scene, "_kit": self._widgets[number]._kit})
        self.page.evaluate("([number, state]) => show(number, JSON.parse(state))", [number, state])

    def _post(self, number: int, event: str, value: object) -> None:
        if self.delivers(event):
            self._outbox.append((number, event, value))

    def _receive(self, number: int, text: str) -> str:
        self.sent.append(message := json.loads(text))
        if self.carries(message):
            self._widgets[number]._runner.receive(message)
        return self._take()

    def _take(self) -> str:
        messages, self._outbox = self._outbox, []
        return json.dumps(messages)


def run_cell(code: str, names: dict[str, Any]) -> object:
    """The value of the cell's last line, if it has one."""
    *statements, last = ast.parse(code).body
    if not isinstance(last, ast.Expr):
        statements.append(last)
    exec(compile(ast.Module(statements, []), "cell", "exec"), names)
    return (
        eval(compile(ast.Expression(last.value), "cell", "eval"), names)
        if isinstance(last, ast.Expr)
        else None
    )


class Tiny:
    """Opens `TinyHost`s as a `Lab` opens notebooks."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.notebooks: list[TinyHost] = []

    def open(self, cells: Sequence[str], **looks: Any) -> TinyHost:
        self.notebooks.append(host := TinyHost(self.browser, **looks))
        host.run(cells)
        return host

    def close_all(self) -> None:
        while self.notebooks:
            self.notebooks.pop().close()
