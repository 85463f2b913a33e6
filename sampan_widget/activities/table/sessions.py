"""Which game is on the table, and the games that can be returned to."""

from collections.abc import Callable
from typing import NamedTuple

from ...engine.game import Game
from ..keeping.reading import Data, Kept
from .cell_inputs import CellInputs
from .options import Options
from .session import GameSession, read_session

_MOST_KEPT = 20


class _Earlier(NamedTuple):
    session: GameSession
    is_copy: bool = False  # set aside before a delete, and not yet returned to
    age: int = 0  # how many games have been left since this one was


class Sessions:
    def __init__(self, first: GameSession, on_switch: Callable[[], None]) -> None:
        self.current, self._on_switch = first, on_switch
        self.number = 0
        """It changes with the game on the table, so that the page can tell one from the next."""
        self._earlier: list[_Earlier] = []
        self.real: GameSession | None = None
        """While a what if is played out, the game that it came from, untouched."""

    @property
    def real_or_current(self) -> GameSession:
        """The game that counts, and that the next one takes its players and settings from."""
        return self.real or self.current

    @property
    def has_earlier(self) -> bool:
        return bool(self._earlier)

    def latest_games(self) -> list[Game]:
        """The one on the table, and then those that can be returned to, the last to be left first."""
        earlier = sorted((each for each in self._earlier if not each.is_copy), key=lambda each: each.age)
        return [self.real_or_current.game, *(each.session.game for each in earlier)]

    def start(self, session: GameSession) -> None:
        """Start another game, and keep the last one to return to."""
        self.return_to_real()
        self._shelve(self._leave())
        self.replace(session)

    def start_aside(self, session: GameSession) -> None:
        """It is not kept once it is left. One that starts from another still returns to the real game."""
        self.real = self.real_or_current
        self.real.secrecy.cover()
        self._switch(session)

    def return_to_real(self) -> None:
        if real := self.real:
            self.real = None
            self._switch(real)

    def cover_after_a_break(self) -> None:
        """A what if shows a real hand, and whoever asked it may have left the shared screen."""
        if self.real and self.real.secrecy.shares_screen:
            self.return_to_real()

    def replace(self, session: GameSession) -> None:
        """Like `start`, but what was on the table is not kept."""
        self.current.deal_steps = None
        self._switch(session)

    def _switch(self, session: GameSession) -> None:
        self.current, self.number = session, self.number + 1
        self._on_switch()

    def shelve(self, session: GameSession) -> None:
        """One that was never on the table becomes the first to return to."""
        self._shelve(_Earlier(session))

    def shelve_a_copy(self) -> None:
        """Not of a what if: on a shared screen, the next player could return to it and see a real hand."""
        if self.real:
            return
        other = self.current.copy()
        other.pause()
        self._shelve(_Earlier(other, is_copy=True))

    def return_to_last(self) -> None:
        """The game that is left goes to the back of the queue, so going round loses none."""
        self.return_to_real()
        leaving = self._leave()
        self._earlier.insert(0, leaving)
        self.replace(self._earlier.pop().session)

    def _leave(self) -> _Earlier:
        self.current.leave()
        self._earlier = [each._replace(age=each.age + 1) for each in self._earlier]
        return _Earlier(self.current)

    def _shelve(self, earlier: _Earlier) -> None:
        """Copies made before a delete are counted apart, so that they never push a game out."""
        self._earlier.append(earlier)
        alike = [each for each in self._earlier if each.is_copy == earlier.is_copy]
        if len(alike) > _MOST_KEPT:
            self._earlier.remove(max(alike, key=lambda each: each.age))

    def keep(self, inputs: CellInputs) -> Data:
        now, *earlier = (
            session.keep(inputs) | {"copy": is_copy, "age": age}
            for session, is_copy, age in (_Earlier(self.current), *self._earlier)
        )
        return {"now": now, "earlier": earlier, "real": self.real and self.real.keep(inputs)}

    def resume(self, kept: Kept, inputs: CellInputs, options: Options) -> None:
        self.real = read_session(kept.part("real"), inputs, options) if kept.has("real") else None
        self._earlier = [
            _Earlier(
                read_session(each, inputs, options),
                each.flag("copy"),
                each.below_or_none("age", 10**9) or 0,
            )
            for each in kept.parts("earlier", 3 * _MOST_KEPT)
        ]
