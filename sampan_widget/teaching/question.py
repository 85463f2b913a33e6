"""One question about a position, and a learner's attempt at it. The engine is the only answer key."""

from typing import ClassVar

from ..engine.cards import FLIP, PASS, PICKUP, Move
from ..engine.errors import SetupError
from ..engine.position import Position
from ..engine.rules import HundFamily, Sampan, Variant
from ..engine.view import View
from ..thinking.success import usual_play
from ..words import questions as words
from ..words.narration import narrate
from ..words.prompts import prompt
from ..words.rule_card import Line, Topic, rules_of_play
from ..words.tone import Tone

HINT_STEPS = 3
"""The rule, then where to look, then the answer."""


class Question:
    """A subclass says what is asked, and judges the answers."""

    how: ClassVar[str]
    """What to press."""

    def __init__(self, start: Position, pack: str = "french") -> None:
        if start.to_act is None:
            raise SetupError(words.problem("over"))
        self.start, self.pack = start, pack
        self.seat: int = start.to_act
        self.restart()

    def restart(self) -> None:
        self.position = self.start
        self.solved = self.helped = False
        self.hints = 0
        self.refused: Move | None = None
        self.said = ""
        self.reply = self.how
        self.tone: Tone = "plain"

    @property
    def text(self) -> str:
        return f"{words.story_so_far(self.start, self.pack, self.seat)} {self._task()}".strip()

    @property
    def view(self) -> View:
        return self.position.view(self.seat)

    @property
    def open_seats(self) -> range | tuple[int]:
        """The hands that lie face up. In Sampan, what you may do depends on everybody's cards."""
        return range(len(self.start.players)) if isinstance(self.start.variant, Sampan) else (self.seat,)

    @property
    def offered(self) -> tuple[Move, ...]:
        """Every card in hand and every action of the game, so that the choice gives nothing away."""
        return (*dict.fromkeys(self.position.hands[self.seat]), *actions_of(self.start.variant))

    @property
    def topic(self) -> Topic:
        """The rule that settles the answer now."""
        return self.position.rule

    @property
    def rule(self) -> Line:
        variant = self.start.variant
        if usual_play(type(variant)):
            return rules_of_play(variant, self.pack)[self.topic]
        return words.own_rules(variant)  # the rule card would be wrong about a user's own game

    @property
    def revealed(self) -> bool:
        return self.hints == HINT_STEPS

    def right_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves()

    def answer(self) -> tuple[str, str]:
        """The answer, and the reason for it."""
        return words.moves_text(self.right_moves(), self.pack, "or"), prompt(self.view, self.pack)

    def hint(self) -> None:
        if self.solved:
            return
        self.helped, self.hints = True, min(self.hints + 1, HINT_STEPS)
        if self.revealed:
            self._say(words.the_answer(*self.answer()))
        else:
            self._say(self._clues()[self.hints - 1])

    def move(self, move: Move) -> None:
        """The learner pressed a card or an action."""

    def _task(self) -> str:
        raise NotImplementedError

    def _clues(self) -> tuple[str, str]:
        return str(self.rule), words.where_to_look(self.view, self.pack)

    def _say(self, reply: str, tone: Tone = "plain") -> None:
        self.reply, self.tone, self.said, self.refused = reply, tone, "", None

    def _miss(self, reply: str) -> None:
        self.helped = True
        self._say(reply, "bad")

    def _refuse(self, move: Move) -> None:
        self._miss(words.not_allowed(self.view, move, self.rule.gist, self.pack))
        self.refused = move

    def _succeed(self, reason: str) -> None:
        self.solved = True
        self._say(words.right(reason), "good")

    def _play(self, move: Move) -> str:
        """Make a move, and give its narration. The next step starts with no hints."""
        before, self.position, self.hints = self.position, self.position.play(move), 0
        return narrate(before, move, self.position, self.pack, self.seat)


def actions_of(variant: Variant) -> tuple[Move, ...]:
    if not isinstance(variant, HundFamily):
        return (FLIP,)
    return (PICKUP, PASS) if PASS in variant.on_bare_hund(())[1] else (PICKUP,)
