"""Analysis, hints and review. The page asks for one slice of thought at a time, so clicks get through."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Generic, TypeVar

from ..engine.game import Node
from ..scene.controls import button, select
from ..scene.play import Sight
from ..scene.types import Control, Scene
from ..words.play import LABELS
from .host import Host

if TYPE_CHECKING:
    from ..thinking.hint import Hint
    from ..thinking.results import Analysis
    from ..thinking.review import Review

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


class Advising:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.analysing = False
        self.knows_all = True
        self.analysis: Thought[Analysis] | None = None
        self.hint: Thought[Hint | None] | None = None
        self.review: Thought[Review] | None = None
        self.reviewed: list[Node] = []

    def _all_open(self, sight: Sight) -> bool:
        return all(seat in sight.face_up for seat, count in enumerate(sight.public.counts) if count)

    def _hidden(self, sight: Sight) -> bool:
        return not (self.knows_all and self._all_open(sight))

    def _subject(self, sight: Sight) -> object:
        """What advice is about; `None` where any advice would give something away."""
        if sight.chooser is None or sight.asking or self.host.sitting.autoplay:
            return None
        return self.host.sitting.game._here, self._hidden(sight), sight.pack

    def _catch_up(self, sight: Sight) -> None:
        subject, game = self._subject(sight), self.host.sitting.game
        if self.hint and self.hint.subject != subject:
            self.hint = None
        if self.review and self.review.subject is not game._root:
            self.review = None
        if self.analysis and (self.analysis.subject != subject or not self.analysing):
            self.analysis = None
        if self.analysing and subject and not self.analysis:
            from ..thinking.analysis import analysing

            self.analysis = Thought(subject, analysing(game.position, hidden=self._hidden(sight), seed=_SEED))

    def _unfinished(self) -> Thought[object] | None:
        waiting = [each for each in (self.hint, self.analysis, self.review) if each and not each.done]
        return waiting[0] if waiting else None  # type: ignore[return-value]

    def add_to(self, scene: Scene, sight: Sight) -> None:
        self._catch_up(sight)
        scene["controls"].append(
            button(LABELS["hint"], "hint", icon="hint", disabled=not self._subject(sight))
        )
        if sight.public.outcome and not self.review and self.host.sitting.game._here.parent:
            scene["actions"].append(button(LABELS["review"], "review"))
        if self.hint or self.review or self.analysing:
            from ..scene import advice

            if self.analysing and not sight.public.outcome:
                analysis = self.analysis
                if analysis:
                    advice.add_analysis(
                        scene, analysis.latest, done=analysis.done, lines=not self._hidden(sight)
                    )
                else:
                    scene["notes"].append({"text": LABELS["analysis_waits"]})
            if self.hint:
                advice.add_hint(scene, self.hint.latest if self.hint.done else None)
            if self.review:
                advice.add_review(scene, self.review.latest, done=self.review.done)
        if "timer" not in scene and self._unfinished():
            scene["timer"] = {"intent": {"type": "think"}, "beats": 0}

    def controls(self, sight: Sight) -> list[Control]:
        options = [("all", LABELS["every_card"]), ("seat", LABELS["one_hand"])]
        knows = select(LABELS["analysis_knows"], "knows", "all" if self.knows_all else "seat", options)
        return [
            button(LABELS["analyse"], "analyse", pressed=self.analysing),
            *([knows] if self._all_open(sight) else []),
        ]

    def _on_analyse(self) -> None:
        self.analysing = not self.analysing

    def _on_knows(self, value: str) -> None:
        self.knows_all = value == "all"

    def _on_think(self) -> None:
        if thought := self._unfinished():
            thought.think()

    def _on_hint(self) -> None:
        from ..thinking.hint import hinting

        sight = self.host.sight()
        if (subject := self._subject(sight)) and not self.hint:
            position = self.host.sitting.game.position
            self.hint = Thought(
                subject, hinting(position, hidden=self._hidden(sight), seed=_SEED, pack=sight.pack)
            )

    def _on_proof(self, move: str) -> None:
        """The line goes into the tree, and the table stands on its first move."""
        game, analysis = self.host.sitting.game, self.analysis and self.analysis.latest
        if not analysis or self._hidden(self.host.sight()) or move not in game.position.legal_moves():
            return
        if analysis[move].verdict:
            here = game._here
            for step in analysis.line(move):
                game.play(step)
            game._go(here)
            game.redo()
            self.host.sitting.hold()

    def _on_review(self) -> None:
        from ..thinking.review import reviewing

        sitting, game = self.host.sitting, self.host.sitting.game
        if game.position.outcome:
            seats = sitting.humans or range(len(game.start.players))
            slices = reviewing(game.start, game.moves, seats, seed=_SEED, pack=self.host.sight().pack)
            self.review, self.reviewed = Thought(game._root, slices), [game._root, *game._here.line()]

    def _on_close_review(self) -> None:
        self.review = None

    def _on_look(self, number: int) -> None:
        """Go to the position before a reviewed move."""
        game = self.host.sitting.game
        if self.review and 0 < number < len(self.reviewed) and self.reviewed[number - 1].id in game._nodes:
            self.host.sitting.hold()
            game._go(self.reviewed[number - 1])
