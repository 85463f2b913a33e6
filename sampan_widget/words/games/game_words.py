"""What each game must have words for."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...engine.cards import Cards
from ...engine.position import Position
from ...engine.rules import Variant
from ...engine.view import View
from ..grammar import Person
from ..language import Text, Texts, _
from ..rules.speaker import by_person
from ..rules.topics import RuleText, Topic


class GameWords(ABC):
    house_rules: ClassVar[Texts[tuple[str, object]]] = Texts({})
    """Each value of each house rule, in a few words."""
    other_ways: ClassVar[Mapping[str, str]] = {}
    """Each house rule, as the rule card offers it."""

    @property
    def aim(self) -> str:
        return _("Be the first to play all your cards.")

    @property
    def win_task(self) -> str:
        return _("Find the way to win.")

    @property
    @abstractmethod
    def turn_task(self) -> str: ...

    @property
    @abstractmethod
    def win_idea(self) -> str: ...

    def small_print(self) -> list[RuleText]:
        return []

    @abstractmethod
    def pack_and_deal(self, variant: Variant, ranks: Sequence[str], faces: str) -> tuple[str, str]:
        """For the rule card: the players and the pack that are needed, and how much of it is dealt."""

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
        return by_person(
            who,
            Text("You matched, and a match earns a lead."),
            Text("{name} matched, and a match earns a lead."),
        )

    def unseen_story(self, position: Position, you: int | None) -> str:
        """What a player at the table would know, and the cards do not show."""
        return ""
