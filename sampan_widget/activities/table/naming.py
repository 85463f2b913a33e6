"""Those who share a screen type their own names."""

from ...engine.errors import LearnerError
from ...engine.notation.text import quote, split_names
from ...engine.players import name_players, names_for, tidy_name
from ...scene.types import Control
from ...words import naming as words
from ..controls import entry, field
from ..intents import intent
from ..keeping.reading import Kept
from .dealer import Dealer
from .guests import Guests
from .room import Room, Sitting


class Naming:
    def __init__(self, room: Room, guests: Guests, dealer: Dealer) -> None:
        self._room, self._guests, self._dealer = room, guests, dealer

    def control(self) -> Control:
        return field(words.NAMES, entry(self.names), words.RENAME, ", ".join(map(quote, self._people())))

    def _people(self) -> list[str]:
        return [self._room.game.start.players[seat] for seat in self._room.secrecy.humans]

    @intent(whenever=True)
    def names(self, value: str) -> None:
        """The people come first, and any further names take the places of bots."""
        room, typed = self._room, [tidy_name(name) for name in split_names(value[:2000])]
        if not typed:
            raise LearnerError(words.NO_NAMES)
        if len(typed) > len(room.game.start.players):
            raise LearnerError(words.too_many(len(typed), len(room.game.start.players)))
        renamed = self._renamed(typed)
        if any(old != new for old, new in renamed.items()):
            # A cell's hidden cards are kept only by how they look, and the names are part of that.
            # A record of a real game is kept as it was written.
            if room.game.has_stand_ins or (room.contest.source == "cell" and not room.game.deal):
                self._dealer.new_deal()
            self._rename(renamed)
        if len(typed) > len(room.secrecy.humans):
            self._dealer.people(str(len(typed)))

    def _renamed(self, typed: list[str]) -> dict[str, str]:
        """Each player's new name. One who was not renamed gives way to a person of the same name."""
        old = list(dict.fromkeys([*self._people(), *self._guests.names]))
        rest, taken = old[len(typed) :], set(map(str.casefold, typed))
        staying = [name for name in rest if name.casefold() not in taken]
        spare = iter(names_for((*typed, *staying), len(old))[len(typed) + len(staying) :])
        new = [*typed, *(name if name in staying else next(spare) for name in rest)]
        return dict(zip(old, name_players(self._room.game.start.variant, new), strict=True))

    def _rename(self, renamed: dict[str, str]) -> None:
        """The same cards, moves and tally: the game is kept, and brought back under the new names."""
        room = self._room
        kept = Sitting(room.contest, room.secrecy, room.clock).keep(room.given)
        key = "deal" if "deal" in kept["start"] else "position"
        cards = kept["start"][key] | {"players": [renamed[name] for name in room.game.start.players]}
        room.reseat(Sitting.restored(Kept(kept | {"start": kept["start"] | {key: cards}}), room.given))
        self._guests.rename(renamed)
