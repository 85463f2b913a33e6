"""On a shared screen, whatever would show or play another's cards waits until everyone has agreed."""

from collections.abc import Callable

from ....scene.status import interrupt
from ....scene.types import Reply, Scene
from ....words.table import playing as words
from ...controls import button
from ...intents import intent
from ..session import GameSession
from .stack import Overlays, Question

Deed = Callable[[], Reply | None]


class Consent(Question):
    """It is not kept: like the cover, it belongs to those who are at the screen now."""

    def __init__(self, session: GameSession, overlays: Overlays, question: str, deed: Deed) -> None:
        self._session, self._overlays, self._question, self._deed = session, overlays, question, deed
        self._waiting, self._asked_at = session.secrecy.humans, session.game.here

    def is_current(self) -> bool:
        return self._session.game.here is self._asked_at and self._session.secrecy.shares_screen

    def add_to(self, scene: Scene) -> None:
        names = [self._session.game.start.players[seat] for seat in self._waiting]
        # One button at a time, so that each person has to wait for it.
        agree = button(words.agree(names[0]), self.agree.sending(self._waiting[0]), deliberate=True)
        interrupt(scene, words.everyone_must_agree(self._question, names))
        scene["actions"] = [agree, button(words.DISAGREE(), self.disagree)]

    @intent()
    def agree(self, seat: int) -> Reply | None:
        if self._waiting == (seat,):
            self._overlays.close(self)
            return self._deed()
        if seat == self._waiting[0]:
            self._waiting = self._waiting[1:]
        return None

    @intent(whenever=True)
    def disagree(self) -> None:
        self._overlays.close(self)
