"""Analysis, hints and review. The page asks for one slice of thought at a time, so clicks get through."""

from typing import TYPE_CHECKING, Any, NamedTuple

from ....engine.game import Game, Node
from ....engine.match import called
from ....scene.play import Sight
from ....scene.types import Scene
from ....words.advice import reasons as words
from ....words.advice.analysis import proof_note
from ....words.buttons import LABELS
from ...controls import button, entry, select, timer
from ...intents import intent
from ...keeping.reading import Data, Kept, refuse
from ..session import OnTable
from .part import Menus, Part
from .reviews import Reviews
from .sliced_task import SEED, SlicedTask

if TYPE_CHECKING:
    from ....thinking.advice.hint import Hint
    from ....thinking.advice.reasons import Weighing


class _Proof(NamedTuple):
    first: Node
    last: Node
    verdict: str


class Advice(Part):
    def __init__(self, on_table: OnTable) -> None:
        super().__init__(on_table)
        self._analysing = False
        self._knows_all = True
        self._analysis: SlicedTask[Weighing] | None = None
        self._hint: SlicedTask[Hint | None] | None = None
        self._review: Reviews | None = None
        self._showing_known = self._pile_spread = False
        self._proof: _Proof | None = None

    @property
    def reviews(self) -> Reviews | None:
        return self._review

    def _hidden(self, sight: Sight) -> bool:
        return not (self._knows_all and self._all_open(sight))

    def _all_open(self, sight: Sight) -> bool:
        holders = (seat for seat, count in enumerate(sight.public.counts) if count)
        return not self.session.game.has_stand_ins and all(seat in sight.face_up for seat in holders)

    def _subject(self, sight: Sight) -> object:
        """What advice is about; `None` where any advice would give something away."""
        if sight.chooser is None or sight.asking or self.session.bots.autoplay:
            return None
        return self.session.game.here, self._hidden(sight), sight.faces

    def settle(self) -> None:
        if self._proof and not _is_on(self.session.game, self._proof):
            self._proof = None
        if not (self._hint or self._review or self._analysis or self._analysing):
            return
        sight = self.session.sight()
        subject, position = self._subject(sight), self.session.game.position
        if self._hint and self._hint.subject != subject:
            self._hint = None
        if self._review and not (self._review.session is self.session and self._review.is_current):
            self._review = None
        if self._review:
            self._review.settle(sight)
        if self._analysis and (self._analysis.subject != subject or not self._analysing):
            self._analysis = None
        if self._analysing and subject and not self._analysis:
            from ....thinking.advice.reasons import weighing

            self._analysis = SlicedTask(subject, weighing(position, hidden=self._hidden(sight), seed=SEED))

    def _unfinished(self) -> SlicedTask[Any] | None:
        reviews = self._review.shown.values() if self._review else ()
        tasks: list[SlicedTask[Any] | None] = [self._hint, self._analysis, *reviews]
        return next((each for each in tasks if each and not each.done), None)

    def add_to(self, scene: Scene, sight: Sight) -> None:
        over = self.session.outcome is not None
        scene["controls"].append(
            button(LABELS["hint"], self.hint, icon="hint", disabled=not self._subject(sight))
        )
        if over and not self._review and self.session.game.here.parent:
            scene["actions"].append(button(LABELS["review"], self.review))
        if (shown := self._proof) and shown.first.parent and shown.first.move:
            scene["log"]["proof"] = [shown.first.id, shown.last.id]
            view = shown.first.parent.position.view(None)
            scene["notes"].append({"text": proof_note(view, shown.first.move, shown.verdict, sight.faces)})
        if self._showing_known:
            self._add_known(scene, sight)
        if not (self._hint or self._review or self._analysing):
            return
        from ....scene import advice

        if self._analysis and not over:
            proof = None if self._hidden(sight) else self.proof.sending
            advice.add_analysis(
                scene, sight.public, self._analysis.latest, done=self._analysis.done, proof=proof
            )
        elif self._analysing and not over:
            scene["notes"].append({"text": LABELS["analysis_waits"], "busy": False})
        if self._hint:
            advice.add_hint(scene, self._hint.latest if self._hint.done else None)
        if self._review:
            self._add_review(scene, self._review)
        if "timer" not in scene and self._unfinished():
            scene["timer"] = timer(self.think, 0)

    def _add_known(self, scene: Scene, sight: Sight) -> None:
        from ....scene.knowledge import add_knowledge, spread_pile

        add_knowledge(scene, sight)
        if sight.public.pile:
            scene["actions"].append(button(words.WHOLE_PILE(), self.spread, pressed=self._pile_spread))
            if self._pile_spread:
                spread_pile(scene, sight)

    def _add_review(self, scene: Scene, review: Reviews) -> None:
        from ....scene.advice import Reviewed, add_review

        end = review.end
        hand = Reviewed(
            end.position.view(None),
            end.number,
            review.next_move,
            review.hidden,
            self.look.sending,
            None if end.position.outcome else called(end.position),
        )
        all_open = button(words.ALL_OPEN(), self.review_all_open, pressed=review.all_open)
        add_review(
            scene,
            hand,
            {seat: task.latest for seat, task in review.shown.items()},
            button(LABELS["close_review"], self.close_review),
            None if self.session.game.has_stand_ins else all_open,
        )

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        options = [("all", LABELS["every_card"]), ("seat", LABELS["one_hand"])]
        knows = select(
            LABELS["analysis_knows"], entry(self.knows), "all" if self._knows_all else "seat", options
        )
        analyse = button(LABELS["analyse"], self.analyse, pressed=self._analysing)
        known = button(
            words.WHAT_YOU_KNOW(), self.show_known, pressed=self._showing_known, tip=words.WHAT_YOU_KNOW_TIP()
        )
        menus.explore_menu[:0] = [analyse, knows, known] if self._all_open(sight) else [analyse, known]

    @intent(whenever=True)
    def analyse(self) -> None:
        self._analysing = not self._analysing

    @intent(whenever=True)
    def knows(self, value: str) -> None:
        self._knows_all = value == "all"

    @intent(whenever=True)
    def show_known(self) -> None:
        self._showing_known, self._pile_spread = not self._showing_known, False

    @intent(whenever=True)
    def spread(self) -> None:
        self._pile_spread = self._showing_known and not self._pile_spread

    @intent()
    def think(self) -> None:
        if task := self._unfinished():
            task.advance()

    @intent()
    def hint(self) -> None:
        from ....thinking.advice.hint import hinting

        sight, position = self.session.sight(), self.session.game.position
        if (subject := self._subject(sight)) and not self._hint:
            slices = hinting(
                position,
                hidden=self._hidden(sight),
                seed=SEED,
                faces=sight.faces,
                node=self.session.game.here,
            )
            self._hint = SlicedTask(subject, slices)

    @intent()
    def proof(self, move: str) -> None:
        """The line goes into the tree, and the table stands on its first move."""
        game, weighed = self.session.game, self._analysis and self._analysis.latest
        if not weighed or self._hidden(self.session.sight()) or move not in game.position.legal_moves():
            return
        if verdict := weighed.analysis[move].verdict:
            last = self.session.add_line(weighed.analysis.line(move))
            self._proof = _Proof(game.here, last, verdict)

    @intent()
    def review(self) -> None:
        if self.session.outcome:
            self._review = Reviews(self.session, self.session.game.here)

    @intent(whenever=True)
    def review_all_open(self) -> None:
        if self._review:
            self._review.all_open = not self._review.all_open

    @intent()
    def close_review(self) -> None:
        self._review = None

    @intent(whenever=True)
    def look(self, number: int) -> None:
        """Go to the position before a reviewed move."""
        if self._review:
            self._review.go_before(number)

    def keep(self) -> Data:
        """What was asked for. The thinking is done again."""
        review, proof = self._review, self._proof
        advice = {
            "analysing": self._analysing,
            "knows_all": self._knows_all,
            "hint": bool(self._hint),
            "review": review and review.end.id,
            "review_all_open": bool(review and review.all_open),
            "known": self._showing_known,
            "pile_spread": self._pile_spread,
            "proof": proof and {"first": proof.first.id, "last": proof.last.id, "verdict": proof.verdict},
        }
        return {"advice": advice}

    def resume(self, kept: Kept) -> None:
        kept = kept.part("advice")
        self._analysing, self._knows_all = kept.flag("analysing"), kept.flag("knows_all")
        self._showing_known, self._pile_spread = kept.flag("known"), kept.flag("pile_spread")
        if kept.flag("hint"):
            self.hint()
        end = self.session.game.nodes.get(kept.get("review", int)) if kept.has("review") else None
        if end and end.parent:
            self._review = Reviews(self.session, end, all_open=kept.flag("review_all_open"))
        if kept.has("proof"):
            proof, nodes = kept.part("proof"), self.session.game.nodes
            first, last = (nodes.get(proof.get(key, int)) or refuse() for key in ("first", "last"))
            self._proof = _Proof(first, last, proof.one_of("verdict", ("win", "draw", "loss")))


def _is_on(game: Game, proof: _Proof) -> bool:
    """Whether the table stands on the proof, or at its start and facing it."""
    line = proof.last.line()[proof.first.number - 1 :]
    return game.nodes.get(proof.last.id) is proof.last and (
        game.here in line or game.here.ahead is proof.first
    )
