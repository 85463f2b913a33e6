"""What every game has: a pack, house rules, and an answer to "what now?"."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self

from ..cards import Card, Cards, Move
from ..errors import SetupError
from ..seams import say
from ..state import State
from .rule import Duty, Outcome

USER_VARIANTS: dict[str, type["Variant"]] = {}
"""Games that users have defined, by id, so that their positions can be read from text."""


class Variant(ABC):
    """A game and its house rules. Subclass one of the four games to change a rule."""

    id: ClassVar[str]
    name: ClassVar[str]
    player_counts: ClassVar[range]
    full_pack: ClassVar[Cards]
    practice_pack: ClassVar[Cards]
    house_rules: ClassVar[dict[str, tuple[Any, ...]]] = {}
    """The values that each house rule may take. The first is the usual one."""

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", cls.__name__).strip()
        if "id" not in vars(cls):
            cls.id = "-".join(re.findall(r"\w+", cls.name.lower())) or "game"
        if not cls.__module__.startswith(f"{__package__}."):
            USER_VARIANTS[cls.id] = cls

    def __init__(self, **rules: Any) -> None:
        self.rules: dict[str, Any] = {rule: values[0] for rule, values in self.house_rules.items()}
        for rule, value in rules.items():
            self.rules[rule] = self._checked(rule, value)

    @abstractmethod
    def cards_each(self, players: int, pack: Cards) -> int:
        """How many cards are dealt to each player, while the pack lasts."""

    @abstractmethod
    def begin(self, table: State) -> None:
        """What happens between the deal and the first move."""

    @abstractmethod
    def matches(self, card: Card, top: Card) -> bool:
        """Whether `card` answers the top card of the pile."""

    @abstractmethod
    def ending(self, table: State) -> Outcome | None:
        """How the hand has ended, if it has."""

    @abstractmethod
    def duty(self, table: State) -> Duty:
        """What must happen now. Every hint, refusal and move goes through this one answer."""

    @abstractmethod
    def make_move(self, table: State, move: Move) -> None:
        """Carry out a legal move. `table.rule` is the rule that allowed it."""

    @abstractmethod
    def next_dealer(self, outcome: Outcome) -> int | None:
        """Who deals the next hand; `None` when the ending does not say."""

    def answers(self, top: Card) -> frozenset[Card]:
        """Every card that matches `top`."""
        try:
            return self._answers[top]
        except AttributeError:
            pack = frozenset(self.full_pack)
            self._answers: dict[Card, frozenset[Card]] = {
                each: frozenset(card for card in pack if self.matches(card, each)) for each in pack
            }
            return self._answers[top]

    def asks_for(self, top: Card) -> str:
        """The rank or the suit that matches `top`. Where it is neither, the card itself."""
        answers = self.answers(top)
        if len(answers) > 1:
            if answers == {card for card in self.full_pack if card.rank == top.rank}:
                return top.rank
            if answers == {card for card in self.full_pack if card.suit == top.suit}:
                return top.suit
        return top

    @property
    def changed_rules(self) -> dict[str, Any]:
        """The house rules that are not at their usual value."""
        return {rule: value for rule, value in self.rules.items() if value != self.house_rules[rule][0]}

    def with_rules(self, rules: Mapping[str, Any] | None) -> Self:
        if rules is None:
            return self
        if not isinstance(rules, Mapping):
            raise SetupError(say("rules_not_a_dict"), "rules")
        checked = {str(rule): self._checked(str(rule), value) for rule, value in rules.items()}
        changed = object.__new__(type(self))
        vars(changed).update(self.__getstate__(), rules=self.rules | checked)
        return changed

    def _checked(self, rule: str, value: object) -> object:
        if rule not in self.house_rules:
            problem = "unknown_house_rule" if self.house_rules else "no_house_rules"
            raise SetupError(say(problem, game=self.name, text=rule, choices=list(self.house_rules)), "rules")
        for allowed in self.house_rules[rule]:
            if str(allowed).casefold() == str(value).casefold():
                return allowed
        raise SetupError(
            say("house_rule_value", rule=rule, text=value, choices=self.house_rules[rule]), "rules"
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_answers"}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and type(other) is type(self) and other.rules == self.rules

    def __hash__(self) -> int:
        return hash((self.id, *self.rules.values()))

    def __repr__(self) -> str:
        rules = ", ".join(f"{rule}={value!r}" for rule, value in self.changed_rules.items())
        return f"{type(self).__name__}({rules})"


@cache
def usual(game: type[Variant]) -> Variant:
    """The one instance of a game with no house rules, so that its matches are worked out once."""
    return game()
