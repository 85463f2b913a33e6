"""What every game has: a pack, house rules, and an answer to "what now?"."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from ..cards import Card, Cards, Move, in_order
from ..errors import SetupError
from ..lazy_imports import say
from ..letters import normalised
from ..state import State
from .house_rules import HouseRules
from .rule import Duty, Outcome

if TYPE_CHECKING:
    from ..position import Position
    from ..setup import Setup
    from ..view import View

USER_VARIANTS: dict[str, type["Variant"]] = {}
"""Games that users have defined, by id, so that their positions can be read from text."""

_OUR_IDS: set[str] = set()
_YES_OR_NO = {"yes": "true", "no": "false"}


class Variant(ABC):
    """A game and its house rules. Subclass one of the four games to change a rule."""

    id: ClassVar[str]
    name: ClassVar[str]
    player_counts: ClassVar[range]
    full_pack: ClassVar[Cards]
    practice_pack: ClassVar[Cards]
    house_rules: ClassVar[dict[str, tuple[Any, ...]]] = {}
    """The values that each house rule may take. The first is the usual one."""
    rules: dict[str, Any]
    """The value of each house rule at this table."""

    # Traits: other modules ask these, and never which game they have.
    has_hund: ClassVar[bool] = False
    """The 8♠ opens, and stays at the bottom of the pile."""
    has_stock: ClassVar[bool] = False
    has_turns: ClassVar[bool] = True
    """Play goes round the table. Without turns, whoever can match acts."""
    last_one_loses: ClassVar[bool] = False
    """The hand goes on when a player is out, and it is the losses that tell the players apart."""
    getting_out_wins: ClassVar[bool] = False
    """A seat has succeeded once it is out. A game with another `ending` must declare this afresh."""
    seats_by_janken: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        declarer: Any = next(kind for kind in cls.__mro__ if "getting_out_wins" in vars(kind))
        if cls.getting_out_wins and cls.ending is not declarer.ending:
            cls.getting_out_wins = False
        if "name" not in vars(cls):
            cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", cls.__name__).strip()
        if "id" not in vars(cls):
            cls.id = "-".join(re.findall(r"\w+", cls.name.lower())) or "game"
        if cls.__module__.startswith(f"{__package__}."):
            _OUR_IDS.add(plain(cls.id))
        else:
            if plain(cls.id) in _OUR_IDS:  # or its positions would be read back under our rules
                cls.id = f"my-{cls.id}"
            USER_VARIANTS[cls.id] = cls
        # A game keeps the house rules of the game that it changes, even if it has its own __init__.
        inherited = (getattr(base, "house_rules", {}) for base in reversed(cls.__mro__))
        cls.house_rules = {rule: values for rules in inherited for rule, values in rules.items()}
        cls.rules = HouseRules({rule: values[0] for rule, values in cls.house_rules.items()})

    def __init__(self, **rules: Any) -> None:
        self.rules = self._rules_with(rules)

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

    @abstractmethod
    def set_up(self, setup: "Setup") -> "Position":
        """The position with these parts, unless this game could never be in it."""

    @abstractmethod
    def actions(self) -> tuple[Move, ...]:
        """The moves of this game that are not cards."""

    @abstractmethod
    def actions_in_question(self, view: "View") -> tuple[Move, ...]:
        """The actions that the seat to act might have to take, for all that an onlooker can tell."""

    @property
    def fans_by_rank(self) -> bool:
        return False

    def pickup_size(self, pile: Cards) -> int:
        """How many cards a pickup takes."""
        return 0

    def seeks_twin(self, table: "State | View") -> bool:
        """Whether everyone is looking for a match, so that naming who acts would give a card away."""
        return not (self.has_turns or table.leading or table.outcome) and bool(table.pile)

    def cards_show_who_acts(self, table: "State | View") -> bool:
        return not table.pile or not (self.has_turns or table.leading)

    def answers(self, top: Card) -> frozenset[Card]:
        """Every card that matches `top`."""
        try:
            return self._answers[top]
        except AttributeError:
            pass  # or a slip in a user's `matches` would be reported under this error
        pack = frozenset(self.full_pack)
        self._answers: dict[Card, frozenset[Card]] = {
            each: frozenset(card for card in pack if self.matches(card, each)) for each in pack
        }
        return self._answers[top]

    def matches_in(self, hand: Cards, top: Card) -> Cards:
        """The cards of a hand that match `top`, in order and once each."""
        return _ordered(self.answers(top).intersection(hand))

    def asks_for(self, top: Card) -> str:
        """The rank or the suit that matches `top`. Where it is neither, the card itself."""
        try:
            return self._asks[top]
        except AttributeError:
            pass
        self._asks: dict[Card, str] = {each: self._in_common(each) for each in self.full_pack}
        return self._asks[top]

    def _in_common(self, top: Card) -> str:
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
        changed = object.__new__(type(self))
        for name, value in (self.__getstate__() | {"rules": self._rules_with(rules)}).items():
            setattr(changed, name, value)
        return cast(Self, _shared(changed))

    def _rules_with(self, rules: Mapping[str, Any]) -> HouseRules:
        names = {plain(rule): rule for rule in self.house_rules}
        named = {names.get(plain(str(rule)), str(rule)): value for rule, value in rules.items()}
        return HouseRules(self.rules | {rule: self._checked(rule, value) for rule, value in named.items()})

    def _checked(self, rule: str, value: object) -> object:
        if rule not in self.house_rules:
            problem = "unknown_house_rule" if self.house_rules else "no_house_rules"
            raise SetupError(say(problem, game=self.name, text=rule, choices=list(self.house_rules)), "rules")
        text = str(value).casefold()
        for allowed in self.house_rules[rule]:
            if str(allowed).casefold() in (text, _YES_OR_NO.get(text)):
                return allowed
        raise SetupError(
            say("house_rule_value", rule=rule, text=value, choices=self.house_rules[rule]), "rules"
        )

    def __getstate__(self) -> dict[str, Any]:
        """What makes this game the game it is: its house rules, and any settings that a subclass adds."""
        settings = {name: value for name, value in vars(self).items() if name not in ("_answers", "_asks")}
        return settings | {"rules": self.rules}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A house rule that is newer than the pickle takes its usual value."""
        vars(self).update(state, rules=HouseRules(type(self).rules | state["rules"]))

    def __eq__(self, other: object) -> bool:
        return other is self or (type(other) is type(self) and other.__getstate__() == self.__getstate__())

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        rules = ", ".join(f"{rule}={value!r}" for rule, value in self.changed_rules.items())
        return f"{type(self).__name__}({rules})"


@cache
def usual(game: type[Variant]) -> Variant:
    """The one instance of a game with no house rules, so that its matches are worked out once."""
    try:
        return game()
    except TypeError as error:
        raise SetupError(say("game_needs_more", game=game.__name__), "game") from error


@lru_cache(maxsize=64)
def _shared(game: Variant) -> Variant:
    """Likewise for a game with house rules."""
    return game


@lru_cache(maxsize=256)
def plain(name: str) -> str:
    """The same letters for "Gööck", "goeoeck" and "GOOCK"."""
    return "".join(filter(str.isalnum, normalised("NFKD", name.casefold()))).replace("oe", "o")


_ordered = lru_cache(maxsize=4096)(in_order)
