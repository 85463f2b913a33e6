"""What each game must have words for."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...engine.cards import Cards
from ...engine.position import Position
from ...engine.rules import Variant
from ...engine.view import View
from ..grammar import Person
from ..rules.topics import RuleText, Topic


class GameWords(ABC):
    aim: ClassVar[str] = "Be the first to play all your cards."
    goal: ClassVar[str] = "win"
    turn_task: ClassVar[str]
    win_idea: ClassVar[str]
    small_print: ClassVar[Sequence[RuleText]] = ()
    house_rules: ClassVar[Mapping[tuple[str, object], str]] = {}
    """Each value of each house rule, in a few words."""
    other_ways: ClassVar[Mapping[str, str]] = {}
    """Each house rule, as the rule card offers it."""

    @abstractmethod
    def pack_and_deal(self, variant: Variant, ranks: Sequence[str], faces: str) -> tuple[str, str]:
        """For the rule card: what the pack is made of, and how much of it is dealt."""

    @abstractmethod
    def pack_built(self, pack: Cards) -> str: ...

    @abstractmethod
    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]: ...

    @abstractmethod
    def open_prompt(self, view: View, who: Person, faces: str) -> str:
        """What a seat that is not leading must do, as far as an onlooker can tell."""

    @abstractmethod
    def where_to_look(self, view: View, faces: str) -> str:
        """The second hint, when there is a top card to answer."""

    @abstractmethod
    def who_starts(self, faces: str) -> str:
        """Where to look for the seat that makes the first move."""

    @abstractmethod
    def mishaps(self, variant: Variant) -> list[RuleText]:
        """Rulings of its own for when something goes wrong with real cards."""

    def why_a_lead(self, variant: Variant, who: Person) -> str:
        return f"{who} matched, and a match earns a lead."

    def unseen_story(self, position: Position, you: int | None) -> str:
        """What a player at the table would know, and the cards do not show."""
        return ""
