"""One short file for each game, and what they share."""

from collections.abc import Mapping
from typing import Any

from ..errors import SetupError
from ..lazy_imports import say
from .goock import Goock
from .hund import Hund
from .hund_family import HundFamily
from .rule import LEADS, Outcome, Rule
from .sampan import Sampan
from .variant import USER_VARIANTS, Variant, usual
from .variant import plain as _plain
from .voller_hund import VollerHund

__all__ = [
    "GAMES",
    "LEADS",
    "Goock",
    "Hund",
    "HundFamily",
    "Outcome",
    "Rule",
    "Sampan",
    "Variant",
    "VollerHund",
    "find_variant",
]

GAMES: dict[str, type[Variant]] = {game.id: game for game in (Sampan, VollerHund, Goock, Hund)}


def find_variant(game: object, rules: Mapping[str, Any] | None = None) -> Variant:
    """The game with this id in any spelling, or this very game, under these house rules."""
    if isinstance(game, Variant):
        return game.with_rules(rules)
    if isinstance(game, type) and issubclass(game, Variant):
        return usual(game).with_rules(rules)
    if isinstance(game, str):
        if exact := GAMES.get(game) or USER_VARIANTS.get(game):
            return usual(exact).with_rules(rules)
        wanted = _plain(game)
        for known in (*GAMES.values(), *USER_VARIANTS.values()):
            if wanted in (_plain(known.id), _plain(known.name)):
                return usual(known).with_rules(rules)
    raise SetupError(say("unknown_game", text=game, choices=list(GAMES | USER_VARIANTS)), "game")
