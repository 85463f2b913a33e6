"""The questions about one player's moves: which are legal, one move, and a whole turn."""

from ...engine.cards import Card, Move
from ...words.remark import Remark
from ...words.rules.prompts import ending, prompt
from ...words.teaching import exercises as words
from .question import Progress, Question, Slip


class Legal(Question):
    """Choose every legal move, then check."""

    how = words.LEGAL_HOW

    def restart(self) -> None:
        super().restart()
        self.chosen: tuple[Move, ...] = ()

    def _task(self) -> str:
        return words.LEGAL()

    def move(self, move: Move) -> None:
        if not self.solved:
            self.chosen = tuple(each for each in self.offered if (each in self.chosen) != (each == move))
            self._say(Remark(words.chosen(len(self.chosen))))

    def _retrace(self, progress: Progress) -> bool:
        self.chosen = tuple(move for move in self.offered if move in progress.chosen)
        if progress.solved:
            self.check()
        return True

    def _slip_of(self, move: Move) -> Slip:
        """The whole choice, whichever move in it was at fault."""
        return tuple(map(self.offered.index, self.chosen))

    def check(self) -> None:
        legal = self.right_moves()
        if not self.chosen:
            self._say(words.nothing_chosen())
        elif wrong := [move for move in self.chosen if move not in legal]:
            self._refuse(wrong[0])
            self.chosen = tuple(move for move in self.chosen if move != wrong[0])
        elif len(self.chosen) < len(legal):
            self._miss(words.some_missing(self.view, self.chosen, self.faces), self._slip_of(legal[0]))
        else:
            self._succeed(reason=prompt(self.view, self.faces))


class OneMove(Question):
    """Make any legal move. Nothing is said of what follows it, which may not have been taught yet."""

    how = words.TURN_HOW

    def restart(self) -> None:
        super().restart()
        if all(isinstance(move, Card) for move in self.offered):
            self.reply = words.TAP_A_CARD()

    @property
    def offered(self) -> tuple[Move, ...]:
        """An action only where it is legal, as the learner may not have met it yet."""
        legal = self.start.legal_moves()
        return tuple(move for move in super().offered if isinstance(move, Card) or move in legal)

    def _task(self) -> str:
        return words.ONE_MOVE()

    def move(self, move: Move) -> None:
        if self.solved:
            return
        if move not in self.right_moves():
            self._refuse(move)
            return
        reason, said = prompt(self.view, self.faces), self._play(move)
        self._succeed(reason=reason)
        self.said = said


class Turn(Question):
    """Play legal moves until somebody else must act."""

    how = words.TURN_HOW

    def _task(self) -> str:
        return words.turn_task(self.start)

    def move(self, move: Move) -> None:
        if self.solved:
            return
        if move not in self.right_moves():
            self._refuse(move)
            return
        said = self._play(move)
        if self.position.outcome:
            self._succeed(ending(self.view, self.seat))
        elif self.position.to_act != self.seat:
            self._succeed(words.turn_over(self.position, self.seat))
        else:
            self._say(Remark(words.NOW_LEAD() if self.position.leading else words.TURN_GOES_ON()), "good")
        self.said = said
