"""Analysis, hints and review. The page asks for one slice of thought at a time, so clicks get through."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ...engine.game import Game, Node
from ...scene.play import Sight
from ...scene.types import Control, Scene
from ...words.analysis import proof_note
from ...words.buttons import LABELS
from ..controls import button, entry, select, timer
from ..intents import intent
from ..keeping.reading import Data, Kept, refuse
from .room import Room

if TYPE_CHECKING:
    from ...thinking.hint import Hint
    from ...thinking.results import Analysis
    from ...thinking.review import Review

T = TypeVar("T")

_SLICES = 6
"""About a tenth of a second: a click waits no longer, and a slow network carries few messages."""

_SEED = 0
"""One seed for all advice, so that equal views get equal advice."""


class Thought(Generic[T]):
    """Work in progress on one `subject`. It is dropped as soon as the subject is no longer on the table."""

    def __init__(self, subject: object, slices: Iterator[T]) -> None:
        self.subject, self._slices = subject, slices
        self.latest: T | None = None
        self.done = False

    def think(self) -> None:
        self.done = True  # if the slice raises, it is not tried again and again
        results = list(islice(self._slices, _SLICES))
        self.latest, self.done = results[-1] if results else self.latest, len(results) < _SLICES


class _Proof(NamedTuple):
    first: Node
    last: Node
    verdict: str


class Advice:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._analysing = False
        self._knows_all = True
        self._analysis: Thought[Analysis] | None = None
        self._hint: Thought[Hint | None] | None = None
        self._review: Thought[Review] | None = None
        self._reviewed: Node | None = None  # the end of the line
        self._proof: _Proof | None = None

    def _hidden(self, sight: Sight) -> bool:
        return not (self._knows_all and _all_open(sight))

    def _subject(self, sight: Sight) -> object:
        """What advice is about; `None` where any advice would give something away."""
        if sight.chooser is None or sight.asking or self._room.clock.autoplay:
            return None
        return self._room.game.here, self._hidden(sight), sight.faces

    def _review_subject(self) -> object:
        room, end = self._room, self._reviewed
        there = end is not None and room.game.nodes.get(end.id) is end
        if room.game.position.outcome and room.game.here is not end:  # another ending needs another review
            return False
        return there and (end, room.secrecy.humans, room.options.faces)

    def settle(self) -> None:
        if self._proof and not _is_on(self._room.game, self._proof):
            self._proof = None
        if not (self._hint or self._review or self._analysis or self._analysing):
            return
        sight = self._room.sight()
        subject, position = self._subject(sight), self._room.game.position
        if self._hint and self._hint.subject != subject:
            self._hint = None
        if self._review and self._review.subject != self._review_subject():
            self._review_line(self._reviewed if self._review_subject() else None)
        if self._analysis and (self._analysis.subject != subject or not self._analysing):
            self._analysis = None
        if self._analysing and subject and not self._analysis:
            from ...thinking.analysis import analysing

            self._analysis = Thought(subject, analysing(position, hidden=self._hidden(sight), seed=_SEED))

    def _unfinished(self) -> Thought[Any] | None:
        thoughts: list[Thought[Any] | None] = [self._hint, self._analysis, self._review]
        return next((each for each in thoughts if each and not each.done), None)

    def add_to(self, scene: Scene, sight: Sight) -> None:
        over = self._room.contest.outcome is not None
        scene["controls"].append(
            button(LABELS["hint"], self.hint, icon="hint", disabled=not self._subject(sight))
        )
        if sight.public.outcome and not self._review and self._room.game.here.parent:
            scene["actions"].append(button(LABELS["review"], self.review))
        if (shown := self._proof) and shown.first.parent and shown.first.move:
            scene["log"]["proof"] = [shown.first.id, shown.last.id]
            view = shown.first.parent.position.view(None)
            scene["notes"].append({"text": proof_note(view, shown.first.move, shown.verdict, sight.faces)})
        if not (self._hint or self._review or self._analysing):
            return
        from ...scene import advice

        if self._analysis and not over:
            proof = None if self._hidden(sight) else self.proof.sending
            advice.add_analysis(
                scene, sight.public, self._analysis.latest, done=self._analysis.done, proof=proof
            )
        elif self._analysing and not over:
            scene["notes"].append({"text": LABELS["analysis_waits"]})
        if self._hint:
            advice.add_hint(scene, self._hint.latest if self._hint.done else None)
        if review := self._review:
            close = button(LABELS["close_review"], self.close_review)
            advice.add_review(scene, review.latest, done=review.done, close=close, look=self.look.sending)
        if "timer" not in scene and self._unfinished():
            scene["timer"] = timer(self.think, 0)

    def controls(self, sight: Sight) -> list[Control]:
        options = [("all", LABELS["every_card"]), ("seat", LABELS["one_hand"])]
        knows = select(
            LABELS["analysis_knows"], entry(self.knows), "all" if self._knows_all else "seat", options
        )
        analyse = button(LABELS["analyse"], self.analyse, pressed=self._analysing)
        return [analyse, knows] if _all_open(sight) else [analyse]

    @intent(whenever=True)
    def analyse(self) -> None:
        self._analysing = not self._analysing

    @intent(whenever=True)
    def knows(self, value: str) -> None:
        self._knows_all = value == "all"

    @intent()
    def think(self) -> None:
        if thought := self._unfinished():
            thought.think()

    @intent()
    def hint(self) -> None:
        from ...thinking.hint import hinting

        sight, position = self._room.sight(), self._room.game.position
        if (subject := self._subject(sight)) and not self._hint:
            slices = hinting(
                position, hidden=self._hidden(sight), seed=_SEED, faces=sight.faces, node=self._room.game.here
            )
            self._hint = Thought(subject, slices)

    @intent()
    def proof(self, move: str) -> None:
        """The line goes into the tree, and the table stands on its first move."""
        game, analysis = self._room.game, self._analysis and self._analysis.latest
        if not analysis or self._hidden(self._room.sight()) or move not in game.position.legal_moves():
            return
        if verdict := analysis[move].verdict:
            here = game.here
            for step in analysis.line(move):
                game.play(step)
            last = game.here
            game.go_to(here)
            game.redo()
            self._proof = _Proof(game.here, last, verdict)
            self._room.clock.hold()

    @intent()
    def review(self) -> None:
        if self._room.game.position.outcome:
            self._review_line(self._room.game.here)

    def _review_line(self, end: Node | None) -> None:
        from ...thinking.review import reviewing

        room, start = self._room, self._room.game.start
        self._reviewed, self._review = end, None
        if end:
            moves = [node.move for node in end.line() if node.move]
            seats, faces = room.secrecy.humans or range(len(start.players)), room.sight().faces
            slices = reviewing(start, moves, seats, seed=_SEED, faces=faces)
            self._review = Thought(self._review_subject(), slices)

    @intent()
    def close_review(self) -> None:
        self._review_line(None)

    @intent()
    def look(self, number: int) -> None:
        """Go to the position before a reviewed move."""
        line = self._reviewed.line() if self._reviewed else []
        if 0 < number <= len(line) and (before := line[number - 1].parent):
            self._room.clock.hold()
            self._room.game.go_to(before)

    def keep(self) -> Data:
        """What was asked for. The thinking is done again."""
        reviewed, proof = self._reviewed and self._reviewed.id, self._proof
        return {
            "analysing": self._analysing,
            "knows_all": self._knows_all,
            "hint": bool(self._hint),
            "review": reviewed,
            "proof": proof and {"first": proof.first.id, "last": proof.last.id, "verdict": proof.verdict},
        }

    def resume(self, kept: Kept) -> None:
        self._analysing, self._knows_all = kept.flag("analysing"), kept.flag("knows_all")
        if kept.flag("hint"):
            self.hint()
        end = self._room.game.nodes.get(kept.get("review", int)) if kept.has("review") else None
        if end and end.position.outcome:
            self._review_line(end)
        if kept.has("proof"):
            proof, nodes = kept.part("proof"), self._room.game.nodes
            first, last = (nodes.get(proof.get(key, int)) or refuse() for key in ("first", "last"))
            self._proof = _Proof(first, last, proof.one_of("verdict", ("win", "draw", "loss")))


def _is_on(game: Game, proof: _Proof) -> bool:
    """Whether the table stands on the proof, or at its start and facing it."""
    line = proof.last.line()[proof.first.number - 1 :]
    return game.nodes.get(proof.last.id) is proof.last and (
        game.here in line or game.here.ahead is proof.first
    )


def _all_open(sight: Sight) -> bool:
    return all(seat in sight.face_up for seat, count in enumerate(sight.public.counts) if count)
