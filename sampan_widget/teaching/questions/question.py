"""One question about a position, and a learner's attempt at it. The engine is the only answer key."""

from functools import reduce
from typing import Any, ClassVar, NamedTuple

from ...engine.cards import Move
from ...engine.errors import SetupError
from ...engine.position import Position
from ...engine.view import View
from ...words.errors import message
from ...words.grammar import sentences
from ...words.language import Text
from ...words.remark import Remark, fitted
from ...words.rules.narration import narrate
from ...words.rules.prompts import prompt
from ...words.rules.rule_card import has_rule_card, rules_of_play
from ...words.rules.topics import RuleText, Topic
from ...words.teaching import exercises as words
from ...words.tone import Tone

HINT_STEPS = 3
"""The rule, then where to look, then the answer."""

Slip = tuple[int, ...]
"""A wrong answer in a few small numbers, which a hand-in code can hold. `marks.made_again` reads them."""
LONGEST_SLIP = 60


class Progress(NamedTuple):
    """How far an attempt has got."""

    played: tuple[Move, ...]
    chosen: tuple[Move, ...]
    hints: int
    helped: bool
    solved: bool
    refused: Move | None
    said: str
    reply: str
    tone: Tone
    slip: Slip = ()
    explanation: str = ""
    refutation: tuple[Move, ...] = ()


class Question:
    """A subclass says what is asked, and judges the answers."""

    how: ClassVar[Text]
    """What to press."""
    after: tuple[Move, ...] = ()
    """Moves that are told, for the learner to imagine."""
    wording = ""
    """The author's own words, which stand before ours."""
    slip: Slip = ()
    """The first wrong answer."""
    explanation = ""
    """The rest of the reply."""
    refutation: tuple[Move, ...] = ()
    """A move that lets a win slip, and what has followed it. They are shown, and then taken back."""

    def __init__(self, start: Position, faces: str = "french") -> None:
        if start.to_act is None:
            raise SetupError(message("nothing_to_ask"))
        self.start, self.faces = start, faces
        self.seat: int = start.to_act
        self.restart()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, faces=state.get("faces", state.get("pack")))  # its name in older pickles

    def restart(self) -> None:
        self.position = self.start
        self.played: tuple[Move, ...] = ()
        self.solved = self.helped = False
        self.hints, self.slip = 0, ()
        self.refused: Move | None = None
        self.said = ""
        self.reply, self.explanation, self.refutation = self.how(), "", ()
        self.tone: Tone = "plain"

    def resume(self, progress: Progress, *, with_reply: bool = True) -> bool:
        """Go on from where an attempt had got to. False if no attempt could have got there.

        Without its last reply, the question says what it would to the moves that stand.
        """
        self.restart()
        if not self._retrace(progress) or self.solved != progress.solved:
            return False
        self.hints, self.helped, self.slip = progress.hints, progress.helped, progress.slip
        if with_reply:
            self.said, self.reply, self.tone = progress.said, progress.reply, progress.tone
            self.refused, self.explanation = progress.refused, progress.explanation
        return True

    def _retrace(self, progress: Progress) -> bool:
        for move in progress.played:
            self.move(move)
        return self.played == progress.played

    @property
    def text(self) -> str:
        return sentences(words.story_so_far(self.start, self.faces, self.seat), self._task())

    @property
    def remark(self) -> Remark:
        return Remark(self.reply, self.explanation)

    @property
    def on_show(self) -> Position:
        return reduce(Position.play, self.refutation, self.position)

    @property
    def view(self) -> View:
        return self.position.view(self.seat)

    @property
    def open_seats(self) -> range | tuple[int]:
        """The hands that lie face up. Without turns, what you may do depends on everybody's cards."""
        return (self.seat,) if self.start.variant.has_turns else range(len(self.start.players))

    @property
    def offered(self) -> tuple[Move, ...]:
        """Every card in hand and every action of the game, so that the choice gives nothing away."""
        return (*dict.fromkeys(self.position.hands[self.seat]), *self.start.variant.actions())

    @property
    def topic(self) -> Topic:
        """The rule that settles the answer now."""
        return self.position.rule

    @property
    def rule(self) -> RuleText:
        variant = self.start.variant
        if has_rule_card(variant):
            return rules_of_play(variant, self.faces)[self.topic]
        return words.own_rules(variant)

    @property
    def waiting(self) -> bool:
        """Whether the table makes the next move by itself."""
        return False

    @property
    def revealed(self) -> bool:
        return self.hints == HINT_STEPS

    def right_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves()

    def answer(self) -> tuple[str, str]:
        """The answer, and the reason for it."""
        return words.moves_text(self.right_moves(), self.faces, "or"), prompt(self.view, self.faces)

    def hint(self) -> None:
        if self.solved:
            return
        self.helped, self.hints = True, min(self.hints + 1, HINT_STEPS)
        if self.revealed:
            self._say(words.the_answer(*self.answer()))
        else:
            self._say(fitted(self._clues()[self.hints - 1]))

    def move(self, move: Move) -> None:
        """The learner pressed a card or an action."""

    def _task(self) -> str:
        raise NotImplementedError

    def _clues(self) -> tuple[str, str]:
        return str(self.rule), words.where_to_look(self.view, self.faces)

    def _say(self, reply: Remark, tone: Tone = "plain") -> None:
        self.reply, self.explanation = reply
        self.tone, self.said, self.refused = tone, "", None

    def _slip_of(self, move: Move) -> Slip:
        """The place of each move so far among the legal ones, and of this one among those offered."""
        places, position = [], self.start
        for earlier in self.played:
            places.append(position.legal_moves().index(earlier))
            position = position.play(earlier)
        return (*places, self.offered.index(move)) if move in self.offered else ()

    def _miss(self, reply: Remark, slip: Slip) -> None:
        self.helped, self.slip = True, self.slip or slip[:LONGEST_SLIP]
        self._say(reply, "bad")

    def _refuse(self, move: Move) -> None:
        self._miss(words.not_allowed(self.view, move, self.rule.gist, self.faces), self._slip_of(move))
        self.refused = move

    def _succeed(self, result: str = "", reason: str = "") -> None:
        self.solved = True
        self._say(words.right(result, reason), "good")

    def _play(self, move: Move) -> str:
        """Make a move, and give its narration. The next step starts with no hints."""
        before, self.position, self.hints = self.position, self.position.play(move), 0
        self.played += (move,)
        return narrate(before, move, self.position, self.faces, self.seat)
