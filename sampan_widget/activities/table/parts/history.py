"""A hand that has ended is offered to the learner's list of games. docs/saved-data.md has its layout."""

from ....engine.game import Game, Node
from ....engine.notation.record_writer import write_record
from ....engine.rules import GAMES
from ....scene.play import Sight
from ....scene.types import PlayedGame, Scene
from ...keeping.cards import digest
from ..options import Options
from ..sessions import Sessions
from .advice import Advice
from .part import Part

VERSION = 1


class History(Part):
    def __init__(self, sessions: Sessions, options: Options, advice: Advice) -> None:
        super().__init__(sessions)
        self._sessions, self._options, self._advice = sessions, options, advice
        self._written: tuple[Node, str] | None = None

    def add_to(self, scene: Scene, sight: Sight) -> None:
        session, reviews = self.session, self._advice.reviews
        end = reviews.end if reviews else session.game.here
        if not ((reviews or session.outcome) and end.parent and self._is_worth_listing(end)):
            return
        record, people = self._record(end), list(session.secrecy.humans)
        played: PlayedGame = {
            "id": digest(record, people),
            "game": VERSION,
            "record": record,
            "people": people,
            "called": not end.position.outcome,
        }
        if reviews and (mistakes := reviews.mistakes) is not None:
            played["mistakes"] = [" ".join([str(each.number), *each.as_good]) for each in mistakes]
        scene["played"] = played

    def _is_worth_listing(self, end: Node) -> bool:
        """The page may not have a cell's hidden cards, and could not open a game of a user's own."""
        session = self.session
        game, secrecy = session.game, session.secrecy
        is_dealt = game.deal and self._options.purpose != "analysis"  # a game on the board may be anybody's
        is_played = is_dealt or (game.real and session.origin.source == "page")
        imagined = end.standing and end.standing.imagined
        is_ours = type(game.start.variant) in GAMES.values()
        return bool(is_played and is_ours and secrecy.humans and not (imagined or self._sessions.real))

    def _record(self, end: Node) -> str:
        """The line that was played, with no other line and no comment."""
        if not (self._written and self._written[0] is end):
            line: Game = self.session.game.afresh()
            for node in end.line():
                line.play(node.move or "")
            self._written = end, write_record(line)
        return self._written[1]
