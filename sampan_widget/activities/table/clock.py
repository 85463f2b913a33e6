"""The bots at one game, and whether they may move. The page's timer is what makes it tick."""

import time
from collections.abc import Sequence
from random import Random

from ...engine.errors import LearnerError
from ...engine.game import Game
from ...scene.play import Sight
from ...thinking.bots import Bot, BotError, choose
from ...thinking.dragging import drags, eased_move
from ...thinking.limits import MOVE_CAP
from ...thinking.sensible import sensible
from ...words.playing import unfinished
from ..keeping.cards import read_seed
from ..keeping.reading import Data, Kept, require
from .given import Given

_SLICE = 0.1
"""Seconds of skipping between looks at the page's clicks."""


class Clock:
    def __init__(self, game: Game, bots: Sequence[Bot], seed: int, humans: Sequence[int]) -> None:
        self.bots, self.seed, self._game, self._humans = list(bots), seed, game, humans
        self.held = not humans  # the bots wait
        self.autoplay = False  # the bots make every seat's moves
        self.skipping = False
        self._unattended = 0

    @property
    def eases_off(self) -> bool:
        """Whether a default bot is still playing. Those ease off once a hand drags."""
        seats = (seat for seat, hand in enumerate(self._game.position.hands) if hand)
        return any(
            self.bots[seat] is sensible and (self.autoplay or seat not in self._humans) for seat in seats
        )

    def hold(self) -> None:
        self.held, self.autoplay, self.skipping = True, False, False

    def release(self, *, autoplay: bool = False, skipping: bool = False) -> None:
        self.held, self.autoplay, self.skipping = not (self._humans or autoplay), autoplay, skipping
        self._unattended = 0

    def seat_bots(self, bots: Sequence[Bot]) -> None:
        self.bots = list(bots)

    def settle(self) -> None:
        if self._game.position.outcome:
            self.autoplay = self.skipping = False

    def is_due(self, sight: Sight) -> bool:
        to_act = sight.public.to_act
        if to_act is None or self.autoplay:
            return to_act is not None
        return not (self.held or sight.asking or sight.spotters or to_act in self._humans)

    def tick(self, sight: Sight) -> None:
        """One move, or a slice of them when skipping to the end."""
        until = time.monotonic() + (_SLICE if self.skipping else 0)
        while not self._game.position.outcome:
            if self._unattended >= MOVE_CAP:
                self.hold()
                raise LearnerError(unfinished(MOVE_CAP))
            self._unattended += 1
            self.advance(sight)
            if time.monotonic() >= until:
                break

    def advance(self, sight: Sight) -> None:
        """The next move of the line, or else a bot's choice."""
        if not self._game.redo():
            self.bot_move(sight)

    def bot_move(self, sight: Sight) -> None:
        """The same seed and the same moves get the same reply."""
        game, seat = self._game, self._game.position.to_act
        if seat is None:
            return
        bot, rng = self.bots[seat], Random(f"{self.seed} {game.here.number}")
        easing = bot is sensible and drags(game.here)
        try:
            game.play(eased_move(game.here, self._humans, rng) if easing else choose(bot, game.position, rng))
        except BotError as fault:
            self.hold()
            if seat in sight.face_up:
                raise
            raise BotError(fault.discreetly) from None

    def keep(self, given: Given) -> Data:
        return {
            "bots": list(map(given.keep_bot, self.bots)),
            "seed": str(self.seed),
            "held": self.held,
            "autoplay": self.autoplay,
            "skipping": self.skipping,
            "unattended": self._unattended,
        }

    @staticmethod
    def restored(kept: Kept, game: Game, humans: Sequence[int], given: Given) -> "Clock":
        seats = len(game.start.players)
        clock = Clock(game, list(map(given.bot, kept.each("bots", str, seats))), read_seed(kept), humans)
        require(len(clock.bots) == seats)
        clock.held, clock.autoplay, clock.skipping = map(kept.flag, ("held", "autoplay", "skipping"))
        clock._unattended = kept.below("unattended", MOVE_CAP + 1)
        return clock
