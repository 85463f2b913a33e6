"""Endings to win, one after another, without end."""

import re
from copy import copy
from typing import Self

from ...engine.errors import SetupError
from ...engine.rules import Variant
from ...engine.setup import Setup
from ...scene.question import question_scene
from ...scene.types import Scene
from ...teaching.puzzles.difficulty import LEVELS
from ...teaching.puzzles.search import Found, daily_puzzle, numbered_puzzle
from ...teaching.questions.win import Win
from ...words.grammar import dotted
from ...words.table.felt import seed_note
from ...words.teaching import puzzles as words
from ..controls import STEP_KEYS, button, entry, more_menu, select, small_number
from ..intents import intent
from ..keeping.cards import keep_setup, read_seed, read_setup
from ..keeping.question import keep_attempt, resume_attempt
from ..keeping.reading import Data, Kept, refusing, require
from .question_activity import QuestionActivity

_MOST_CARDS = 30  # in a kept puzzle
_MOST_PUZZLES = 10**9


class PuzzleActivity(QuestionActivity):
    kind = "puzzle"
    _solved_day = ""  # the last day whose puzzle was solved

    def __init__(self, variant: Variant, level: int, seed: int, faces: str) -> None:
        self.variant, self._seed, self._faces = variant, seed, faces
        # Each level has its own run, so that a seed gives the same ones in whatever order they are visited.
        self._reached = dict.fromkeys(LEVELS, 1)
        self._solved, self._counted = 0, False
        self._open(level)

    @property
    def question(self) -> Win:
        return self._question

    def settle(self) -> None:
        if self._question.solved and not self._counted:
            self._solved, self._counted = self._solved + 1, True
            self._solved_day = self._day or self._solved_day
            self._pass_on()

    def draw(self) -> Scene:
        scene = question_scene(self._question)
        self._add_buttons(scene)
        name = words.daily(self._day) if self._day else words.numbered(self._graded, self._number)
        scene["subtitle"] = dotted(name, words.solved_so_far(self._solved), scene["subtitle"])
        if self._day and not (self._question.played or scene["said"]):
            scene["said"] = words.OF_THE_DAY()
        scene["solved"] = self._solved > 0
        self._offer_restart(scene)
        controls = [
            button(words.SKIP(), self.skip, disabled=self._question.solved),
            select(words.LEVEL(), entry(self.set_level), self.level, words.LEVEL_NAMES.items()),
            button(words.OF_THE_DAY(), entry(self.today), dated=True),
        ]
        scene["menus"] = [more_menu(*controls, note="" if self._day else seed_note(self._seed))]
        if self._question.solved:
            scene["actions"] = [button(words.NEXT_PUZZLE(), self.next, primary=True, key=STEP_KEYS)]
        return scene

    @intent()
    def skip(self) -> None:
        self._pass_on()
        self._open(self.level)

    @intent()
    def next(self) -> None:
        if self._question.solved:
            self.skip()

    @intent(whenever=True)
    def set_level(self, value: str) -> None:
        if (level := small_number(value)) and level in LEVELS and level != self.level:
            self._open(level)

    @intent(whenever=True)
    def today(self, value: str) -> None:
        """`value` is the date on the learner's own device."""
        if re.fullmatch(r"\d{4}-\d\d-\d\d", value, re.ASCII) and value != self._day:
            self._show(daily_puzzle(self.variant, value), 0, value)
            self._counted = value == self._solved_day

    def _pass_on(self) -> None:
        """The puzzle on show is not to come again. That of the day has no number."""
        self._reached[self.level] = max(self._reached[self.level], self._number + 1)

    def _open(self, level: int) -> None:
        number = self._reached[level]
        self._show(numbered_puzzle(self.variant, level, self._seed, number), number, "")
        self.level = level

    def _show(self, found: Found, number: int, day: str) -> None:
        self._question = Win(found.position, self._faces)
        self._graded, self._number, self._day, self._counted = found.level, number, day, False

    def _keep(self) -> Data:
        # The position itself, because a later version may find other cards for a seed.
        return {
            "seed": str(self._seed),
            "level": self.level,
            "reached": list(self._reached.values()),
            "solved": self._solved,
            "start": keep_setup(Setup.of(self._question.start)),
            "graded": self._graded,
            "number": self._number,
            "day": self._day,
            "counted": self._counted,
            "solved_day": self._solved_day,
            "attempt": keep_attempt(self._question),
        }

    def _fresh(self, kept: Kept) -> Self:
        return copy(self)  # a new one would search for a puzzle, only to drop it

    def _resume(self, kept: Kept) -> None:
        reached = kept.each("reached", int, len(LEVELS))
        self._question = self._read_question(kept.part("start"))
        resume_attempt(self._question, kept.part("attempt"))
        self._seed, self.level, self._graded = (
            read_seed(kept),
            kept.get("level", int),
            kept.get("graded", int),
        )
        require(self.level in LEVELS and self._graded in LEVELS)
        require(len(reached) == len(LEVELS) and all(0 < number < _MOST_PUZZLES for number in reached))
        self._reached = dict(zip(LEVELS, reached, strict=True))
        self._solved, self._number = kept.below("solved", _MOST_PUZZLES), kept.below("number", _MOST_PUZZLES)
        self._day, self._counted = kept.text("day", 10), kept.flag("counted")
        self._solved_day = (
            kept.text("solved_day", 10) if kept.has("solved_day") else self._day * self._counted
        )

    def _read_question(self, kept: Kept) -> Win:
        setup = read_setup(kept, self.variant)
        require(setup.variant == self.variant, "kept_elsewhere")
        require(sum(map(len, (*setup.hands, setup.pile, setup.stock))) <= _MOST_CARDS)
        with refusing(SetupError):
            return Win(setup.position(), self._faces)
