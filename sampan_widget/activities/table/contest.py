"""One game and its match, and where its cards came from."""

from copy import copy
from typing import Literal

from ...engine.errors import NotationError, SetupError
from ...engine.game import Game, Node
from ...engine.match import Match, called
from ...engine.notation.text import LONGEST_RECORD
from ...engine.real import Real
from ...engine.rules import Outcome, Rule
from ...engine.setup import Setup
from ..keeping.cards import MOST_SEATS, keep_deal, keep_setup, look_of, read_deal, read_setup
from ..keeping.reading import Data, Kept, refuse, require
from ..keeping.tree import TreeKeeper, regrow
from .given import Given
from .given_record import real_behind

Source = Literal["cell", "page", "editor"]

_MOST_HANDS = 10_000


class Contest:
    def __init__(self, game: Game, source: Source, viewer: int | None, match: Match | None = None) -> None:
        """A position from a cell is kept by how it looks from the seat `viewer`; one from the page, whole."""
        self.game, self.source, self._viewer = game, source, viewer
        self.match = match or (Match(game.deal) if game.deal else None)
        self._tree, self._start = TreeKeeper(game), self._keep_start()
        self._called_at: Node | None = None
        self._ended: Outcome | None = None

    @property
    def is_called(self) -> bool:
        return self._called_at is self.game.here

    @property
    def outcome(self) -> Outcome | None:
        """How the hand has ended: by the rules, or by agreement."""
        return self.game.position.outcome or (called(self.game.position) if self.is_called else None)

    @property
    def result(self) -> Outcome | None:
        """What the tally counts: the latest ending, which stands while the players look back."""
        return self.outcome or self._ended

    def call(self) -> None:
        self._called_at = self.game.here

    def play_on(self) -> None:
        self._called_at = None
        if self._ended and self._ended.reason is Rule.CALLED:
            self._ended = None

    def settle(self) -> None:
        """To make a move from where the hand was called is to play on."""
        if self._called_at and self._called_at is self.game.here.parent:
            self.play_on()
        elif not self.is_called:
            self._called_at = None
        self._ended = self.result

    def copy(self) -> "Contest":
        other = Contest(copy(self.game), self.source, self._viewer, self.match)
        other._ended = self._ended
        return other

    def _keep_start(self) -> Data:
        start = self.game.start
        if self.match:
            results = list(map(_keep_outcome, self.match.results))
            return {"deal": keep_deal(self.match.deal), "length": self.match.length, "results": results}
        if real := self.game.real:
            if self.source == "page":
                return {"record": real.source, "imagining": real.imagining}
            look = look_of(real.first, self._viewer)
            return {"look": look, "seat": self._viewer, "imagining": real.imagining}
        if self.source == "cell":
            return {"look": look_of(start, self._viewer), "seat": self._viewer}
        return {"position": keep_setup(Setup.of(start)), "edited": self.source == "editor"}

    def keep(self) -> Data:
        ended = _keep_outcome(self._ended) if self.match and self._ended else None
        return {"start": self._start, "tree": self._tree.keep(), "called": self.is_called, "ended": ended}

    @staticmethod
    def restored(kept: Kept, given: Given) -> "Contest":
        contest = Contest.at_start(kept.part("start"), given)
        regrow(contest.game, kept.part("tree"))
        if kept.flag("called") and not contest.game.position.outcome:
            contest.call()
        if kept.has("ended"):
            contest._ended = _outcome(kept.part("ended"), len(contest.game.start.players))
        return contest

    @staticmethod
    def at_start(kept: Kept, given: Given) -> "Contest":
        if kept.has("deal"):
            deal = read_deal(kept.part("deal"), given.variant)
            results = tuple(_outcome(each, len(deal.players)) for each in kept.parts("results", _MOST_HANDS))
            match = Match(deal, kept.below_or_none("length", _MOST_HANDS), results)
            return Contest(Game.dealt(deal), "page", None, match)
        if kept.has("imagining"):
            seat = kept.below_or_none("seat", MOST_SEATS)
            try:
                real = _real(kept, given, seat).imagined(kept.below("imagining", 10**9))
            except (NotationError, SetupError):
                refuse()
            return Contest(Game.standing_in(real), "cell" if kept.has("look") else "page", seat)
        if kept.has("look"):
            seat = kept.below_or_none("seat", MOST_SEATS)
            start = given.position(kept.text("look"), seat)
            require(not real_behind(given, start), "kept_elsewhere")
            return Contest(Game(start), "cell", seat)
        try:
            position = read_setup(kept.part("position"), given.variant).position()
        except SetupError:
            refuse()
        return Contest(Game(position), "editor" if kept.flag("edited") else "page", None)


def _real(kept: Kept, given: Given, seat: int | None) -> Real:
    if not kept.has("look"):
        return Game.parse(kept.text("record", LONGEST_RECORD)).real or refuse()
    return real_behind(given, given.position(kept.text("look"), seat)) or refuse("kept_elsewhere")


def _keep_outcome(outcome: Outcome) -> Data:
    return {"winners": list(outcome.winners), "loser": outcome.loser, "reason": outcome.reason.name}


def _outcome(kept: Kept, seats: int) -> Outcome:
    reason = Rule[kept.one_of("reason", Rule.__members__)]
    return Outcome(kept.seats("winners", seats), kept.below_or_none("loser", seats), reason)
