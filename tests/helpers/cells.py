"""One notebook cell for each kind of activity."""

import sampan_widget as sw
from tests.helpers.pupils import CHAT, HOMEWORK
from tests.helpers.real_games import REAL
from tests.helpers.samples import ENDING, EXERCISE, PUZZLE, SAMPAN, WALKTHROUGH


def leftmost(view, rng):
    return view.legal_moves()[0]


CELLS = {
    "deal": lambda: sw.Table("hund", players=3, seed=7, practice=True),
    "opening": lambda: sw.Table("sampan", players=3, seed=7, practice=True, show_deal=True, hints=False),
    "shared": lambda: sw.Table(SAMPAN, humans=[0, 1], hints=False, seed=1),
    "position": lambda: sw.Table(ENDING, bots=[None, leftmost, "random"], open_hands=True, seed=1),
    "record": lambda: sw.Table(WALKTHROUGH, humans=[], seed=1),
    "real": lambda: sw.Table(REAL, seed=1),
    "legal": lambda: sw.Exercise(EXERCISE),
    "move": lambda: sw.Exercise(EXERCISE, "move"),
    "turn": lambda: sw.Exercise(EXERCISE, "turn"),
    "who": lambda: sw.Exercise(EXERCISE, "who", after="7H"),
    "win": lambda: sw.Exercise(PUZZLE, "win"),
    "quiz": lambda: sw.Quiz("sampan", seed=1),
    "set": lambda: sw.Quiz(HOMEWORK),
    "results": lambda: sw.Results(CHAT + HOMEWORK),
    "puzzle": lambda: sw.Puzzle("sampan", level=2, seed=1),
    "maker": lambda: sw.SetMaker(f"{EXERCISE}\n---\n{SAMPAN}"),
    "walkthrough": lambda: sw.Walkthrough(WALKTHROUGH),
    "opener": lambda: sw.Opener(WALKTHROUGH),
    "play": sw.Play,
    "board": sw.AnalysisBoard,
    "my_games": sw.MyGames,
}
