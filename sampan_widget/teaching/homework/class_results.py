"""A class's hand-ins for one set of questions: who did what, and what most of them missed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...engine.errors import LearnerError
from ...engine.rules import Variant, find_variant
from ...words.rules.rule_card import rules_of_play
from ...words.rules.topics import RuleText
from ...words.teaching import results as words
from ..questions.question import Question, Slip
from ..questions.quiz import Attempt
from .hand_in import HandIn, Source, check_letters
from .marks import Mark, Mistake, made_again
from .pupil_names import name_key, spelling, unaccented
from .question_set import QuestionSet
from .quiz_result import rule_text


class Column(NamedTuple):
    game: str
    rule: str

    @property
    def text(self) -> RuleText:
        return rule_text(self.game, self.rule)


class Pupil(NamedTuple):
    name: str
    hand_in: HandIn
    """The earliest try, since a later one has seen the answers."""
    marks: tuple[Mark | None, ...]
    """For each column."""
    put_right: frozenset[int]
    """The columns whose rule came up again in a game's quiz, and was then right."""
    remarks: tuple[str, ...]

    @property
    def right(self) -> int:
        return sum(mark.right for mark in self.marks if mark)

    @property
    def asked(self) -> int:
        return sum(mark is not None for mark in self.marks)


class Tally(NamedTuple):
    right: int
    asked: int

    @property
    def missed(self) -> int:
        return self.asked - self.right


class Common(NamedTuple):
    """The commonest wrong answer to a question."""

    source: Source
    earlier_tries: int
    slip: Slip
    pupils: int


class ClassResults:
    def __init__(
        self, codes: Sequence[HandIn], questions: QuestionSet | None, *, hidden: bool = False
    ) -> None:
        """`codes` has repeats. They are from one set, or from quizzes on one game."""
        self.source, self.questions = codes[0].source, questions
        self.columns = _columns(codes)
        self.pupils = self._pupils(codes, hidden)

    def tally(self, places: Sequence[int]) -> Tally:
        marks = [mark for pupil in self.pupils for place in places if (mark := pupil.marks[place])]
        return Tally(sum(mark.right for mark in marks), len(marks))

    @cached_property
    def rules(self) -> dict[Column, list[int]]:
        """The questions on each rule."""
        return {
            rule: [place for place, each in enumerate(self.columns) if each == rule] for rule in self.columns
        }

    @cached_property
    def to_teach(self) -> list[Column]:
        """The rule with the largest share of misses, and any that tie with it."""
        tallies = {rule: self.tally(places) for rule, places in self.rules.items()}
        shares = {rule: (tally.missed / tally.asked, tally.missed) for rule, tally in tallies.items()}
        return [rule for rule, share in shares.items() if share == max(shares.values()) and share[1]]

    def commonest(self, place: int) -> Common | None:
        """In a game's quiz, each seed and each try has other cards."""
        slips = Counter(
            (pupil.hand_in.source, 0 if self.source.seed is None else pupil.hand_in.earlier_tries, mark.slip)
            for pupil in self.pupils
            if (mark := pupil.marks[place]) and mark.slip
        )
        most = min(slips, key=lambda answer: (-slips[answer], answer), default=None)
        return Common(*most, slips[most]) if most else None

    def mistake(self, place: int) -> Mistake | None:
        """The commonest wrong answer, made again; `None` if the cards are not known."""
        common = self.commonest(place)
        try:
            question = common and self._question(place, common)
        except LearnerError:
            return None
        return made_again(question, common.slip) if common and question else None

    def _question(self, place: int, common: Common) -> Question | None:
        if common.source.seed is None:
            entries = self.questions.entries[place : place + 1] if self.questions else ()
            return entries[0].to_question() if entries else None
        variant = common.source.variant()
        attempt = variant and _attempt(variant, common.source.seed, common.earlier_tries)
        return attempt.first_question_on(self.columns[place].rule) if attempt else None

    def _pupils(self, codes: Sequence[HandIn], hidden: bool) -> list[Pupil]:
        handed = _by_pupil(codes)
        namesakes = Counter(spelt for spelt, _ in handed)
        alike = Counter((name_key(spelt), device) for spelt, device in handed)
        order = sorted(handed, key=lambda who: (name_key(who[0]), who[0]))
        if hidden:  # the alphabet would give the names away
            order.sort(key=lambda who: check_letters(who[0], str(who[1])))
        pupils, seen = [], Counter[str]()
        for number, (spelt, device) in enumerate(order, 1):
            tries = handed[spelt, device]
            seen[spelt] += 1
            first = min(tries, key=lambda code: code.earlier_tries)
            name = words.pupil_name(tries[0].name, seen[spelt] if namesakes[spelt] > 1 else 0)
            remarks = words.remarks(
                namesake=bool(spelt) and namesakes[spelt] > 1,
                alike=alike[name_key(spelt), device] > 1,
                copies=max(Counter(tries).values()),
                tries=len(set(tries)),
                earlier_tries=first.earlier_tries,
            )
            shown = words.hidden_name(number) if hidden else name
            pupils.append(Pupil(shown, first, *self._placed(first.marks), remarks))
        return pupils

    def _placed(self, marks: Sequence[Mark]) -> tuple[tuple[Mark | None, ...], frozenset[int]]:
        if self.source.seed is None:
            return tuple(marks), frozenset()
        askings = [[mark for mark in marks if mark.rule == column.rule] for column in self.columns]
        mended = (place for place, each in enumerate(askings) if each and each[-1].right > each[0].right)
        return tuple(each[0] if each else None for each in askings), frozenset(mended)


def grouped(codes: Sequence[HandIn]) -> dict[str, list[HandIn]]:
    """By what was asked, the largest class first."""
    groups: dict[str, list[HandIn]] = {}
    for code in codes:
        groups.setdefault(group_name(code), []).append(code)
    return dict(sorted(groups.items(), key=lambda group: -count_pupils(group[1])))


def group_name(code: HandIn) -> str:
    fingerprint, seed, game = code.source
    if seed is not None:
        return f"{game} {fingerprint} {seed}"
    # Two sets may share a fingerprint by chance, and then they must not share a grid.
    return f"set {fingerprint} {check_letters('', ' '.join(mark.game + mark.rule for mark in code.marks))}"


def across_seeds(groups: Mapping[str, list[HandIn]]) -> dict[str, list[HandIn]]:
    """A quiz with no seed gives everyone other cards on the same rules, so those can share a grid."""
    games: dict[str, list[HandIn]] = {}
    for codes in groups.values():
        if codes[0].source.seed is not None:
            games.setdefault(f"{codes[0].source.game} {codes[0].source.fingerprint}", []).extend(codes)
    return {name: codes for name, codes in games.items() if len({code.source for code in codes}) > 1}


def count_pupils(codes: Sequence[HandIn]) -> int:
    return len(_by_pupil(codes))


def _by_pupil(codes: Sequence[HandIn]) -> dict[tuple[str, int], list[HandIn]]:
    """By spelling and device. The very same code, typed again without its accents, is the same pupil's."""
    fullest: dict[tuple[str, HandIn], str] = {}
    for code in sorted(codes, key=lambda code: -len(spelling(code.name))):
        fullest.setdefault((unaccented(code.name), code), code.name)
    handed: dict[tuple[str, int], list[HandIn]] = {}
    for code in codes:
        name = fullest[unaccented(code.name), code]
        handed.setdefault((spelling(name), code.device), []).append(code.signed(name))
    return handed


def _columns(codes: Sequence[HandIn]) -> list[Column]:
    if codes[0].source.seed is None:
        return [Column(mark.game, mark.rule) for mark in codes[0].marks]
    game = codes[0].source.game
    card = (
        [topic.name for topic in rules_of_play(codes[0].source.variant() or find_variant(game))]
        if game
        else []
    )
    met = dict.fromkeys(mark.rule for code in codes for mark in code.marks)
    return [Column(game, rule) for rule in dict.fromkeys([*card, *met]) if rule in met]


@lru_cache(maxsize=8)
def _attempt(variant: Variant, seed: int, number: int) -> Attempt:
    return Attempt(variant, seed, number)
