"""Which game is on the table, the games that can be returned to, and what has taken the felt over."""

from itertools import count
from typing import NamedTuple, Protocol

from ...engine.game import Game
from ...scene.play import Sight
from ...scene.types import Scene
from ..keeping.reading import Data, Kept, require
from .clock import Clock
from .contest import Contest
from .given import Given
from .options import Options
from .secrecy import Secrecy

_MOST_KEPT = 20


class Sitting(NamedTuple):
    contest: Contest
    secrecy: Secrecy
    clock: Clock
    is_copy: bool = False  # set aside before a delete, and not yet returned to
    age: int = 0  # how many games have been left since this one was

    def keep(self, given: Given) -> Data:
        parts = {
            "secrecy": self.secrecy.keep(),
            "clock": self.clock.keep(given),
            "copy": self.is_copy,
            "age": self.age,
        }
        return self.contest.keep() | parts

    @staticmethod
    def restored(kept: Kept, given: Given, contest: Contest | None = None) -> "Sitting":
        contest = contest or Contest.restored(kept, given)
        secrecy = Secrecy.restored(kept.part("secrecy"), contest.game)
        clock = Clock.restored(kept.part("clock"), contest.game, secrecy.humans, given)
        return Sitting(contest, secrecy, clock, kept.flag("copy"), kept.below_or_none("age", 10**9) or 0)


class Mode(Protocol):
    """Something that takes the felt over for a while: the editor, or the start of a hand."""

    def draw(self) -> Scene: ...

    def situation(self) -> object: ...


class Room:
    def __init__(self, sitting: Sitting, options: Options, given: Given) -> None:
        self.options, self.given = options, given
        self.mode: Mode | None = None
        self.opening: Mode | None = None
        self._earlier: list[Sitting] = []
        self._numbers = count()
        self._seat(sitting)

    @property
    def game(self) -> Game:
        return self.contest.game

    @property
    def has_earlier(self) -> bool:
        return bool(self._earlier)

    def latest_games(self) -> list[Game]:
        """The one on the table, and then those that can be returned to, the last to be left first."""
        earlier = sorted((each for each in self._earlier if not each.is_copy), key=lambda each: each.age)
        return [self.game, *(each.contest.game for each in earlier)]

    def sight(self) -> Sight:
        sight = self.secrecy.sight(self.options, self.clock)
        if self.contest.is_called:
            return sight._replace(chooser=None, spotters=(), covered=(), hints=False, asking=False)
        return sight

    def settle(self) -> None:
        self.contest.settle()
        if self.contest.is_called:
            self.clock.hold()
        self.clock.settle()
        self.secrecy.settle(self.options, self.clock)

    def take_over(self, mode: Mode | None) -> None:
        self.mode = mode

    def open_with(self, opening: Mode, *, showing: bool = True) -> None:
        """The start of this hand, to which Back returns from before the first move."""
        self.opening, self.mode = opening, opening if showing else None

    def sit_down(self, sitting: Sitting) -> None:
        """Start another game, and keep the last one to return to."""
        self._shelve(self._leave())
        self.reseat(sitting)

    def reseat(self, sitting: Sitting) -> None:
        """Like `sit_down`, but what was on the table is not kept."""
        self._seat(sitting)
        self.mode = None

    def shelve_a_copy(self) -> None:
        kept = Kept(self._sitting.keep(self.given))
        self._shelve(Sitting.restored(kept, self.given, self.contest.copy())._replace(is_copy=True))

    def return_to_last(self) -> None:
        """The game that is left goes to the back of the queue, so going round loses none."""
        leaving = self._leave()
        self._earlier.insert(0, leaving)
        self._seat(self._earlier.pop()._replace(is_copy=False, age=0))

    def _leave(self) -> Sitting:
        self.clock.hold()
        self.secrecy.cover()
        self._earlier = [each._replace(age=each.age + 1) for each in self._earlier]
        return self._sitting

    def _seat(self, sitting: Sitting) -> None:
        self._sitting, self.number = sitting, next(self._numbers)
        self.opening = None
        self.contest, self.secrecy, self.clock = sitting.contest, sitting.secrecy, sitting.clock

    def _shelve(self, sitting: Sitting) -> None:
        """Copies made before a delete are counted apart, so that they never push a game out."""
        self._earlier.append(sitting)
        alike = [each for each in self._earlier if each.is_copy == sitting.is_copy]
        if len(alike) > _MOST_KEPT:
            self._earlier.remove(max(alike, key=lambda each: each.age))

    def keep(self) -> Data:
        return {
            "options": self.options.keep(),
            "now": self._sitting.keep(self.given),
            "earlier": [each.keep(self.given) for each in self._earlier],
        }

    @staticmethod
    def restored(kept: Kept, given: Given) -> "Room":
        room = Room(Sitting.restored(kept.part("now"), given), Options.restored(kept.part("options")), given)
        room._earlier = [Sitting.restored(each, given) for each in kept.parts("earlier", 3 * _MOST_KEPT)]
        require(not room._sitting.is_copy)
        return room
