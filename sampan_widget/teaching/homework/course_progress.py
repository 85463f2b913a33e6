"""A class's progress codes, from the course's finish screens. docs/saved-data.md has their layout."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from ...engine.rules import GAMES
from ...words.rules.rule_card import rules_of_play
from ...words.teaching import results as words
from .class_results import Column
from .nearby_names import guessed_name
from .pupil_names import LONGEST_NAME, name_key, plain_name, spelling

_TICKS, _RULES = "((?:[A-Z2-7]{4}){1,1000}|9)", "((?:[A-Z2-7]{3}){1,200}|9)"
_CODE = f"(SP1-{_TICKS}-{_RULES}-{_RULES})-([A-Z2-7]{{3}})"


class ProgressCode(NamedTuple):
    name: str
    code: str
    ticks: frozenset[str]
    rules: dict[Column, bool]
    """True where it is mastered, and false where it was missed."""

    def __str__(self) -> str:
        return f"{self.name} {self.code}"


def short_hash(text: str, length: int) -> str:
    """As `shortHash` in the course's progress.js: FNV-1a, in base 32."""
    number = 0x811C9DC5
    for letter in text:
        number = (number ^ ord(letter)) * 0x01000193 % 2**32
    return "".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[number >> 27 - 5 * at & 31] for at in range(length))


@cache
def _rules_by_key() -> dict[str, Column]:
    rules = (Column(name, topic.name) for name, game in GAMES.items() for topic in rules_of_play(game()))
    return {short_hash(f"{game} {rule}", 3): Column(game, rule) for game, rule in rules}


def read_progress(text: str) -> ProgressCode | None:
    """From a name and a sound code, with nothing round them."""
    name, _, code = text.rpartition(" ")
    found = re.fullmatch(_CODE, code)
    if not found or short_hash(found[1], 3) != found[5]:
        return None
    known = _rules_by_key()
    marks = ((key, group == 3) for group in (4, 3) for key in re.findall("...", found[group]))
    rules = {known[key]: is_mastered for key, is_mastered in marks if key in known}
    return ProgressCode(
        plain_name(name)[:LONGEST_NAME].strip(), code, frozenset(re.findall("....", found[2])), rules
    )


def take_progress(text: str) -> tuple[list[ProgressCode], str]:
    """The sound codes that follow a name on their line, and the text without them."""
    codes: list[ProgressCode] = []

    def take(found: re.Match[str]) -> str:
        line = text[max(0, found.start() - 4 * LONGEST_NAME) : found.start()].rpartition("\n")[2]
        if (name := guessed_name(line)[0]) and (code := read_progress(f"{name} {found[0]}")):
            codes.append(code)
            return "\n"
        return found[0]

    return codes, re.sub(rf"(?<=[ \t,;:：，；、\u3000]){_CODE}\b", take, text)


class Learner(NamedTuple):
    name: str
    steps: int
    rules: dict[Column, bool]

    def count_rules(self, game: str, *, mastered: bool) -> int:
        return sum(rule.game == game and mark == mastered for rule, mark in self.rules.items())


class ClassProgress:
    def __init__(self, codes: Iterable[ProgressCode], *, hidden: bool = False) -> None:
        """A pupil may hand in a code for each game, and again after doing more."""
        pupils: dict[str, list[list[ProgressCode]]] = {}
        for code in codes:
            namesakes = pupils.setdefault(spelling(code.name), [])
            own = next((each for each in namesakes if all(_fits(code, other) for other in each)), None)
            if own is None:
                namesakes.append(own := [])
            own.append(code)
        self.learners: list[Learner] = []
        # The alphabet would give hidden names away.
        for spelt in sorted(pupils, key=lambda name: short_hash(name, 6) if hidden else name_key(name)):
            for number, own in enumerate(pupils[spelt], 1):
                name = words.pupil_name(own[0].name, number if len(pupils[spelt]) > 1 else 0)
                name = words.hidden_name(len(self.learners) + 1) if hidden else name
                own.sort(key=lambda code: len(code.ticks))
                rules = {rule: mark for code in own for rule, mark in code.rules.items()}
                self.learners.append(Learner(name, len({tick for code in own for tick in code.ticks}), rules))
        met = {rule.game for learner in self.learners for rule in learner.rules}
        self.games = [game for game in GAMES if game in met]

    @property
    def missed(self) -> list[tuple[Column, int]]:
        """Each rule with the number of pupils who have yet to put it right, the commonest first."""
        marks = (each for learner in self.learners for each in learner.rules.items())
        return Counter(rule for rule, is_mastered in marks if not is_mastered).most_common()

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [
            {words.HEADINGS["name"]: learner.name, words.HEADINGS["steps"]: learner.steps}
            | {
                words.rules_heading(game, mastered=mastered): learner.count_rules(game, mastered=mastered)
                for game in self.games
                for mastered in (True, False)
            }
            for learner in self.learners
        ]


def _fits(one: ProgressCode, other: ProgressCode) -> bool:
    """Whether one pupil could have made both. In one game, a pupil's ticks only grow."""
    games = {rule.game for rule in one.rules} & {rule.game for rule in other.rules}
    return not games or one.ticks <= other.ticks or other.ticks <= one.ticks
