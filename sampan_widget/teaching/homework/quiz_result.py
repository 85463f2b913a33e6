"""What a finished quiz gives to Python, and the names of the rules in it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ...words.language import ENGLISH, language, speaking
from ...words.rules.rule_card import rules_of_play
from ...words.rules.topics import RuleText
from ...words.teaching import hand_in as words
from .hand_in import HandIn, ways_to_play


def rule_text(game: str, rule: str) -> RuleText:
    """A rule that is met only under a house rule is worded as it is there."""
    return _rule_text(game, rule, language())


@cache
def _rule_text(game: str, rule: str, _language: str) -> RuleText:
    for variant in ways_to_play(game):
        for topic, text in rules_of_play(variant).items():
            if topic.name == rule:
                return text
    return words.other_rule(rule)


@dataclass(frozen=True)
class QuizResult:
    name: str
    """Empty until the pupil has typed one."""
    code: str
    """What is handed in. It begins with the name."""
    rows: list[dict[str, Any]]

    @staticmethod
    def of(hand_in: HandIn) -> "QuizResult":
        with speaking(ENGLISH):  # code that reads the rows must work in every language
            rows = [
                {
                    "question": number,
                    "game": mark.game,
                    "rule": rule_text(mark.game, mark.rule).title,
                    "right": mark.right,
                    "answer": words.how_it_went(mark.right, wrong=bool(mark.slip)),
                }
                for number, mark in enumerate(hand_in.marks, 1)
            ]
        return QuizResult(hand_in.name, hand_in.code, rows)
