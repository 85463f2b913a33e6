"""A recorded hand, uncovered one move at a time."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from ..engine.cards import Move
from ..engine.errors import SetupError
from ..engine.game import Game, Node
from ..engine.notation.text import refuse_file_name
from ..engine.unknown_cards.stand_ins import knows_who_acts, rests_on_stand_ins
from ..thinking.advice.odds import sorts
from ..words.errors import message
from ..words.faces import checked_faces
from ..words.grammar import sentences
from ..words.remark import Remark, fitted
from ..words.rules.prompts import open_prompt, prompt
from ..words.rules.refusals import refusal
from ..words.table.real_game import WHO_IS_NEXT, not_recorded
from ..words.teaching import walkthrough as words
from ..words.tone import Tone


class Replay:
    """Follows a record's main line. `seen` holds only the moves reached so far, so it is safe to show."""

    explanation = ""
    """The rest of the reply."""

    def __init__(self, record: object, faces: object = "french") -> None:
        refuse_file_name(record)
        if not isinstance(record, Game | str):
            raise SetupError(message("record_kind"))
        # A copy, which later play on the original cannot change.
        game = copy(record) if isinstance(record, Game) else Game.parse(record)
        self.faces = checked_faces(game.start.variant, faces)
        self._record, self._line = game, _main_line(game)
        if len(self._line) == 1:
            raise SetupError(message("no_moves"))
        self.edition, self.reply = 0, ""
        self.tone: Tone = "plain"
        self.restart()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_line": None}  # pickle would follow a long line of nodes too deep

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _line=_main_line(state["_record"]))

    def restart(self) -> None:
        self.seen = self._record.afresh()
        self.edition += 1
        self._arrive()

    @property
    def record(self) -> Game:
        return self._record

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return self.seen.here.number

    @property
    def comment(self) -> str:
        return self._line[self.number].comment

    @property
    def ahead(self) -> Node | None:
        return self._line[self.number + 1] if self.number + 1 < len(self._line) else None

    @property
    def asking(self) -> bool:
        """Whether the next move is for the learner to find. It is asked for only once."""
        return self.ahead is not None and self.ahead.ask and not self.seen.variations

    def step(self) -> None:
        if self.ahead and self.ahead.move:
            self.seen.play(self.ahead.move)
            self.seen.comment = self.comment
            self._arrive()

    def resume(self, reached: Sequence[Move], number: int, reply: Remark | None, tone: Tone) -> bool:
        """Go on with these moves uncovered, standing after `number` of them. False if they differ."""
        self.restart()
        for move in reached:
            if self.ahead is None or self.ahead.move is not move:
                return False
            self.step()
        self.go(number)
        if reply:
            self._say(reply, tone)
        return True

    def go(self, number: int) -> None:
        """To a move that has been reached before."""
        if node := self.seen.nodes.get(number):
            self.seen.go_to(node)
            self._arrive()

    def move(self, move: Move) -> None:
        position, ahead, asked = self.seen.position, self.ahead, self.asking
        if ahead is None or position.to_act is None:
            return
        if move == ahead.move:
            self.step()
            if asked:
                self.reply, self.tone = words.as_recorded(self.reply), "good"
        elif rests_on_stand_ins(self.seen):
            self._say(fitted(not_recorded(move, self.faces)), "plain")
        elif (
            ahead.move
            and (labels := sorts(position.view(position.to_act))).get(move, "") == labels[ahead.move]
        ):
            self.step()
            name = position.players[position.to_act]
            self.reply, self.tone = words.just_as_good(move, name, ahead.move, self.reply, self.faces), "good"
        elif move in position.legal_moves():
            others = self._line[self.number].children
            why = next((other.comment for other in others if other.move == move), "")
            name = position.players[position.to_act]
            self._say(words.also_allowed(move, name, why, asked, self.faces), "plain")
        else:
            self._say(refusal(position.view(position.to_act), move, self.faces).remark, "bad")

    def tell_who_is_next(self) -> None:
        """For a class that was asked. A comment is about the move before, and would not answer it."""
        self._arrive(with_comment=self.asking)

    def _say(self, reply: Remark, tone: Tone) -> None:
        (self.reply, self.explanation), self.tone = reply, tone

    def _arrive(self, *, with_comment: bool = True) -> None:
        position, comment = self.seen.position, self.comment if with_comment else ""
        self.tone, self.explanation = "plain", ""
        if self.asking and position.to_act is not None:
            self.reply = words.your_move(comment, position.players[position.to_act])
        elif self.ahead and rests_on_stand_ins(self.seen):
            known = knows_who_acts(self.seen)
            self.reply = comment or (open_prompt(position.view(None), self.faces) if known else WHO_IS_NEXT())
        elif self.ahead or position.outcome:
            self.reply = comment or prompt(position.view(position.to_act), self.faces, by_name=True)
        else:
            self.reply = sentences(comment, words.RECORD_ENDS())


def _main_line(game: Game) -> list[Node]:
    line = [game.root]
    while line[-1].children:
        line.append(line[-1].children[0])
    return line
