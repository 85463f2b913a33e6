"""What runs in the worker: it carries messages between a page and its tables' activities."""

import json
import pickle
import sys
from collections.abc import Callable
from typing import Any

from sampan_widget.activities.runner import Runner  # in the worker, this file is outside the package
from sampan_widget.words.language import add_language, speaking


class Bridge:
    def __init__(self, packed: bytes, post: Callable[[str], None], catalogue: bytes = b"") -> None:
        """`packed` is the site's own file of this page's tables, and `catalogue` that of its language."""
        definitions, self._packed, self._language = pickle.loads(packed)
        if catalogue:
            add_language(self._language, bytes(catalogue))
        exec(definitions, vars(sys.modules["__main__"]))  # a notebook's own bots and games
        self._post = post
        self._runners: dict[str, Runner[Any]] = {}

    def receive(self, text: str) -> None:
        """`after` tells a new worker where the stored answers, or the last worker, had got to."""
        letter = json.loads(text)
        table = letter["table"]
        with speaking(self._language):
            if table not in self._runners:
                self._runners[table] = self._start(table)
                if after := letter.get("after"):
                    self._runners[table].take_over(**after)
            self._runners[table].receive(letter["message"])

    def _start(self, table: str) -> Runner[Any]:
        def send(event: str, value: object) -> None:
            self._post(json.dumps({"table": table, "event": event, "value": value}))

        # The page asks for other card art when it needs it, so a scene is all that there is to show.
        runner: Runner[Any] = Runner(
            pickle.loads(self._packed[table]),
            lambda: send("change:_scene", runner.scene),
            lambda reply: send("msg:custom", reply),
        )
        return runner
