"""The bots at one game, and whether they may move. The page's timer makes their moves."""

from collections.abc import Sequence
from copy import copy
from random import Random

from ...engine.cards import Move
from ...engine.errors import LearnerError
from ...engine.game import Game
from ...scene.play import Sight
from ...thinking.bots.registry import Bot, BotError, choose
from ...thinking.bots.sensible import sensible
from ...thinking.bots.stalemate import is_stalemate, lenient_move
from ...thinking.limits import MOVE_CAP
from ...words.table.playing import unfinished
from ..keeping.cards import read_seed
from ..keeping.reading import Data, Kept, require
from .cell_inputs import CellInputs


class BotDriver:
    def __init__(self, game: Game, bots: Sequence[Bot], seed: int, humans: Sequence[int]) -> None:
        self.by_seat, self.seed, self._game, self._humans = list(bots), seed, game, humans
        self.held = not humans  # the bots wait
        self.autoplay = False  # the bots make every seat's moves
        self.skipping = False
        self._unattended = 0

    @property
    def has_lenient_bot(self) -> bool:
        """Whether a default bot is still playing. Those turn lenient in a stalemate."""
        seats = (seat for seat, hand in enumerate(self._game.position.hands) if hand)
        return any(
            self.by_seat[seat] is sensible and (self.autoplay or seat not in self._humans) for seat in seats
        )

    def hold(self) -> None:
        self.held, self.autoplay, self.skipping = True, False, False

    def release(self, *, autoplay: bool = False, skipping: bool = False) -> None:
        self.held, self.autoplay, self.skipping = not (self._humans or autoplay), autoplay, skipping
        self._unattended = 0

    def seat_bots(self, bots: Sequence[Bot]) -> None:
        self.by_seat = list(bots)

    def settle(self) -> None:
        if self._game.position.outcome:
            self.autoplay = self.skipping = False

    def is_due(self, sight: Sight) -> bool:
        to_act = sight.public.to_act
        if to_act is None or self.autoplay:
            return to_act is not None
        return not (self.held or sight.asking or sight.spotters or to_act in self._humans)

    def count_move(self) -> None:
        """Bots that nobody interrupts stop in the end."""
        if self._unattended >= MOVE_CAP:
            self.hold()
            raise LearnerError(unfinished(MOVE_CAP))
        self._unattended += 1

    def choose(self, sight: Sight) -> Move | None:
        """The same seed and the same moves get the same reply."""
        here, seat = self._game.here, self._game.position.to_act
        if seat is None:
            return None
        bot, rng = self.by_seat[seat], Random(f"{self.seed} {here.number}")
        try:
            if bot is sensible and is_stalemate(here):
                return lenient_move(here, self._humans, rng)
            return choose(bot, here.position, rng)
        except BotError as fault:
            self.hold()
            if seat in sight.face_up:
                raise
            raise BotError(fault.discreetly) from None

    def for_game(self, game: Game) -> "BotDriver":
        """For a copy of the game."""
        other = copy(self)
        other._game = game
        return other

    def keep(self, inputs: CellInputs) -> Data:
        return {
            "bots": list(map(inputs.keep_bot, self.by_seat)),
            "seed": str(self.seed),
            "held": self.held,
            "autoplay": self.autoplay,
            "skipping": self.skipping,
            "unattended": self._unattended,
        }

    def resume(self, kept: Kept, inputs: CellInputs) -> None:
        seats = len(self._game.start.players)
        self.by_seat, self.seed = list(map(inputs.bot, kept.each("bots", str, seats))), read_seed(kept)
        require(len(self.by_seat) == seats)
        self.held, self.autoplay, self.skipping = map(kept.flag, ("held", "autoplay", "skipping"))
        self._unattended = kept.below("unattended", MOVE_CAP + 1)
