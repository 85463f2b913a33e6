"""The three pages that home leads with. Each is set up on the screen, and so takes no arguments."""

from ..activities.my_games.my_games import MyGamesActivity
from ..activities.table.start import analysis_table, play_table
from .layout import LayoutLike
from .surface import Surface
from .table import Table


class Play(Table):
    """A table that starts by asking which game, and who sits in each seat."""

    def __init__(self, *, layout: LayoutLike = None) -> None:
        self._start(play_table(), layout)


class AnalysisBoard(Table):
    """A table with every hand open and Analyse on. It offers the editor, the recorder and a paste."""

    def __init__(self, *, layout: LayoutLike = None) -> None:
        self._start(analysis_table(), layout)


class MyGames(Surface[MyGamesActivity]):
    """The hands that the learner has finished or called in this browser, and the mistakes in them."""

    def __init__(self, *, layout: LayoutLike = None) -> None:
        super().__init__(MyGamesActivity(), layout)
