"""Who may see what, at one game."""

from collections.abc import Container, Iterable, Sequence
from copy import copy

from ...engine.game import Game
from ...engine.unknown_cards.stand_ins import knows_who_acts, unsure_hands
from ...scene.play import Sight
from ..keeping.reading import Data, Kept
from .bot_driver import BotDriver
from .options import Options


class Secrecy:
    def __init__(
        self, game: Game, humans: Sequence[int], *, open_hands: bool, opened_for_now: bool = False
    ) -> None:
        """With `opened_for_now`, every hand is face up in this game, whatever was chosen for the table."""
        self.humans, self._game = tuple(humans), game
        self.chose_open_hands, self.open_hands = open_hands, open_hands or opened_for_now
        self._turned: dict[int, bool] = {}  # hands turned face up or down one by one
        self._bottom = self.humans[0] if self.humans else 0
        self._holder: int | None = None  # on a shared screen, whoever has asked to see their cards
        self._at = game.here
        self._denied: set[int] = set()  # those who have said that they lack the twin
        self._revealed = False

    @property
    def you(self) -> int | None:
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def shares_screen(self) -> bool:
        return len(self.humans) > 1 and not self.open_hands

    @property
    def can_cover(self) -> bool:
        return self.shares_screen and (self._holder is not None or any(self._turned.values()))

    def lies_face_up(self, seat: int) -> bool:
        """By choice, and not just because the class is being asked about it."""
        viewer = self._holder if self.shares_screen else self.you
        return self._turned.get(seat, self.open_hands or seat == viewer)

    def uncover(self, seat: int) -> None:
        self._holder = seat
        self._turned.pop(seat, None)

    def face(self, seat: int) -> None:
        """Turn the table so that this seat is nearest."""
        self._bottom = seat

    def cover(self) -> None:
        if self.shares_screen:
            self._holder = None
            self._turned.clear()

    def turn(self, seat: int, *, face_up: bool) -> None:
        self._turned[seat] = face_up

    def show_all(self, open_hands: bool) -> None:
        self.open_hands = self.chose_open_hands = open_hands
        self._turned.clear()

    def deny_twin(self, seats: Iterable[int]) -> None:
        self._denied.update(seats)

    def reveal(self, revealed: bool) -> None:
        self._revealed = revealed

    def settle(self, options: Options, bots: BotDriver) -> None:
        """What was said about one position does not hold for the next."""
        if self._at is not self._game.here:
            self._at, self._denied, self._revealed = self._game.here, set(), False
            if not self._game.position.leading:
                self._holder = None
        wanted = self._wanted(options, bots)
        if self._holder not in wanted:
            self._holder = None
        if self.shares_screen and (self._holder is not None or len(wanted) == 1):
            self._bottom = wanted[0] if self._holder is None else self._holder

    def sight(self, options: Options, bots: BotDriver) -> Sight:
        position, asking = self._game.position, self._asking(options)
        spotters, wanted = self._spotters(options, bots), self._wanted(options, bots)
        viewer = self._holder if self.shares_screen else self.you
        seats, in_question = range(len(position.players)), self._in_question(options)
        shown = [seat for seat in seats if seat in in_question or self.lies_face_up(seat)]
        unsure = unsure_hands(self._game)
        face_up = {seat: position.view(seat) for seat in shown if seat not in unsure}
        may_choose = (position.to_act in self.humans or bots.held or asking) and knows_who_acts(self._game)
        return Sight(
            public=position.view(None),
            face_up=face_up,
            faces=options.faces_for(position.variant),
            bottom=self._bottom,
            you=self.you,
            viewer=viewer,
            chooser=position.to_act if may_choose and position.to_act in face_up and not spotters else None,
            spotters=spotters,
            covered=() if bots.autoplay or not face_up.keys().isdisjoint(wanted) else wanted,
            hints=self._hints(options),
            asking=asking,
            in_part={seat: unsure[seat] for seat in shown if seat in unsure},
        )

    def _in_question(self, options: Options) -> Container[int | None]:
        """The hands that the class must see to answer. Those who share a screen keep theirs hidden."""
        position = self._game.position
        if not options.asking or self.shares_screen:
            return ()
        return range(len(position.players)) if position.variant.seeks_twin(position) else (position.to_act,)

    def _asking(self, options: Options) -> bool:
        return options.asking and not self._revealed

    def _hints(self, options: Options) -> bool:
        return self._revealed if options.asking else options.hints

    def _spotters(self, options: Options, bots: BotDriver) -> tuple[int, ...]:
        position = self._game.position
        if self._hints(options) or bots.autoplay or not position.variant.seeks_twin(position):
            return ()
        return tuple(seat for seat in self.humans if seat not in self._denied)

    def _wanted(self, options: Options, bots: BotDriver) -> tuple[int, ...]:
        """The people who must look at their cards now."""
        position, spotters = self._game.position, self._spotters(options, bots)
        if self._asking(options) and position.variant.seeks_twin(position):  # who acts is the very question
            return spotters
        return spotters or tuple(seat for seat in self.humans if seat == position.to_act)

    def for_game(self, game: Game) -> "Secrecy":
        """For a copy of the game. A shared screen starts covered."""
        other = copy(self)
        other._game, other._at, other._holder = game, game.here, None
        other._turned, other._denied = dict(self._turned), set(self._denied)
        other.cover()
        return other

    def keep(self) -> Data:
        """Who held a shared screen is left out, so that it comes back covered."""
        turned = {} if self.shares_screen else self._turned
        return {
            "humans": list(self.humans),
            "open": self.open_hands,
            "chose_open": self.chose_open_hands,
            "up": sorted(seat for seat, up in turned.items() if up),
            "down": sorted(seat for seat, up in turned.items() if not up),
            "bottom": self._bottom,
            "denied": sorted(self._denied),
            "revealed": self._revealed,
        }

    def resume(self, kept: Kept) -> None:
        seats = len(self._game.start.players)
        self.humans, self.chose_open_hands = kept.seats("humans", seats), kept.flag("chose_open")
        self.open_hands = self.chose_open_hands | kept.flag("open")
        self._turned = {seat: key == "up" for key in ("up", "down") for seat in kept.seats(key, seats)}
        self._bottom, self._revealed = kept.below("bottom", seats), kept.flag("revealed")
        self.deny_twin(kept.seats("denied", seats))
        self.cover()
