"""What counts as success for one seat."""

from typing import Literal

from ...engine.position import Position

Verdict = Literal["win", "draw", "loss"]


def result(position: Position, seat: int) -> Verdict | None:
    """How the hand has ended for this seat, if it has. A shared win is a win, and a block is a draw."""
    if seat in position.out and position.variant.getting_out_wins:
        return "win"
    outcome = position.outcome
    if outcome is None:
        return None
    if outcome.winners:
        return "win" if seat in outcome.winners else "loss"
    return "draw" if outcome.loser is None else "loss" if outcome.loser == seat else "win"
