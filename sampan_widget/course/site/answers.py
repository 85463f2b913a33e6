"""Trying a table's likeliest taps as the site is built, so that the page can answer them before Python starts.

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
from typing import Any, cast

from ...activities.keeping.changes import changes
from ...activities.keeping.reading import Data
from ...activities.runner import Message, Runner, replay
from ...scene.types import Change, Intent, Scene
from .likely_taps import likely_taps

FIRST_TABLES = 3
"""Python has usually started by the time that a learner is past these."""
_TRIES_AT_A_FIRST_TABLE = 1000
_TRIES_AT_A_LATER_TABLE = 60
_MOST_SECONDS = 5  # of the processor's, for a notebook's own slow bot
_NUMBERING = ("stamp", "serial", "life", "answered", "kept")


def stored_answers(packed: bytes, place: int) -> Data:
    """For a pickled activity. `place` counts the tables before it on its page."""
    # What a notebook's own bot prints is no part of the kernel's report.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        graph = _Graph(packed)
        graph.explore(_TRIES_AT_A_FIRST_TABLE if place < FIRST_TABLES else _TRIES_AT_A_LATER_TABLE)
    return graph.compact()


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
    content: Data
    parent: "_State | None"
    intents: tuple[Intent, ...]
    """The likeliest way here."""
    copies: list[_Copy]
    """Those that happen to be in this state. Taking one saves a replay."""
    answers: list[tuple[Intent, int, bool]] = field(default_factory=list)


class _Graph:
    def __init__(self, packed: bytes) -> None:
        self._packed = packed
        self._states: dict[str, _State] = {}
        self._untried: list[tuple[float, int, _State, Intent]] = []
        self._order = count()
        first = _Copy(packed, ())
        self._add(first.content(), None, (), [first], 1)

    def explore(self, tries: int) -> None:
        deadline = time.process_time() + _MOST_SECONDS
        for _ in range(tries):
            if not self._untried or time.process_time() > deadline:
                return
            rank, _, state, intent = heapq.heappop(self._untried)
            with suppress(Exception):  # that tap is left to Python, which will say what is wrong
                self._try(state, intent, -rank)

    def _try(self, state: _State, intent: Intent, chance: float) -> None:
        copy = state.copies.pop() if state.copies else _Copy(self._packed, state.intents)
        if (restamped := copy.tap(intent)) is None:
            return
        content = copy.content()
        if content in self._states:
            self._states[content].copies.append(copy)
        else:
            # The worker will get there by this replay. A fresh shuffle would not come out the same.
            again = _Copy(self._packed, (*state.intents, intent))
            if again.content() != content:
                return
            self._add(content, state, (*state.intents, intent), [copy, again], chance)
        state.answers.append((intent, self._states[content].number, restamped))

    def _add(
        self,
        text: str,
        parent: _State | None,
        intents: tuple[Intent, ...],
        copies: list[_Copy],
        chance: float,
    ) -> None:
        content = json.loads(text) | {"lines": copies[0].lines()}
        self._states[text] = state = _State(len(self._states), content, parent, intents, copies)
        for intent, share in likely_taps(cast(Scene, content["scene"])):
            heapq.heappush(self._untried, (-chance * share, next(self._order), state, intent))

    def compact(self) -> Data:
        """Each state is told as its changes from its parent, and each intent and change is written once."""
        intents: dict[str, int] = {}
        differences: dict[str, int] = {}
        states = []
        for state in self._states.values():
            # The page has the first scene already.
            before = state.parent.content if state.parent else state.content | {"lines": []}
            changed = [_number(each, differences) for each in _fine_changes(before, state.content)]
            answers = [[_number(intent, intents), to, int(new)] for intent, to, new in state.answers]
            states.append([state.parent.number if state.parent else -1, changed, answers])
        return {
            "intents": list(map(json.loads, intents)),
            "changes": list(map(json.loads, differences)),
            "states": states,
        }


def _number(value: object, numbers: dict[str, int]) -> int:
    return numbers.setdefault(json.dumps(value), len(numbers))


def _fine_changes(old: Data, new: Data) -> Iterator[Change]:
    """As `changes`, but it also looks inside a list that keeps its length, such as the seats."""
    for change in changes(old, new):
        after = change.get("set")
        before = isinstance(after, list) and reduce(
            lambda holder, key: holder.get(key, {}), change["at"], old
        )
        if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
            for inner in _fine_changes(_by_index(before), _by_index(after)):
                yield {**inner, "at": change["at"] + inner["at"]}
        else:
            yield change


def _by_index(items: list[Any]) -> Data:
    return {str(index): item for index, item in enumerate(items)}
