"""The mistakes of all the reviewed games, one after another. One that needed help comes again."""

from collections import deque
from collections.abc import Iterable
from typing import Self

from ...engine.game import Node
from ...scene.guesses import mark_guessed_sizes
from ...scene.knowledge import show_knowledge
from ...scene.question import question_scene
from ...scene.types import Scene
from ...teaching.questions.better_move import BetterMove
from ...words.faces import faces_for
from ...words.grammar import dotted
from ...words.teaching import my_games as words
from ..controls import STEP_KEYS, button
from ..intents import intent
from ..keeping.reading import Data, Kept
from ..questions.question_activity import QuestionActivity
from .entries import Entry, Mistake


class Mistakes(QuestionActivity):
    kind = "mistakes"

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._waiting = deque((entry, mistake) for entry in entries for mistake in entry.to_put_right)
        self.is_over = False
        self._ask()

    @property
    def question(self) -> BetterMove:
        return self._question

    @property
    def asked(self) -> tuple[Entry, Mistake]:
        return self._waiting[0]

    @property
    def is_put_right(self) -> bool:
        return self._question.solved and not self._question.helped

    @property
    def _node(self) -> Node:
        entry, mistake = self.asked
        return entry.game.here.line()[mistake.number - 1]

    def _ask(self) -> None:
        node, (_, mistake) = self._node, self.asked
        assert node.parent and node.move
        start = node.parent.position
        self._question = BetterMove(start, node.move, mistake.better, faces_for(start.variant))

    def draw(self) -> Scene:
        question, (entry, mistake) = self._question, self.asked
        scene = question_scene(question)
        self._add_buttons(scene)
        show_knowledge(scene, question.view)
        mark_guessed_sizes(scene, entry.game, self._node.parent or self._node)
        left = words.left(len(self._waiting) - self.is_put_right)
        scene["subtitle"] = dotted(words.where(entry.date, mistake.number), left)
        if question.solved:
            for seat in scene["seats"]:  # in a real game, who would act next may not be known
                seat["turn"] = False
            is_last = self.is_put_right and len(self._waiting) == 1
            label = words.ALL_GAMES() if is_last else words.NEXT()
            scene["actions"] = [button(label, self.next, primary=True, key=STEP_KEYS)]
        return scene

    @intent()
    def next(self) -> None:
        if not self._question.solved:
            return
        if not self.is_put_right:
            self._waiting.rotate(-1)
        elif len(self._waiting) > 1:
            self._waiting.popleft()
        else:
            self.is_over = True
            return
        self._ask()

    @intent()
    def restart(self) -> None:
        """A second try is not a first one."""

    def _keep(self) -> Data:
        return {}

    def _fresh(self, kept: Kept) -> Self:
        return self

    def _resume(self, kept: Kept) -> None:
        """What was put right is in the list of games."""
