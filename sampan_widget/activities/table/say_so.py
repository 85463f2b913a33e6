"""On a shared screen, whatever would show or play another's cards waits until everyone has agreed."""

from collections.abc import Callable
from typing import NamedTuple

from ...scene.types import Reply, Scene
from ...words import playing as words
from ..controls import button
from ..intents import intent
from .room import Room

Deed = Callable[[], Reply | None]


class _Request(NamedTuple):
    question: str
    deed: Deed
    waiting: tuple[int, ...]
    about: object


class SaySo:
    """A request is not kept: like the cover, it belongs to those who are at the screen now."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._request: _Request | None = None

    @property
    def is_asking(self) -> bool:
        return self._request is not None

    def ask(self, question: str, deed: Deed) -> Reply | None:
        """Do it at once, unless several people have cards to hide."""
        room = self._room
        if not room.secrecy.shares_screen or room.contest.outcome:
            return deed()
        room.secrecy.cover()
        self._request = _Request(question, deed, room.secrecy.humans, self._about())
        return None

    def _about(self) -> object:
        return self._room.game.here, self._room.secrecy, self._room.secrecy.shares_screen

    def settle(self) -> None:
        if self._request and self._request.about != self._about():
            self._request = None

    def add_to(self, scene: Scene) -> None:
        if not self._request:
            return
        names, waiting = self._room.game.start.players, self._request.waiting
        status = words.everyone_must_agree(self._request.question, [names[seat] for seat in waiting])
        # One button at a time, so that each person has to wait for it.
        agree = button(words.agree(names[waiting[0]]), self.agree.sending(waiting[0]), deliberate=True)
        scene.update({"status": status, "said": "", "tone": "plain"})
        scene["actions"] = [agree, button(words.DISAGREE, self.disagree)]
        scene.pop("timer", None)

    @intent()
    def agree(self, seat: int) -> Reply | None:
        request = self._request
        if not request or seat != request.waiting[0]:
            return None
        self._request = request._replace(waiting=request.waiting[1:]) if request.waiting[1:] else None
        return None if self._request else request.deed()

    @intent(whenever=True)
    def disagree(self) -> None:
        self._request = None
