"""Questions taken from hands that bots really played, sorted by the rule that each one tests."""

from collections.abc import Iterator
from random import Random

from ...engine.dealing import below, deal
from ...engine.errors import SetupError
from ...engine.position import Position
from ...engine.rules import LEADS, Rule, Variant
from ...thinking.bots.registry import choose
from ...thinking.bots.sensible import sensible
from ...words.errors import message
from ...words.rules.rule_card import has_rule_card, rules_of_play
from ...words.rules.topics import Topic
from .moves import Legal, Turn
from .question import Question
from .who import Who

ASKINGS = 3
"""How many questions there are on each rule."""

CHOICES = frozenset({Rule.MATCH, Rule.PICK_UP, Rule.EIGHT_ON_HUND, Rule.NO_EIGHT, Rule.PLAY_TWIN})
"""The rules at the heart of each game. The first question on one is always a move to choose."""

_MOST_CARDS = 6  # in a hand that lies face up
_MOST_MOVES = 200
_MOST_HANDS = 400
_HANDS_OF_THREE = 60  # three players print best, but their hands are too big for some rules


def topics_of(variant: Variant) -> list[Topic]:
    """The rules that real play can meet. Only a made-up position can block."""
    if not has_rule_card(variant):
        raise SetupError(message("own_game", game=variant.name), "game")
    return [topic for topic in rules_of_play(variant) if topic is not Rule.BLOCKED]


def question_bank(
    variant: Variant, rng: Random, faces: str = "french", *, paper: bool = False
) -> dict[Topic, list[Question]]:
    """`ASKINGS` questions on each rule, each from another hand. `paper` keeps them small enough to print."""
    bank: dict[Topic, list[Question]] = {topic: [] for topic in topics_of(variant)}
    for hand in range(_MOST_HANDS):
        wanting = [topic for topic, questions in bank.items() if len(questions) < ASKINGS]
        if not wanting:
            break
        found: dict[Topic, list[Question]] = {topic: [] for topic in wanting}
        players = _players(variant, rng, few=paper and hand < _HANDS_OF_THREE)
        for question in _from_one_hand(variant, players, rng, faces):
            topic = question.topic
            if topic in found and _fits(question, paper):
                too_easy = isinstance(question, Who) and topic in CHOICES and not bank[topic]
                found[topic] += [] if too_easy else [question]
        # One question from a hand, for the rule that is hardest to come by, so that no two look alike.
        if met := [topic for topic in wanting if found[topic]]:
            rarest = min(met, key=lambda topic: len(found[topic]))
            bank[rarest].append(found[rarest][below(len(found[rarest]), rng)])
    return {topic: questions for topic, questions in bank.items() if questions}


def questions_on(variant: Variant, topic: Topic, rng: Random) -> Iterator[Question]:
    """Questions on one rule, each from another hand, that suit both a screen and paper."""
    for hand in range(_MOST_HANDS):
        played = _from_one_hand(variant, _players(variant, rng, few=hand < _HANDS_OF_THREE), rng, "french")
        found = [each for each in played if each.topic is topic and _fits(each, paper=True)]
        if found := [each for each in found if not (isinstance(each, Who) and topic in CHOICES)]:
            yield found[below(len(found), rng)]


def _players(variant: Variant, rng: Random, *, few: bool) -> int:
    # A stock runs dry only with an even number of players.
    wanted = (3,) if few and not variant.has_stock else (3, 4)
    counts = [count for count in variant.player_counts if count in wanted] or variant.player_counts
    return counts[below(len(counts), rng)]


def _from_one_hand(variant: Variant, players: int, rng: Random, faces: str) -> Iterator[Question]:
    position = deal(
        variant, players, seed=below(10**9, rng), dealer=below(players, rng), practice=rng.random() < 0.6
    )
    for _ in range(_MOST_MOVES):
        if position.outcome:
            return
        move = choose(sensible, position, rng)
        if _tests_something(position):
            yield Legal(position, faces)
            if position.rule not in LEADS:
                yield Turn(position, faces)
        if variant.cards_show_who_acts(position):
            yield Who(position, faces)
        if max(map(len, position.hands)) <= _MOST_CARDS:
            yield Who(position, faces, [move])
        position = position.play(move)


def _tests_something(position: Position) -> bool:
    """Whether there is a choice to get wrong."""
    cards = set(position.hand)
    return len(cards) > 1 and (position.rule in LEADS or not cards <= set(position.legal_moves()))


def _fits(question: Question, paper: bool) -> bool:
    """Whether it can be taken in at a glance, and on paper answered with a pencil."""
    if paper and isinstance(question, Turn):
        return False
    most = _MOST_CARDS - 1 if paper else _MOST_CARDS
    return all(len(question.start.hands[seat]) <= most for seat in question.open_seats)
