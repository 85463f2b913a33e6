"""What can be wrong with a position of Sampan that someone has set up."""

from typing import TYPE_CHECKING

from .rule import Rule

if TYPE_CHECKING:
    from ..position import Position
    from ..setup import Setup


def sampan_position(setup: "Setup") -> "Position":
    if not setup.pile and (setup.leading or not setup.stock):
        setup.refuse("pile", "no_pile")
    if setup.leading and setup.last not in (None, setup.turn):
        setup.refuse("last", "leader_played_last")
    position = setup.lay_out(setup.turn or 0, setup.turn if setup.leading else setup.last)
    if position.to_act is None or setup.turn is None:
        return position
    twins = setup.variant.answers(setup.pile[-1]) if setup.pile else frozenset()
    holders = [seat for seat, hand in enumerate(setup.hands) if not twins.isdisjoint(hand)]
    if setup.leading and holders and twins == {setup.pile[-1]}:
        setup.refuse("turn", "twin_is_held", name=setup.players[holders[0]], card=setup.pile[-1])
    if position.to_act == setup.turn:
        return position
    if position.rule is not Rule.LEAD_WITHOUT_STOCK or setup.last is not None:
        problems = {Rule.PLAY_TWIN: "twin_is_held", Rule.FLIP: "dealer_flips"}
        name, top = setup.players[position.to_act], setup.pile[-1] if setup.pile else ""
        setup.refuse("turn", problems.get(position.rule, "last_leads"), name=name, card=top)
    return setup.lay_out(setup.turn, setup.turn)  # only having played last gives that seat the turn
