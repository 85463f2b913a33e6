"""Those who share a screen type their own names."""

from ....engine.errors import LearnerError
from ....engine.letters import tidy_name
from ....engine.notation.text import quote, split_names
from ....engine.players import name_players, names_for
from ....scene.play import Sight
from ....words.table import naming as words
from ...controls import entry, field
from ...intents import intent
from ..roster import Roster
from ..sessions import Sessions
from .dealer import Dealer
from .part import Menus, Part


class Naming(Part):
    def __init__(self, sessions: Sessions, roster: Roster, dealer: Dealer) -> None:
        super().__init__(sessions)
        self._sessions, self._roster, self._dealer = sessions, roster, dealer

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        people = ", ".join(map(quote, self.session.people))
        menus.game_menu.append(field(words.NAMES, entry(self.names), words.RENAME, people))

    @intent(whenever=True)
    def names(self, value: str) -> None:
        """The people come first, and any further names take the places of bots."""
        session, typed = self.session, [tidy_name(name) for name in split_names(value[:2000])]
        if not typed:
            raise LearnerError(words.NO_NAMES)
        if len(typed) > len(session.game.start.players):
            raise LearnerError(words.too_many(len(typed), len(session.game.start.players)))
        renamed = self._renamed(typed)
        if any(old != new for old, new in renamed.items()):
            # A cell's hidden cards are kept only by how they look, and the names are part of that.
            # A record of a real game is kept as it was written.
            if session.game.has_stand_ins or (session.origin.source == "cell" and not session.game.deal):
                self._dealer.new_deal()
            self._sessions.replace(self.session.renamed(renamed))
            self._roster.rename(renamed)
        if len(typed) > len(self.session.secrecy.humans):
            self._dealer.people(str(len(typed)))

    def _renamed(self, typed: list[str]) -> dict[str, str]:
        """Each player's new name. One who was not renamed gives way to a person of the same name."""
        old = list(dict.fromkeys([*self.session.people, *self._roster.names]))
        rest, taken = old[len(typed) :], set(map(str.casefold, typed))
        staying = [name for name in rest if name.casefold() not in taken]
        spare = iter(names_for((*typed, *staying), len(old))[len(typed) + len(staying) :])
        new = [*typed, *(name if name in staying else next(spare) for name in rest)]
        return dict(zip(old, name_players(self.session.game.start.variant, new), strict=True))
