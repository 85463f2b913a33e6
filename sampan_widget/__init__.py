"""Learn, teach and explore Sampan, Voller Hund, Gööck and Hund at a live card table in Jupyter.

Start with `Table("hund", players=3)`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.dealing import deal
from .engine.errors import IllegalMove, NotationError
from .engine.game import Game
from .engine.position import Position
from .engine.rules import Goock, Hund, Sampan, VollerHund

__version__ = "1.2.0"

if TYPE_CHECKING:
    from .drawing.display import show_pack
    from .drawing.handout import handout
    from .thinking.advice.analysis import analyse
    from .thinking.advice.what_if import what_if
    from .thinking.simulation.simulate import simulate
    from .widgets.exercise import Exercise
    from .widgets.opener import Opener
    from .widgets.play import AnalysisBoard, MyGames, Play
    from .widgets.puzzle import Puzzle
    from .widgets.quiz import Quiz
    from .widgets.results import Results
    from .widgets.set_maker import SetMaker
    from .widgets.table import Table
    from .widgets.walkthrough import Walkthrough
    from .words.language import set_language

__all__ = [
    "AnalysisBoard",
    "Exercise",
    "Game",
    "Goock",
    "Hund",
    "IllegalMove",
    "MyGames",
    "NotationError",
    "Opener",
    "Play",
    "Position",
    "Puzzle",
    "Quiz",
    "Results",
    "Sampan",
    "SetMaker",
    "Table",
    "VollerHund",
    "Walkthrough",
    "analyse",
    "deal",
    "handout",
    "set_language",
    "show_pack",
    "simulate",
    "what_if",
]

# These load on first use, so that the engine alone imports no widget or plotting library.
_LAZY = {
    "AnalysisBoard": ".widgets.play",
    "Exercise": ".widgets.exercise",
    "MyGames": ".widgets.play",
    "Opener": ".widgets.opener",
    "Play": ".widgets.play",
    "Puzzle": ".widgets.puzzle",
    "Quiz": ".widgets.quiz",
    "Results": ".widgets.results",
    "SetMaker": ".widgets.set_maker",
    "Table": ".widgets.table",
    "Walkthrough": ".widgets.walkthrough",
    "analyse": ".thinking.advice.analysis",
    "handout": ".drawing.handout",
    "set_language": ".words.language",
    "show_pack": ".drawing.display",
    "simulate": ".thinking.simulation.simulate",
    "what_if": ".thinking.advice.what_if",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_LAZY[name], __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
