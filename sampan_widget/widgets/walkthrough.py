"""A game record with comments, replayed on the table."""

from ..activities.walkthrough import WalkthroughActivity
from ..engine.game import Game
from ..teaching.replay import Replay
from .layout import LayoutLike
from .surface import Surface


class Walkthrough(Surface[WalkthroughActivity]):
    """Step through the main line of a `Game`, or of a record's text.

    Each comment shows with its move. A move marked `[ask]` is for the learner to find.
    """

    def __init__(self, record: Game | str, *, pack: str | None = None, layout: LayoutLike = None) -> None:
        super().__init__(WalkthroughActivity(Replay(record, pack)), layout)
