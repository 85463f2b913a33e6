"""Between an activity and its host: it checks each intent, and numbers and sends each scene."""

import json
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar, cast

from ..engine.errors import LearnerError
from ..scene.status import set_status
from ..scene.types import Intent, Kit, Reply, Scene
from ..words.browser import broken
from ..words.remark import Remark
from .activity import Activity
from .intents import Handler, Refused, find_handler, intent
from .keeping.changes import changes
from .keeping.reading import Data, from_json
from .kit import kit

A = TypeVar("A", bound=Activity)

Message = dict[str, Any]


class Runner(Generic[A]):
    """A host passes the page's messages to `receive`, and gives the page `scene`, `kit` and each reply."""

    def __init__(self, activity: A, show: Callable[[], None], reply: Callable[[Message], None]) -> None:
        """`show` is called after each new scene but the first."""
        self.activity, self._show, self._reply = activity, show, reply
        # JupyterLab may deliver clicks on another thread while a cell is running.
        self.lock = threading.RLock()
        self._depth = self._stamp = self._serial = self._life = 0
        self._answered = ""
        self._notice: Remark | None = None
        self._kept: Data = {}
        self._handled: deque[str] = deque(maxlen=500)
        activity.settle()
        self._stamped = activity.situation()
        self._compose(activity.draw(), activity.keep())

    @property
    def kit(self) -> Message:
        return cast(Message, self._kit())

    def _kit(self) -> Kit:
        return kit(self.scene["faces"], self.scene["hund"])

    @property
    def is_changing(self) -> bool:
        return self._depth > 0

    @contextmanager
    def changing(self) -> Iterator[A]:
        """Make a change from Python, and then show it."""
        with self.lock:
            self._depth += 1
            try:
                yield self.activity
            finally:
                self._depth -= 1
                if not self._depth:
                    self._publish()

    def restore(self, data: object) -> None:
        with self.changing():
            self.activity = self.activity.restored(data)
            self._life += 1

    def take_over(self, *, intents: Iterable[Intent], kept: Data, serial: int, stamp: int, life: int) -> None:
        """Go on where stored answers, or a runner that has died, left off, so that the page notices nothing.

        The `intents` also bring back what is not kept. Where they lead elsewhere, what is kept decides.
        """
        with suppress(LearnerError):
            replay(self.activity, intents)
        if _plain(self.activity.keep()) != kept:
            self.activity, life = self.activity.restored(kept), life + 1
        self._serial, self._stamp, self._life, self._kept = serial, stamp, life, kept
        self._stamped = self.activity.situation()

    @intent(whenever=True)
    def resume(self, value: str) -> None:
        """Go back to what the page kept."""
        self.restore(from_json(value))

    @intent(quiet=True)
    def recall(self) -> Reply:
        """For a page that has missed some changes to what is kept."""
        return {"type": "kept", "serial": self._serial, "kept": self._kept}

    @intent(quiet=True)
    def resend_kit(self) -> Reply:
        return {"type": "kit", "kit": self._kit()}

    @intent(quiet=True)
    def hello(self, serial: int) -> Reply:
        """A page that was still loading may have missed a scene."""
        if serial != self._serial:
            self._publish()
        return {"type": "here"}

    def receive(self, message: object) -> None:
        if not isinstance(message, dict) or not isinstance(kind := message.get("type"), str):
            return
        asker = message.get("id")
        asker = asker if isinstance(asker, str) and asker.isascii() and len(asker) < 40 else ""
        with self.lock:
            if self.activity.situation() != self._stamped:
                self._publish()
            handler = find_handler((self, *self.activity.parts()), kind)
            if handler and handler.declared.quiet:
                self._call(handler, message, asker)
                return
            fresh = type(message.get("stamp")) is int and message["stamp"] == self._stamp
            # The page sends an intent again until it is answered. Even one that is dropped gets a scene.
            if asker in self._handled or not (fresh or (handler and handler.declared.whenever)):
                handler = None
            elif asker:
                self._handled.append(asker)
            self._answered = asker
            try:
                with self.changing():
                    if handler:
                        self._call(handler, message, asker)
            except Exception as error:  # from an observer that a user attached
                self._complain(error)
                self._publish()

    def _call(self, handler: Handler[...], message: Message, asker: str) -> None:
        if (arguments := handler.arguments(message)) is None:
            return
        try:
            if reply := handler(**arguments):
                self._reply(_plain({**reply, "to": asker}))
        except Exception as error:
            self._complain(error)
            if handler.declared.quiet:
                self._answered = asker
                self._publish()

    def _complain(self, error: Exception) -> None:
        # A host would only log it, and the learner would face a table that does nothing.
        if isinstance(error, Refused):
            self._notice = error.remark
        elif isinstance(error, LearnerError):
            self._notice = Remark(str(error))
        else:
            self._notice = Remark(broken(error))
            logging.getLogger("sampan_widget").error("A table failed", exc_info=error)

    def _publish(self) -> None:
        try:
            self.activity.settle()
            scene, kept = self.activity.draw(), self.activity.keep()
        except Exception as error:
            self._complain(error)
            scene, kept = self._drawn.copy(), self._kept
            scene.pop("timer", None)
        self._compose(scene, kept)
        self._show()

    def _compose(self, scene: Scene, kept: Data) -> None:
        if (situation := self.activity.situation()) != self._stamped:
            self._stamped, self._stamp = situation, self._stamp + 1
        self._drawn = scene.copy()
        if self._notice:
            set_status(scene, self._notice, "bad")
            scene.update({"said": "", "refused": True})
            self._notice = None
        self._serial += 1
        scene.update({"stamp": self._stamp, "serial": self._serial, "life": self._life})
        scene.update({"answered": self._answered, "kept": changes(self._kept, kept)})
        self._kept, self.scene = kept, _plain(scene)


def replay(activity: Activity, intents: Iterable[Intent]) -> None:
    """Act on each in turn, without the cost of drawing."""
    activity.settle()
    for each in intents:
        handler = find_handler(activity.parts(), each["type"])
        if handler and (arguments := handler.arguments(each)) is not None:
            handler(**arguments)
        activity.settle()


def _plain(message: Mapping[str, object]) -> Message:
    """Cards are a subclass of `str`, which some hosts would send as objects."""
    return dict(json.loads(json.dumps(message)))
