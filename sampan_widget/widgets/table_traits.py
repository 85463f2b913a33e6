"""The traits of a `Table`. Each takes what the constructor takes, and refuses the rest in the same words."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

import traitlets

from ..activities.table.start import seats_of
from ..engine.errors import SetupError
from ..engine.position import Position
from ..engine.unknown_cards.stand_ins import playable
from ..thinking.bots.registry import Bots, seat_bots
from ..words.errors import message
from ..words.faces import checked_faces
from ..words.widgets import UNKNOWN_HAND

if TYPE_CHECKING:
    from .table import Table


class FixedList(tuple[Any, ...]):
    """It equals the list that was given, but cannot be changed in place, which the table would not notice."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


class PositionTrait(traitlets.Instance[Position]):
    def validate(self, obj: object, value: Any) -> Position:
        return value if isinstance(value, Position) else Position.parse(value)


class SwitchTrait(traitlets.TraitType[bool, bool]):
    default_value = False

    def validate(self, obj: object, value: object) -> bool:
        if not isinstance(value, Hashable) or value not in {True, False}:
            raise SetupError(message("not_a_switch", option=self.name, text=value))
        return bool(value)


class PackTrait(traitlets.TraitType[str, str]):
    default_value = "french"

    def validate(self, obj: "Table", value: object) -> str:
        # The table remembers the German pack through a game that cannot be played with it.
        if value is obj._activity.options.faces:
            return obj._activity.options.faces
        return checked_faces(obj.game.start.variant, value)


class BotsTrait(traitlets.TraitType[Bots, Bots]):
    default_value = "sensible"

    def validate(self, obj: "Table", value: Bots) -> Bots:
        seat_bots(value, len(obj.game.start.players))
        return FixedList(value) if isinstance(value, list | tuple) else value


class HumansTrait(traitlets.TraitType[tuple[int, ...], Any]):
    default_value = FixedList()

    def validate(self, obj: "Table", value: object) -> tuple[int, ...]:
        seats = FixedList(seats_of(obj.game.start.players, value))
        if seats != obj._activity.session.secrecy.humans and seats != list(playable(obj.game, seats)):
            raise SetupError(UNKNOWN_HAND())
        return seats
