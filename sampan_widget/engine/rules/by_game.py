"""How the layers above the engine keep what is particular to one game."""

from functools import cache
from typing import Generic, TypeVar

from .variant import Variant

T = TypeVar("T")

_NO_RULE_OF_PLAY = frozenset(
    {"id", "name", "player_counts", "practice_pack", "house_rules", "rules", "cards_each", "next_dealer"}
)


class ByGame(Generic[T]):
    """Something that each game declares, and that a variation on it inherits only where that is safe."""

    def __init__(self, declared: dict[type[Variant], T]) -> None:
        self._declared = declared
        self._base = cache(self._find_base)

    def nearest(self, variant: Variant) -> T:
        """That of the game which this one varies: for what stays reasonable when a rule changes."""
        return self._declared[self._base(type(variant))[0]]

    def exact(self, variant: Variant) -> T | None:
        """Nothing, if a rule of play has been changed: for what must be true."""
        base, unchanged = self._base(type(variant))
        return self._declared[base] if unchanged else None

    def _find_base(self, game: type[Variant]) -> tuple[type[Variant], bool]:
        base = next(kind for kind in game.__mro__ if kind in self._declared)
        rules = (name for name in dir(base) if not name.startswith("_") and name not in _NO_RULE_OF_PLAY)
        return base, all(getattr(game, name) is getattr(base, name) for name in rules)
