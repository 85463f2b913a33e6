"""One game at a table: who plays which seat, who may see what, and whether the bots may move."""

from collections.abc import Sequence
from random import Random

from ..engine.game import Game, Node
from ..engine.match import Match
from ..engine.rules import HundFamily
from ..scene.play import Sight
from ..thinking.bots import Bot, BotError, choose

MOST_UNATTENDED = 1000
"""No rule stops cards from circling, so the bots stop after this many moves with no click."""

_LONG_HAND = 300
_RECENT = 80


class Sitting:
    def __init__(
        self, game: Game, humans: Sequence[int], bots: list[Bot], seed: int, *, open_hands: bool
    ) -> None:
        self.game, self.humans, self.bots, self.seed = game, tuple(humans), bots, seed
        self.open_hands = open_hands
        self.chose_open_hands = open_hands  # the editor opens hands too, but only for its own position
        self.match = Match(game._deal) if game._deal else None
        self.turned: dict[int, bool] = {}  # hands turned face up or down one by one
        self.from_editor = False
        self.is_copy = False  # set aside before a delete, and not returned to
        self.held = not self.humans  # the bots wait
        self.autoplay = False  # the bots make every seat's moves
        self.skipping = False
        self.unattended = 0
        self._bottom = self.humans[0] if self.humans else 0
        self._holder: int | None = None
        self._at: Node | None = None
        self._denied: set[int] = set()
        self._revealed = False

    @property
    def you(self) -> int | None:
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def shares_screen(self) -> bool:
        return len(self.humans) > 1 and not self.open_hands

    def sight(self, pack: str, *, hints: bool, asking: bool) -> Sight:
        position = self.game.position
        if self._at is not self.game._here:
            self._arrive()
        hints = self._revealed if asking else hints
        asking = asking and not self._revealed
        spotters = () if hints else self._spotters()
        wanted = spotters or tuple(seat for seat in self.humans if seat == position.to_act)
        if asking and self._seeking_twin():  # who acts is the very question
            wanted = spotters
        if self._holder not in wanted:
            self._holder = None
        viewer = self._holder if self.shares_screen else self.you
        face_up = {
            seat: position.view(seat)
            for seat in range(len(position.players))
            if self._is_face_up(seat, viewer)
        }
        covered = () if self.autoplay or not face_up.keys().isdisjoint(wanted) else wanted
        if self.shares_screen and (self._holder is not None or len(wanted) == 1):
            self._bottom = wanted[0] if self._holder is None else self._holder
        may_choose = position.to_act in self.humans or self.held or asking
        chooser = position.to_act if may_choose and position.to_act in face_up and not spotters else None
        return Sight(
            position.view(None),
            face_up,
            pack,
            self._bottom,
            self.you,
            viewer,
            chooser,
            spotters,
            covered,
            hints,
            asking,
        )

    def _is_face_up(self, seat: int, viewer: int | None) -> bool:
        return self.turned.get(seat, self.open_hands or seat == viewer)

    def _arrive(self) -> None:
        """What was said about one position does not hold for the next."""
        self._at, self._denied, self._revealed = self.game._here, set(), False
        if not self.game.position.leading:
            self._holder = None
        if self.game.position.outcome:
            self.autoplay = self.skipping = False

    def _seeking_twin(self) -> bool:
        position = self.game.position
        waiting = bool(position.pile) and not (position.leading or position.outcome)
        return waiting and not isinstance(position.variant, HundFamily)

    def _spotters(self) -> tuple[int, ...]:
        if self.autoplay or not self._seeking_twin():
            return ()
        return tuple(seat for seat in self.humans if seat not in self._denied)

    def bots_are_due(self, sight: Sight) -> bool:
        to_act = sight.public.to_act
        if to_act is None or self.autoplay:
            return to_act is not None
        return not (self.held or sight.asking or sight.spotters or to_act in self.humans)

    def uncover(self, seat: int) -> None:
        self._holder = seat
        self.turned.pop(seat, None)

    def deny_twin(self, seats: Sequence[int]) -> None:
        self._denied.update(seats)

    def reveal(self, revealed: bool = True) -> None:
        """The bots wait, so that the class has time to see the answer."""
        self._revealed = revealed
        if revealed:
            self.hold()

    def hold(self) -> None:
        self.held, self.autoplay, self.skipping = True, False, False

    def release(self, *, autoplay: bool = False) -> None:
        self.held, self.autoplay, self.skipping = not (self.humans or autoplay), autoplay, False
        self.unattended = 0

    def bot_move(self) -> None:
        """The same seed and the same moves get the same reply."""
        position = self.game.position
        if position.to_act is not None:
            rng = Random(f"{self.seed} {self.game._here.number}")
            try:
                self.game.play(choose(self.bots[position.to_act], position, rng))
            except BotError as fault:
                self.hold()
                if self._is_face_up(position.to_act, self.you):
                    raise
                raise BotError(fault.discreetly) from None

    def advance(self) -> None:
        """The next move of the line, or else a bot's choice."""
        if not self.game.redo():
            self.bot_move()

    def back_to_decision(self) -> None:
        self.game.undo()
        while self.humans and self.game.position.to_act not in self.humans and self.game.undo():
            pass

    def is_circling(self) -> bool:
        node = here = self.game._here
        if here.position.outcome:
            return False
        returns = 0
        for _ in range(_RECENT):
            if node.parent is None:
                break
            node = node.parent
            returns += node.position.pile == here.position.pile and node.position == here.position
        return returns >= 3 or here.number >= _LONG_HAND
