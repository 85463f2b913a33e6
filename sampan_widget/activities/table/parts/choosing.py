"""The way to the New game screen, and from it to a deal, or to other players at the same cards."""

from collections.abc import Callable

from ....engine.dealing import Deal
from ....engine.rules import Variant
from ....scene.play import Sight
from ....thinking.bots.registry import BUILT_IN, Bot, built_in_name
from ....words.table import new_game as words
from ....words.table.playing import ASK_PEOPLE
from ...controls import button
from ...intents import intent
from ...keeping.reading import Data, Kept
from ..overlays.compare import Compare
from ..overlays.new_game import FRIEND, ME, OWN_BOT, Choice, NewGame
from ..overlays.stack import Overlays
from ..roster import Roster
from ..session import GameSession
from ..sessions import Sessions
from .dealer import Dealer
from .part import Menus, OverlayPart


class Choosing(OverlayPart):
    def __init__(
        self, sessions: Sessions, overlays: Overlays, roster: Roster, dealer: Dealer, own_game: Variant
    ) -> None:
        super().__init__(sessions, overlays)
        self._sessions, self._roster, self._dealer, self._own_game = sessions, roster, dealer, own_game
        self._compare = Compare(overlays, self._to_compare)

    @property
    def session(self) -> GameSession:
        """A what if stays on the table until something is chosen, and nothing is chosen for it."""
        return self._sessions.real_or_current

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        menus.game_menu.insert(0, button(words.NEW_GAME(), self.new_game, tip=words.NEW_GAME_TIP()))

    @intent(whenever=True)
    def new_game(self) -> None:
        self._sessions.cover_after_a_break()
        self.session.secrecy.cover()
        self.open()

    def open(self, *, can_leave: bool = True) -> NewGame:
        screen = NewGame(
            self._overlays,
            self._as_it_is(),
            self._own_game,
            deal=self._deal,
            compare=lambda: self._overlays.open(self._compare),
            reseating=self._reseating,
            own_bots=[kind == OWN_BOT for kind in self._kinds_of_bot()],
            can_leave=can_leave,
        )
        if self.session.origin.source == "editor":  # every seat was the user's only for that position
            game = self.session.game
            screen.choice = self._as_it_is([game.start.players[at] for at in self._roster.humans_at(game)])
        self._overlays.open(screen)
        return screen

    def _kinds_of_bot(self) -> list[str]:
        bots = map(self._roster.bot_of, self._roster.names)
        return [built_in_name(bot) or OWN_BOT for bot in bots]

    def _as_it_is(self, people: list[str] | None = None) -> Choice:
        names, kinds = self._roster.names, self._kinds_of_bot()
        for place, name in enumerate(self.session.people if people is None else people):
            kinds[names.index(name)] = FRIEND if place else ME
        deal = Deal(self.session.game.start.variant, names, 0, len(names) - 1, self._dealer.practice)
        return Choice(deal, tuple(kinds), self._dealer.length)

    def _to_compare(self) -> Deal:
        screen = self._overlays.find(NewGame)
        return (screen.choice if screen else self._as_it_is()).deal

    def _bots(self, choice: Choice) -> dict[str, Bot]:
        """A person's seat keeps the bot that it had, for Step and Watch."""
        old = (*self._roster.names, *[""] * len(choice.seats))
        seats = zip(choice.deal.players, choice.seats, old, strict=False)
        return {name: BUILT_IN.get(kind) or self._roster.bot_of(was) for name, kind, was in seats}

    def _deal(self, choice: Choice) -> None:
        """The tally goes on while the game, the number of seats and the length of the match are the same."""
        self._sessions.return_to_real()
        now, deal, bots = self._as_it_is(), choice.deal, self._bots(choice)
        same_match = (now.deal.variant.id, len(now.seats), now.length) == (
            deal.variant.id,
            len(choice.seats),
            choice.length,
        )
        if same_match and self.session.game.deal:
            self._rename(choice)
        self._roster.invite(deal.players, choice.people, bots)
        self._dealer.deal_chosen(deal, choice.length, choice.seed, same_match=same_match)

    def _rename(self, choice: Choice) -> None:
        renamed = dict(zip(self._roster.names, choice.deal.players, strict=True))
        if any(old != new for old, new in renamed.items()):
            self._sessions.replace(self.session.renamed(renamed))
            self._roster.rename(renamed)

    def _reseating(self, choice: Choice) -> Callable[[], object] | None:
        session, now = self.session, self._as_it_is()
        same_cards = (now.deal.variant, now.deal.practice, len(now.seats), now.length, None) == (
            choice.deal.variant,
            choice.deal.practice,
            len(choice.seats),
            choice.length,
            choice.seed,
        )
        # A cell's hidden cards are kept only by how they look, and the names are part of that.
        # A record of a real game is kept as it was written.
        fixed_names = session.game.has_stand_ins or (
            session.origin.source == "cell" and not session.game.deal
        )
        if not same_cards or (fixed_names and now.deal.players != choice.deal.players):
            return None
        new_people = [kind in (ME, FRIEND) for kind in now.seats] != [k in (ME, FRIEND) for k in choice.seats]
        if not new_people:
            return lambda: self._reseat(choice, new_people=False)
        # At a shared screen, no card that was seen stays in play, and no hidden one passes to a rival.
        shared = session.secrecy.shares_screen or (len(choice.people) > 1 and not session.secrecy.open_hands)
        if shared and session.game.deal and not session.outcome:
            return None
        return lambda: self._with_consent(ASK_PEOPLE(), lambda: self._reseat(choice, new_people=True))

    def _reseat(self, choice: Choice, *, new_people: bool) -> None:
        self._sessions.return_to_real()
        bots = self._bots(choice)
        self._rename(choice)
        self._roster.seat_bots([bots[name] for name in self.session.game.start.players])
        if new_people:
            self._roster.invite(choice.deal.players, choice.people, bots)
            self._roster.reseat(self.session)
            self._sessions.replace(self.session)

    def keep(self) -> Data:
        screen = self._overlays.find(NewGame)
        return {"new_game": screen and screen.keep(), "comparing": bool(self._overlays.find(Compare))}

    def resume(self, kept: Kept) -> None:
        if kept.has("new_game"):
            self.open().resume(kept.part("new_game"))
        if kept.flag("comparing") or kept.part("dealer").flag("comparing"):  # where version 1.1 had it
            if not kept.has("new_game"):
                self.open()
            self._overlays.open(self._compare)  # the hands are played again
