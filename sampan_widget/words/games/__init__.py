"""What is said of one game alone."""

from ...engine.rules import Goock, Hund, Sampan, VollerHund
from ...engine.rules.by_game import ByGame
from .game_words import GameWords
from .goock import GoockWords
from .hund import HundWords
from .sampan import SampanWords
from .voller_hund import VollerHundWords

WORDS = ByGame[GameWords](
    {Sampan: SampanWords(), VollerHund: VollerHundWords(), Goock: GoockWords(), Hund: HundWords()}
)

words_of = WORDS.nearest
