"""What every widget shares: an intent comes in, a scene goes out, and one front end paints it."""

import json
import logging
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from ..drawing.art import card_defs
from ..engine.cards import CARDS
from ..engine.errors import LearnerError
from ..engine.rules import HundFamily
from ..scene.text import describe
from ..scene.types import Scene
from ..words.cards import card_name
from ..words.page import FACE_DOWN, PAGE_WORDS, broken

_BUNDLE = Path(__file__).parent.parent / "frontend" / "bundle"


class Surface(anywidget.AnyWidget):
    """A subclass gives `_draw`, `_moment`, and a method `_on_<type>` for each intent.

    A handler's parameters name the intent's arguments, and their annotations (`int`, `str`) are enforced.
    If it raises a `LearnerError`, the message shows on the table.
    """

    _esm = _BUNDLE / "index.js"
    _css = _BUNDLE / "index.css"
    _scene = traitlets.Dict().tag(sync=True)
    _kit = traitlets.Dict().tag(sync=True)
    _own_id = traitlets.Unicode().tag(sync=True)  # for frontend/hearing.js

    _NEVER_STALE: ClassVar[frozenset[str]] = frozenset({"lines"})
    """Intents that mean the same whatever has happened since the click."""

    def __init__(self) -> None:
        """Call this last, once `_draw` can work."""
        # JupyterLab may deliver clicks on another thread while a cell is running.
        self._lock = threading.RLock()
        self._depth = self._stamp = self._serial = 0
        self._stamped = self._moment()
        self._answered = self._asker = self._notice = ""
        scene = self._next_scene()
        own_id = uuid.uuid4().hex
        kit = _kit(scene["pack"], scene["hund"])
        super().__init__(model_id=own_id, _own_id=own_id, _scene=scene, _kit=kit)
        self.on_msg(self._receive)

    def _draw(self) -> Scene:
        """What the viewer sees now."""
        raise NotImplementedError

    def _moment(self) -> object:
        """Something that changes whenever a click made earlier would no longer mean the same."""
        raise NotImplementedError

    def _handlers(self) -> Iterable[object]:
        """The objects whose `_on_…` methods may be reached now."""
        return (self,)

    def _published(self) -> None:
        """Called after each new scene."""

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Make a change, and then show it."""
        with self._lock:
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self._depth:
                    self._publish()

    def _reply(self, kind: str, **content: object) -> None:
        """Send something to the one view whose intent is being handled."""
        self.send(_plain({"type": kind, "to": self._asker, **content}))

    def _next_scene(self) -> dict[str, Any]:
        scene = self._draw()
        if (moment := self._moment()) != self._stamped:
            self._stamped, self._stamp = moment, self._stamp + 1
        if self._notice:
            scene.update({"status": self._notice, "tone": "bad", "said": ""})
            self._notice = ""
        self._serial += 1
        scene.update({"stamp": self._stamp, "serial": self._serial, "answered": self._answered})
        return _plain(scene)

    def _publish(self) -> None:
        scene = self._next_scene()
        if self._kit is not (kit := _kit(scene["pack"], scene["hund"])):
            self._kit = kit
        self._scene = scene
        self._published()

    def _receive(self, _widget: object, intent: object, _buffers: object = None) -> None:
        if not isinstance(intent, dict) or not isinstance(kind := intent.get("type"), str):
            return
        with self._lock:
            if self._moment() != self._stamped:
                self._publish()
            stamp, asker = intent.get("stamp"), intent.get("id")
            if kind not in self._NEVER_STALE and (type(stamp) is not int or stamp != self._stamp):
                return  # a newer scene is already on its way
            self._asker = asker if isinstance(asker, str) and asker.isascii() and len(asker) < 40 else ""
            if kind == "lines":  # answered by a reply alone; a new scene would restart the page's timer
                self._run(kind, intent)
                return
            self._answered = self._asker
            try:
                with self._changing():
                    self._run(kind, intent)
            except Exception as error:
                self._complain(error)
                self._publish()

    def _run(self, kind: str, intent: dict[str, Any]) -> None:
        found = (getattr(each, f"_on_{kind}", None) for each in self._handlers() if kind.isidentifier())
        handler: Callable[..., None] | None = next(filter(None, found), None)
        if handler is None:
            return
        wanted = {name: wants for name, wants in handler.__annotations__.items() if name != "return"}
        if all(type(intent.get(name)) is wants for name, wants in wanted.items()):
            try:
                handler(**{name: intent[name] for name in wanted})
            except Exception as error:
                self._complain(error)

    def _complain(self, error: Exception) -> None:
        # ipywidgets would only log it, and the learner would face a table that does nothing.
        if isinstance(error, LearnerError):
            self._notice = str(error)
        else:
            self._notice = broken(error)
            logging.getLogger("sampan_widget").error("A click failed", exc_info=error)

    def __repr__(self) -> str:
        return describe(self._draw())

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, and a still picture for a notebook that has not been run."""
        from ..drawing.display import display_scene

        live, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return live | display_scene(self._draw()), metadata


def _plain(message: Mapping[str, object]) -> dict[str, Any]:
    """Cards are a subclass of `str`, which marimo would send as objects."""
    return dict(json.loads(json.dumps(message)))


@cache
def _kit(pack: str, hund: bool) -> dict[str, Any]:
    """The art and the names of the whole pack, so that what is sent says nothing of the deal."""
    cards = HundFamily.full_pack if pack == "german" else tuple(CARDS.values())
    names = {str(card): card_name(card, pack) for card in cards}
    return {
        "art": card_defs(pack, cards, hund=hund),
        "names": names | {"back": FACE_DOWN},
        "words": PAGE_WORDS,
    }
