"""Who comes to each new game. They are known by name, because a draw for seats moves them about."""

from collections.abc import Mapping, Sequence

from ...engine.game import Game
from ...engine.match import Match
from ...engine.stand_ins import playable
from ...thinking.bots import Bot
from ..keeping.cards import MOST_SEATS, read_names
from ..keeping.reading import Data, Kept, require
from .clock import Clock
from .contest import Contest, Source
from .room import Room, Sitting
from .secrecy import Secrecy


class Guests:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._arrivals = room.game.start.players
        self._bots = dict(zip(self._arrivals, room.clock.bots, strict=True))
        self._spare_bot = room.clock.bots[-1]
        self.take_from_table()

    @property
    def names(self) -> tuple[str, ...]:
        """In the order they first sat in, so that a seed gives the same draw for seats again."""
        names = self._room.game.start.players
        return self._arrivals if set(names) == set(self._arrivals) else names

    def arrive(self, names: tuple[str, ...]) -> None:
        self._arrivals = names

    def take_from_table(self) -> None:
        """The people at the game on the table are those who come to the next."""
        self._people = {self._room.game.start.players[seat] for seat in self._room.secrecy.humans}

    def choose_people(self, count: int) -> None:
        """Those who are playing keep their seats."""
        seated = (self._room.game.start.players[seat] for seat in self._room.secrecy.humans)
        self._people = set(list(dict.fromkeys([*seated, *self.names]))[:count])

    def rename(self, renamed: Mapping[str, str]) -> None:
        if renamed.keys() == set(self._arrivals):
            self._arrivals = tuple(renamed[name] for name in self._arrivals)
        self._people = {renamed[name] for name in self._people if name in renamed}
        self._bots = {renamed[name]: bot for name, bot in self._bots.items() if name in renamed}

    def choose_bot(self, bot: Bot) -> None:
        self._bots, self._spare_bot = {}, bot

    def humans_at(self, game: Game) -> Sequence[int]:
        """Where the names are new, people take the first seats."""
        names = game.start.players
        known = [seat for seat, name in enumerate(names) if name in self._people]
        return playable(game, known or range(min(len(self._people), len(names))))

    def bots_at(self, game: Game) -> list[Bot]:
        return [self._bots.get(name, self._spare_bot) for name in game.start.players]

    def at(
        self, game: Game, source: Source, match: Match | None = None, *, humans: Sequence[int] | None = None
    ) -> Sitting:
        """The same people and bots at another game. From the editor, every seat is open and the user's."""
        room, edited = self._room, source == "editor"
        people = self.humans_at(game) if humans is None else humans
        humans = range(len(game.start.players)) if edited else people
        secrecy = Secrecy(game, humans, open_hands=room.secrecy.chose_open_hands, opened_for_now=edited)
        secrecy.face(min(people, default=0))
        clock = Clock(game, self.bots_at(game), game.deal.seed if game.deal else room.clock.seed, humans)
        return Sitting(Contest(game, source, secrecy.you, match), secrecy, clock)

    def keep(self) -> Data:
        keep_bot = self._room.given.keep_bot
        return {
            "arrivals": list(self._arrivals),
            "people": sorted(self._people),
            "with_bots": list(self._bots),
            "bots": list(map(keep_bot, [*self._bots.values(), self._spare_bot])),
        }

    def resume(self, kept: Kept) -> None:
        self._arrivals, self._people = read_names(kept, "arrivals"), set(read_names(kept, "people"))
        names, bots = read_names(kept, "with_bots"), kept.each("bots", str, MOST_SEATS + 1)
        require(len(bots) == len(names) + 1)
        *named, self._spare_bot = map(self._room.given.bot, bots)
        self._bots = dict(zip(names, named, strict=True))
