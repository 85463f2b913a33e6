"""Who comes to each new game. They are known by name, because a draw for seats moves them about."""

from collections.abc import Iterable, Mapping, Sequence

from ...engine.game import Game
from ...engine.match import Match
from ...engine.unknown_cards.stand_ins import playable
from ...thinking.bots.registry import Bot
from ..keeping.cards import MOST_SEATS, read_names
from ..keeping.reading import Data, Kept, require
from .bot_driver import BotDriver
from .cell_inputs import CellInputs
from .options import Options
from .origin import Origin, Source
from .secrecy import Secrecy
from .session import GameSession
from .sessions import Sessions


class Roster:
    def __init__(self, sessions: Sessions, options: Options) -> None:
        self._sessions, self._options, session = sessions, options, sessions.current
        self._arrivals = session.game.start.players
        self._bots: dict[str, Bot] = {}
        self.seat_bots(session.bots.by_seat)
        self.take_from_table()

    @property
    def names(self) -> tuple[str, ...]:
        """In the order they first sat in, so that a seed gives the same draw for seats again."""
        names = self._sessions.real_or_current.game.start.players
        return self._arrivals if set(names) == set(self._arrivals) else names

    def arrive(self, names: tuple[str, ...]) -> None:
        self._arrivals = names

    def take_from_table(self) -> None:
        """The people at the game on the table are those who come to the next."""
        self._people = set(self._sessions.real_or_current.people)

    def invite(self, names: tuple[str, ...], people: Iterable[str], bots: Mapping[str, Bot]) -> None:
        """To the next game."""
        self._arrivals, self._people = names, set(people)
        self._bots, self._spare_bot = dict(bots), bots[names[-1]]

    def bot_of(self, name: str) -> Bot:
        return self._bots.get(name, self._spare_bot)

    def rename(self, renamed: Mapping[str, str]) -> None:
        if renamed.keys() == set(self._arrivals):
            self._arrivals = tuple(renamed[name] for name in self._arrivals)
        self._people = {renamed[name] for name in self._people if name in renamed}
        self._bots = {renamed[name]: bot for name, bot in self._bots.items() if name in renamed}

    def choose_seats(self, seats: Sequence[int]) -> None:
        self._people = {self._sessions.real_or_current.game.start.players[seat] for seat in seats}

    def seat_bots(self, bots: Sequence[Bot]) -> None:
        """At this game and the next. A seat that is added gets the last of them."""
        session = self._sessions.real_or_current
        session.bots.seat_bots(bots)
        self._bots, self._spare_bot = dict(zip(session.game.start.players, bots, strict=True)), bots[-1]

    def humans_at(self, game: Game) -> Sequence[int]:
        """Where the names are new, people take the first seats."""
        names = game.start.players
        known = [seat for seat, name in enumerate(names) if name in self._people]
        return playable(game, known or range(min(len(self._people), len(names))))

    def _bots_at(self, game: Game, seed: int, humans: Sequence[int]) -> BotDriver:
        bots = list(map(self.bot_of, game.start.players))
        return BotDriver(game, bots, seed, humans)

    def at(
        self,
        game: Game,
        source: Source,
        match: Match | None = None,
        *,
        humans: Sequence[int] | None = None,
        paused: bool = False,
        open_hands: bool | None = None,
    ) -> GameSession:
        """The same people and bots at another game. From the editor, every seat is open and the user's."""
        last, edited = self._sessions.real_or_current, source == "editor"
        people = self.humans_at(game) if humans is None else humans
        humans = range(len(game.start.players)) if edited else people
        chosen = last.secrecy.chose_open_hands and open_hands is not False
        secrecy = Secrecy(game, humans, open_hands=chosen, opened_for_now=edited or bool(open_hands))
        secrecy.face(min(people, default=0))
        bots = self._bots_at(game, game.deal.seed if game.deal else last.bots.seed, humans)
        session = GameSession(game, Origin(source, secrecy.you, match), secrecy, bots, self._options)
        if paused:
            session.pause()
        return session

    def reseat(self, session: GameSession) -> None:
        """Those who were chosen take the game over as it stands."""
        game, humans, was = session.game, self.humans_at(session.game), session.secrecy
        secrecy = Secrecy(game, humans, open_hands=was.chose_open_hands, opened_for_now=was.open_hands)
        session.seat(secrecy, self._bots_at(game, session.bots.seed, humans))

    def keep(self, inputs: CellInputs) -> Data:
        return {
            "arrivals": list(self._arrivals),
            "people": sorted(self._people),
            "with_bots": list(self._bots),
            "bots": list(map(inputs.keep_bot, [*self._bots.values(), self._spare_bot])),
        }

    def resume(self, kept: Kept, inputs: CellInputs) -> None:
        self._arrivals, self._people = read_names(kept, "arrivals"), set(read_names(kept, "people"))
        names, bots = read_names(kept, "with_bots"), kept.each("bots", str, MOST_SEATS + 1)
        require(len(bots) == len(names) + 1)
        *named, self._spare_bot = map(inputs.bot, bots)
        self._bots = dict(zip(names, named, strict=True))
