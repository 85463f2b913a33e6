"""Each game's symmetry, bot plans and certainties."""

from ...engine.position import Position
from ...engine.rules import Goock, Hund, Sampan, Variant, VollerHund
from ...engine.rules.by_game import ByGame
from ..solver.symmetry import MOST_SEATS, Symmetry
from .goock import GoockStrategy
from .hund_family import HundFamilyStrategy
from .sampan import SampanStrategy
from .strategy import Strategy
from .voller_hund import VollerHundStrategy

STRATEGIES = ByGame[Strategy](
    {
        Variant: Strategy(),  # type: ignore[type-abstract]
        Sampan: SampanStrategy(),
        VollerHund: VollerHundStrategy(),
        Goock: GoockStrategy(),
        Hund: HundFamilyStrategy(),
    }
)

_NOTHING_ASSUMED = Strategy()


def sure_strategy(variant: Variant) -> Strategy:
    """What may be taken for granted in this game. With a changed rule of play, that is nothing."""
    return STRATEGIES.exact(variant) or _NOTHING_ASSUMED


def symmetry_of(position: Position) -> Symmetry:
    if len(position.hands) > MOST_SEATS:
        return Symmetry()
    return sure_strategy(position.variant).symmetry(position.variant)
