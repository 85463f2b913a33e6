"""What counts as success for one seat, and which games' rules the thinking may take for granted."""

from functools import cache
from typing import Literal

from ..engine.position import Position
from ..engine.rules import GAMES, Variant, VollerHund

Verdict = Literal["win", "draw", "loss"]

_NO_RULE_OF_PLAY = frozenset(
    {"id", "name", "player_counts", "practice_pack", "house_rules", "rules", "cards_each", "next_dealer"}
)


@cache
def usual_play(game: type[Variant]) -> bool:
    """Whether this is one of the four games, or a subclass that plays by the very same rules."""
    base = next((kind for kind in game.__mro__ if kind in GAMES.values()), None)
    if base is None:
        return False
    rules = (name for name in dir(base) if not name.startswith("_") and name not in _NO_RULE_OF_PLAY)
    return all(getattr(game, name) is getattr(base, name) for name in rules)


@cache
def getting_out_wins(game: type[Variant]) -> bool:
    """Whether a seat has succeeded once it is out, though the hand goes on."""
    return issubclass(game, VollerHund) and any(game.ending is usual.ending for usual in GAMES.values())


def result(position: Position, seat: int) -> Verdict | None:
    """How the hand has ended for this seat, if it has. A shared win is a win, and a block is a draw."""
    if seat in position.out and getting_out_wins(type(position.variant)):
        return "win"
    outcome = position.outcome
    if outcome is None:
        return None
    if outcome.winners:
        return "win" if seat in outcome.winners else "loss"
    return "draw" if outcome.loser is None else "loss" if outcome.loser == seat else "win"
