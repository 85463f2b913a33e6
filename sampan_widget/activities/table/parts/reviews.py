"""The review of one finished line: whose moves are judged, and by what."""

from typing import TYPE_CHECKING

from ....engine.game import Node
from ....scene.play import Sight
from ..session import GameSession
from .sliced_task import SEED, SlicedTask

if TYPE_CHECKING:
    from ....thinking.advice.review import Finding, Review


class Reviews:
    """Each seat is reviewed apart, so that nothing of a hand that is face down bears on what is shown."""

    def __init__(self, session: GameSession, end: Node, *, all_open: bool = False) -> None:
        """A hand that is not over at `end` was called there."""
        self.session, self.end, self.all_open = session, end, all_open
        self.shown: dict[int, SlicedTask[Review]] = {}
        self._begun: dict[object, SlicedTask[Review]] = {}  # kept while a hand is turned over and back

    @property
    def hidden(self) -> bool:
        """Stand-ins fill the unknown places of a record, and no advice may rest on them."""
        return not self.all_open or self.session.game.has_stand_ins

    @property
    def is_current(self) -> bool:
        """Another ending needs another review, and so does a called hand that goes on."""
        game = self.session.game
        if game.nodes.get(self.end.id) is not self.end or game.here.parent is self.end:
            return False
        return bool(self.session.result) if game.here is self.end else not self.session.outcome

    @property
    def mistakes(self) -> list["Finding"] | None:
        """Those of all the people, judged by what they could see. `None` until that review is done."""
        humans = self.session.secrecy.humans
        tasks = [task for seat, task in self.shown.items() if seat in humans and task.done]
        if not (self.hidden and tasks and len(tasks) == len(humans)):
            return None
        return sorted(finding for task in tasks if task.latest for finding in task.latest.findings)

    @property
    def next_move(self) -> int | None:
        here = self.session.game.here
        return here.number + 1 if here.parent is None or here in self.end.line() else None

    def settle(self, sight: Sight) -> None:
        from ....thinking.advice.review import reviewing

        start, humans = self.session.game.start, self.session.secrecy.humans
        seats = [seat for seat in humans if seat in sight.face_up] or list(sight.face_up)
        effort = 1 / len(humans or start.players)
        self.shown = {}
        for seat in seats:
            subject = seat, self.hidden, sight.faces, effort
            if subject not in self._begun:
                moves = [node.move for node in self.end.line() if node.move]
                slices = reviewing(
                    start, moves, seat, hidden=self.hidden, seed=SEED, faces=sight.faces, effort=effort
                )
                self._begun[subject] = SlicedTask(subject, slices)
            self.shown[seat] = self._begun[subject]

    def go_before(self, number: int) -> None:
        """One past the last move is the end."""
        line = [self.session.game.root, *self.end.line()]
        if 0 < number <= len(line):
            self.session.go_to(line[number - 1])
        if number == len(line) and not self.end.position.outcome:
            self.session.call()
