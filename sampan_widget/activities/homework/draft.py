"""One question while it is being written: its kind, the author's words, and a try as a pupil."""

from collections.abc import Iterable
from dataclasses import replace

from ...engine.cards import Move
from ...engine.errors import LearnerError
from ...engine.position import Position
from ...scene.draft import draft_scene
from ...scene.types import Control, Scene
from ...teaching.homework.question_set import LONGEST_WORDING, Entry
from ...teaching.questions.answer_key import key_of
from ...words.grammar import dotted, sentences
from ...words.teaching import question_authoring as words
from ...words.teaching.question_authoring import KINDS, LABELS
from ..controls import button, entry, field, select
from ..intents import Handler, intent
from ..keeping.question import keep_attempt, resume_attempt
from ..keeping.reading import Data, Kept, refusing
from ..questions.exercise import ExerciseActivity

_MOST_IMAGINED = 4
"""More moves than this are too many to hold in one's head."""


def answer_button(show: Handler[[int]], *, shown: bool) -> Control:
    return button(LABELS["hide_answer" if shown else "show_answer"], show.sending(int(not shown)))


class Draft:
    def __init__(self, entry: Entry, faces: str, *, with_answer: bool = False) -> None:
        self.entry, self._faces, self._with_answer = entry, faces, with_answer
        self.trial: ExerciseActivity | None = None

    @property
    def fits(self) -> bool:
        return key_of(self.entry, self._faces).question is not None

    def parts(self) -> Iterable[object]:
        return (self, self.trial) if self.trial else (self,)

    def situation(self) -> object:
        return self, self.trial and self.trial.situation()

    def draw(self) -> Scene:
        if self.trial:
            scene = self.trial.draw()
            # To solve one's own question earns no tick in the course.
            scene.update({"subtitle": dotted(LABELS["trying"], scene["subtitle"]), "solved": False})
            scene["switches"] = [
                button(LABELS["stop_trying"], self.stop_trying, primary=self.trial.question.solved)
            ]
            return scene
        scene = draft_scene(self.entry, self._faces, with_answer=self._with_answer)
        scene["subtitle"] = dotted(LABELS["drafting"], scene["subtitle"])
        scene["controls"] = [
            answer_button(self.show_answer, shown=self._with_answer),
            button(LABELS["try"], self.try_it, icon="play", disabled=not self.fits),
        ]
        imagining = list(self._imagining())
        if imagining and not self._with_answer:  # the lists name the legal moves, and who makes them
            imagining = []
            scene["status"] = sentences(scene["status"], words.MOVES_HIDDEN() * self.fits)
        wording = field(LABELS["wording"], entry(self.wording), LABELS["keep_wording"], self.entry.question)
        settings = [
            select(LABELS["kind"], entry(self.ask_about), self.entry.ask, KINDS.items()),
            *imagining,
            wording | {"keeps": True, "wide": True},
        ]
        scene["menus"] = [{"label": LABELS["settings"], "open": True, "leading": True, "controls": settings}]
        return scene

    def _line(self) -> list[Position]:
        """The positions from which a move can be imagined: the first, and those that the moves lead to."""
        line = [self.entry.position]
        for move in self.entry.after:
            if move not in line[-1].legal_moves():
                break
            line.append(line[-1].play(move))
        return line

    def _imagining(self) -> Iterable[Control]:
        if self.entry.ask != "who" and not self.entry.after:
            return
        for number, position in enumerate(self._line()[:_MOST_IMAGINED]):
            if position.to_act is None:
                return
            name = position.players[position.to_act]
            moves = [(move, words.imagined(name, move, self._faces)) for move in position.legal_moves()]
            none = [] if number == 0 and self._needs_a_move() else [("", LABELS["no_move"])]
            label = words.later_move(number + 1) if number else LABELS["first"]
            chosen = "".join(self.entry.after[number : number + 1])
            yield select(label, entry(self.imagine, number=number), chosen, [*none, *moves])

    def _needs_a_move(self) -> bool:
        position = self.entry.position
        return self.entry.ask == "who" and not position.variant.cards_show_who_acts(position)

    def _imagine(self, after: tuple[Move, ...]) -> None:
        if not after and self._needs_a_move():
            after = self.entry.position.legal_moves()[:1]
        self.entry, self.trial = replace(self.entry, after=after), None

    @intent(whenever=True)
    def ask_about(self, value: str) -> None:
        if value in KINDS and value != self.entry.ask:
            after = () if self.entry.ask == "who" else self.entry.after
            self.entry, self._with_answer = replace(self.entry, ask=value), False
            self._imagine(after)

    @intent(whenever=True)
    def imagine(self, value: str, number: int) -> None:
        if number in range(len(line := self._line())):
            chosen = tuple(move for move in line[number].legal_moves() if move == value)
            self._imagine(self.entry.after[:number] + chosen)

    @intent(whenever=True)
    def wording(self, value: str) -> None:
        self.entry, self.trial = replace(self.entry, question=value), None

    @intent(whenever=True)
    def show_answer(self, shown: int) -> None:
        self._with_answer = bool(shown)

    @intent()
    def try_it(self) -> None:
        self.trial = ExerciseActivity(self.entry.to_question(self._faces))

    @intent(whenever=True)
    def stop_trying(self) -> None:
        self.trial = None

    def keep(self) -> Data:
        return {
            "ask": self.entry.ask,
            "after": " ".join(self.entry.after),
            "question": self.entry.question,
            "with_answer": self._with_answer,
            "trial": keep_attempt(self.trial.question) if self.trial else None,
        }

    def resume(self, kept: Kept) -> None:
        ask, wording = kept.one_of("ask", KINDS), kept.text("question", LONGEST_WORDING)
        self.entry = Entry(self.entry.position, ask, kept.moves("after"), wording)
        self._with_answer = kept.flag("with_answer")
        if kept.has("trial"):
            with refusing(LearnerError):
                self.trial = ExerciseActivity(self.entry.to_question(self._faces))
            resume_attempt(self.trial.question, kept.part("trial"))
