"""The small endings among which each game's puzzles are soonest found: one shape for each level."""

from typing import NamedTuple

from ...engine.rules import Goock, Sampan, Variant, VollerHund
from ...engine.rules.by_game import ByGame


class Shape(NamedTuple):
    """Each pair is the fewest and the most."""

    mine: tuple[int, int]
    theirs: tuple[int, int]
    kinds: int = 4
    """In a game with no stock, how many ranks or suits are dealt from."""
    stock: tuple[int, int] = (0, 0)


# Where a lead and a match shed two cards and nothing comes back, three choices take six cards.
SHAPES = ByGame[tuple[Shape, Shape, Shape]](
    {
        Variant: (Shape((3, 4), (2, 3)), Shape((4, 5), (2, 3)), Shape((5, 6), (2, 3), kinds=3)),  # type: ignore[type-abstract]
        Sampan: (
            Shape((3, 4), (2, 4), stock=(0, 2)),
            Shape((4, 5), (2, 4), stock=(1, 3)),
            Shape((6, 6), (2, 4), stock=(2, 3)),
        ),
        VollerHund: (Shape((2, 3), (1, 3)), Shape((3, 4), (1, 3), kinds=3), Shape((4, 5), (1, 2), kinds=3)),
        Goock: (Shape((2, 3), (1, 3)), Shape((3, 4), (1, 2), kinds=3), Shape((4, 5), (1, 2), kinds=3)),
    }
)
