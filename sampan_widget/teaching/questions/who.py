"""The question "who acts?", now or after some moves."""

from collections.abc import Sequence
from itertools import accumulate

from ...engine.cards import Card, Move
from ...engine.errors import SetupError
from ...engine.position import Position
from ...engine.rules import LEADS, Rule
from ...words.errors import message
from ...words.grammar import sentences
from ...words.rules.narration import narrate
from ...words.rules.topics import Point, Topic
from ...words.teaching import who_acts as words
from ...words.teaching.exercises import story_so_far
from .question import Progress, Question


class Who(Question):
    """Choose a seat, or nobody. The moves in `after` are told, and are made once the answer is found."""

    how = words.HOW

    def __init__(self, start: Position, faces: str = "french", after: Sequence[Move] = ()) -> None:
        super().__init__(start, faces)
        if not after and not start.variant.cards_show_who_acts(start):
            raise SetupError(message("who_untold", move=start.legal_moves()[0]))
        self.after = tuple(after)
        self._line = list(accumulate(after, Position.play, initial=start))
        self.end = self._line[-1]
        self._before = self._line[-2] if after else None

    @property
    def text(self) -> str:
        steps = zip(self._line, self.after, self._line[1:], strict=False)
        told = [narrate(before, move, after, self.faces) for before, move, after in steps]
        if told:
            told.insert(0, words.IMAGINE())
        if not any(isinstance(move, Card) for move in self.after):
            told.insert(0, story_so_far(self.end, self.faces, None))
        return sentences(*told, words.NEXT() if self.after else words.NOW())

    @property
    def open_seats(self) -> range:
        return range(len(self.start.players))

    @property
    def offered(self) -> tuple[Move, ...]:
        return ()

    @property
    def topic(self) -> Topic:
        before, end = self._before, self.end
        if before is None or end.outcome:
            return end.rule
        if not end.variant.has_turns:
            own = end.rule is Rule.PLAY_TWIN and before.rule in LEADS and end.to_act == before.to_act
            return Point.OWN_PAIR if own else end.rule
        assert before.to_act is not None
        skipped = end.to_act != (before.to_act + 1) % len(end.players)
        if not end.leading and (skipped or end.out != before.out):
            return Point.GOING_OUT
        if before.rule is Rule.OPEN_WITH_HUND:
            return end.rule if end.leading else Point.HUND_ALONE
        if before.rule is Rule.MATCH:
            return Rule.LEAD_AFTER_MATCH
        return Point.CLOCKWISE if before.leading else before.rule

    def choose(self, seat: int | None) -> None:
        if self.solved:
            return
        if seat == self.end.to_act:
            self.position = self.end
            self._succeed(words.found(self.end), self.answer()[1])
        elif seat is None:
            self._miss(words.not_over(self.end), (0,))
        else:
            self._miss(
                words.not_this_seat(self._before, self.end, seat, self.rule.gist, self.faces), (seat + 1,)
            )

    def _retrace(self, progress: Progress) -> bool:
        if progress.solved:
            self.choose(self.end.to_act)
        return True

    def answer(self) -> tuple[str, str]:
        name = words.NOBODY() if self.end.to_act is None else self.end.players[self.end.to_act]
        return name, words.reason(self._before, self.end, self.faces)

    def _clues(self) -> tuple[str, str]:
        return str(self.rule), words.where_to_look(self._before, self.end, self.faces)
