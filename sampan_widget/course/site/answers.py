"""Trying a table's likeliest taps as the site is built, so the page can answer them before Python starts.

The result is a graph of states. `frontend/site/stored_answers.js` walks it.
"""

import heapq
import io
import json
import pickle
import time
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import count
from typing import Any

from ...activities.keeping.changes import changes
from ...activities.keeping.reading import Data
from ...activities.runner import Message, Runner, replay
from ...scene.types import Change, Intent
from .likely_taps import likely_taps

FIRST_TABLES = 3
"""Python has usually started by the time that a learner is past these."""
_TAPS_AT_A_GAMES_FIRST_TABLE = 2000
_TAPS_AT_A_FIRST_TABLE = 300
_TAPS_AT_A_LATER_TABLE = 40
_MOST_CHARACTERS = 30_000  # of changes, which gzip to about a sixth
_MOST_SECONDS = 15  # of the processor's: for a notebook's own slow bot, and ten times what our tables take
_NUMBERING = ("stamp", "serial", "life", "answered", "kept")


def stored_answers(packed: bytes, place: int, *, for_newcomers: bool = False) -> Data:
    """For a pickled activity. `place` counts the tables before it on its page.

    A page `for_newcomers` is the home page or a game's lesson, where Python has yet to be downloaded.
    """
    first = _TAPS_AT_A_GAMES_FIRST_TABLE if for_newcomers else _TAPS_AT_A_FIRST_TABLE
    # What a notebook's own bot prints is no part of the kernel's report.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        graph = _Graph(packed)
        graph.explore(first if place < FIRST_TABLES else _TAPS_AT_A_LATER_TABLE)
    return graph.as_data()


class _Copy:
    """A live copy of the activity, after these intents."""

    def __init__(self, packed: bytes, intents: tuple[Intent, ...]) -> None:
        activity = pickle.loads(packed)
        replay(activity, intents)
        self._replies: list[Message] = []
        self._runner: Runner[Any] = Runner(activity, lambda: None, self._replies.append)

    def tap(self, intent: Intent) -> bool | None:
        """Whether the stamp changed. None if the answer is more than a scene, or is a failure."""
        stamp = self._runner.scene["stamp"]
        self._runner.receive({**intent, "stamp": stamp})
        scene = self._runner.scene
        return None if self._replies or scene.get("refused") else scene["stamp"] != stamp

    def content(self) -> str:
        scene = {key: value for key, value in self._runner.scene.items() if key not in _NUMBERING}
        return json.dumps({"scene": scene, "kept": self._runner.activity.keep()})

    def lines(self) -> list[Message]:
        """The whole log, which a page asks for after a reload."""
        if "log" not in self._runner.scene:
            return []
        self._runner.receive({"type": "lines"})
        return list(self._replies.pop()["lines"])


@dataclass
class _State:
    number: int
    parent: int
    content: Data
    changes: list[int]  # from its parent's content
    path: tuple[Intent, ...]  # the likeliest way here
    copies: list[_Copy]  # those that happen to be in this state; taking one saves a replay
    answers: list[tuple[int, int, int]] = field(default_factory=list)  # intent, next state, new stamp or not


class _Numbered:
    """Values that are written once, and then referred to by their numbers."""

    def __init__(self) -> None:
        self.values: list[object] = []
        self.characters = 0
        self._numbers: dict[str, int] = {}

    def number(self, value: object) -> int:
        if (text := json.dumps(value)) not in self._numbers:
            self._numbers[text] = len(self.values)
            self.values.append(value)
            self.characters += len(text)
        return self._numbers[text]


class _Graph:
    def __init__(self, packed: bytes) -> None:
        self._packed = packed
        self._states: dict[str, _State] = {}
        self._intents, self._changes = _Numbered(), _Numbered()
        self._untried: list[tuple[bool, float, int, _State, Intent]] = []
        self._order = count()
        first = _Copy(packed, ())
        self._add(first.content(), None, (), [first], 1)

    def explore(self, taps: int) -> None:
        deadline = time.process_time() + _MOST_SECONDS
        for _ in range(taps):
            is_spent = self._changes.characters > _MOST_CHARACTERS or time.process_time() > deadline
            if is_spent or not self._untried:
                return
            _, rank, _, state, intent = heapq.heappop(self._untried)
            with suppress(Exception):  # that tap is left to Python, which will say what is wrong
                self._try(state, intent, -rank)

    def as_data(self) -> Data:
        states = [[state.parent, state.changes, state.answers] for state in self._states.values()]
        return {"intents": self._intents.values, "changes": self._changes.values, "states": states}

    def _try(self, state: _State, intent: Intent, chance: float) -> None:
        copy = state.copies.pop() if state.copies else _Copy(self._packed, state.path)
        if (restamped := copy.tap(intent)) is None:
            return
        if (text := copy.content()) in self._states:
            self._states[text].copies.append(copy)
        else:
            # The worker will get there by this replay. A fresh shuffle would not come out the same.
            again = _Copy(self._packed, path := (*state.path, intent))
            if again.content() != text:
                return
            self._add(text, state, path, [copy, again], chance)
        state.answers.append((self._intents.number(intent), self._states[text].number, int(restamped)))

    def _add(
        self, text: str, parent: _State | None, path: tuple[Intent, ...], copies: list[_Copy], chance: float
    ) -> None:
        content = json.loads(text) | {"lines": copies[0].lines()}
        before = parent.content if parent else content | {"lines": []}  # the page has the first scene
        changed = list(map(self._changes.number, _fine_changes(before, content)))
        state = _State(len(self._states), parent.number if parent else 0, content, changed, path, copies)
        self._states[text] = state
        for intent, share in likely_taps(content["scene"]):
            # Every first tap comes before any second one, however likely.
            heapq.heappush(self._untried, (bool(path), -chance * share, next(self._order), state, intent))


def _fine_changes(old: Data, new: Data) -> Iterator[Change]:
    """As `changes`, but it also looks inside a list that keeps its length, such as the seats."""
    for change in changes(old, new):
        before = reduce(lambda holder, key: holder.get(key, {}), change["at"], old)
        after = change.get("set")
        if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
            for inner in _fine_changes(_by_index(before), _by_index(after)):
                yield {**inner, "at": change["at"] + inner["at"]}
        else:
            yield change


def _by_index(items: list[Any]) -> Data:
    return {str(index): item for index, item in enumerate(items)}
