"""What can be wrong with a position of Voller Hund, Gööck or Hund that someone has set up."""

from typing import TYPE_CHECKING

from ..cards import HUND
from .rule import LEADS, Rule

if TYPE_CHECKING:
    from ..position import Position
    from ..setup import Setup
    from .hund_family import HundFamily


def hund_position(setup: "Setup", game: "HundFamily") -> "Position":
    if setup.stock:
        setup.refuse("stock", "no_stock")
    if setup.last is not None:
        setup.refuse("last", "no_last")
    if not setup.pile:
        return setup.lay_out(_opener(setup), None)
    if setup.pile[0] is not HUND:
        setup.refuse("pile", "hund_not_at_bottom")
    earned_by = [Rule.OPEN_WITH_HUND] if len(setup.pile) == 1 else [Rule.MATCH, Rule.EIGHT_ON_HUND, *LEADS]
    if setup.leading and not any(map(game.earns_lead, earned_by)):
        setup.refuse("turn", "no_lead_after_hund" if len(setup.pile) == 1 else "no_lead_after_match")
    position = setup.lay_out(setup.turn or 0, None)
    if position.outcome is None:
        if setup.turn is None:
            setup.refuse(None, "no_turn", name=setup.players[position.left_of(-1)])
        if not setup.hands[setup.turn]:
            setup.refuse("turn", "turn_is_out", name=setup.players[setup.turn])
    return position


def _opener(setup: "Setup") -> int:
    holders = [seat for seat, hand in enumerate(setup.hands) if HUND in hand]
    if not holders:
        setup.refuse("pile", "no_hund")
    if setup.leading or setup.turn not in (None, holders[0]):
        setup.refuse("turn", "hund_opens", name=setup.players[holders[0]])
    if not all(setup.hands):
        seat = setup.hands.index(())
        setup.refuse(seat, "out_before_opening", name=setup.players[seat])
    return holders[0]
