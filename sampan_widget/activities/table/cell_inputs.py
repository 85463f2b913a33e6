"""What a table got from its notebook. Kept data only points to these, so it needs the same cell to open."""

from collections.abc import Sequence

from ...engine.game import Game
from ...engine.position import Position
from ...engine.unknown_cards.known_facts import KnownFacts
from ...thinking.bots.registry import BUILT_IN, Bot, built_in_name
from ..keeping.cards import view_digest
from ..keeping.reading import refuse


class CellInputs:
    def __init__(self, game: Game, bots: Sequence[Bot]) -> None:
        self._real, position = game.real, game.real.first if game.real else game.start
        self.variant, self._positions, self._bots = position.variant, [position], list(bots)

    def add(self, position: Position) -> None:
        """The first, and as many of the latest as a table can return to."""
        self._positions = [self._positions[0], *self._positions[1:][-50:], position]

    def add_bots(self, bots: Sequence[Bot]) -> None:
        self._bots += [bot for bot in bots if bot not in self._bots]

    def position(self, digest: str, seat: int | None) -> Position:
        """The one with this `view_digest` from that seat."""
        seated = (each for each in reversed(self._positions) if (seat or 0) < len(each.players))
        return next((each for each in seated if view_digest(each, seat) == digest), None) or refuse(
            "kept_elsewhere"
        )

    def record_behind(self, start: Position) -> KnownFacts | None:
        """The record with unknown cards for which this position holds stand-ins, if it does."""
        return self._real if self._real and start is self._real.first else None

    def keep_bot(self, bot: Bot) -> str:
        """One of ours by its name, and a user's own by its place among those that were given."""
        return built_in_name(bot) or str(self._bots.index(bot))

    def bot(self, name: str) -> Bot:
        own = {str(seat): bot for seat, bot in enumerate(self._bots)}
        return (BUILT_IN | own).get(name) or refuse("kept_elsewhere")
