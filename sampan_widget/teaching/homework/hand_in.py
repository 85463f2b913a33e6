"""A hand-in code: a name, and the marks packed into a few letters. docs/saved-data.md has the layout."""

import re
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple
from zlib import crc32

from ...engine.rules import GAMES, Variant, find_variant
from ...words.teaching import hand_in as words
from ..questions.question import LONGEST_SLIP
from .marks import Mark
from .pupil_names import name_key
from .question_set import MOST_QUESTIONS, QuestionSet

PREFIX = "SQ1"
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no I, L, O or U."""
CHECK_LETTERS = 4
DEVICE_BITS = 10
_SET_BITS, _RULES_BITS, _GAME_BITS, _RULE_BITS = 20, 10, 3, 5

# A code holds places in these two lists, so they may only be added to.
_GAMES = ("", "sampan", "voller-hund", "goock", "hund")
_RULES = (
    *("MATCH", "LEAD_AFTER_MATCH", "OPEN_WITH_HUND", "OPENING_LEAD", "LEAD_ON_BARE_HUND", "PICK_UP"),
    *("EIGHT_ON_HUND", "NO_EIGHT", "PLAY_TWIN", "FLIP", "LEAD_WITHOUT_STOCK", "FIRST_OUT"),
    *("LAST_WITH_CARDS", "FEWEST_CARDS", "BLOCKED", "CALLED", "CLOCKWISE", "GOING_OUT", "HUND_ALONE"),
    *("OWN_PAIR", words.BY_FORCE),
)
_FIVE_BITS = {ord(letter): f"{place:05b}" for place, letter in enumerate(ALPHABET)}


class Source(NamedTuple):
    """Which questions were asked: a set's fingerprint, or the seed and house rules of a game's quiz."""

    fingerprint: int
    seed: int | None = None
    game: str = ""

    @staticmethod
    def of_set(questions: QuestionSet) -> "Source":
        """New words or a new title leave it the same."""
        asked = [f"{entry.position}|{entry.ask}|{' '.join(entry.after)}" for entry in questions.entries]
        return Source(_digest("\n".join(asked), _SET_BITS))

    @staticmethod
    def of_quiz(variant: Variant, seed: int) -> "Source":
        rules = ",".join(f"{rule}={value}" for rule, value in sorted(variant.changed_rules.items()))
        fingerprint = _digest(rules, _RULES_BITS) + 1 if rules else 0
        return Source(fingerprint, seed, variant.id if variant.id in GAMES else "")

    def variant(self) -> Variant | None:
        """The game of a quiz, with its house rules."""
        ways = ways_to_play(self.game)
        return next((each for each in ways if Source.of_quiz(each, self.seed or 0) == self), None)


def ways_to_play(game: str) -> list[Variant]:
    """The usual way first."""
    if not game:
        return []
    rules = (usual := find_variant(game)).house_rules
    return [usual.with_rules(dict(zip(rules, values, strict=True))) for values in product(*rules.values())]


@dataclass(frozen=True)
class HandIn:
    source: Source
    marks: tuple[Mark, ...]
    earlier_tries: int = 0
    device: int = 0
    """Drawn by chance, to tell two pupils with one name from one pupil who hands in twice."""
    name: str = field(default="", compare=False)

    def signed(self, name: str) -> "HandIn":
        return replace(self, name=name)

    @property
    def code(self) -> str:
        body = self.body()
        letters = body + check_letters(self.name, body)
        return f"{self.name} {'-'.join([PREFIX, *re.findall('.{1,4}', letters)])}".strip()

    def body(self) -> str:
        fingerprint, seed, _ = self.source
        if seed is None:
            bits = "0" + _fixed(fingerprint, _SET_BITS)
        else:
            bits = "1" + ("1" + _fixed(fingerprint - 1, _RULES_BITS) if fingerprint else "0")
            bits += _fixed(seed < 0, 1) + _counted(abs(seed).bit_length()) + f"{abs(seed):b}"[1:]
        bits += (
            _fixed(self.device, DEVICE_BITS) + _counted(self.earlier_tries) + _counted(len(self.marks) - 1)
        )
        mixed = len({mark.game for mark in self.marks}) > 1
        bits += _fixed(mixed, 1)
        for place, mark in enumerate(self.marks):
            bits += _fixed(_GAMES.index(mark.game), _GAME_BITS) if mixed or not place else ""
            bits += _fixed(_RULES.index(mark.rule), _RULE_BITS) + _fixed(mark.right, 1)
            bits += "" if mark.right else "".join(map(_counted, (len(mark.slip), *mark.slip)))
        return "".join(ALPHABET[int(five.ljust(5, "0"), 2)] for five in re.findall(".{1,5}", bits))


def read_body(letters: str) -> HandIn | None:
    """The hand-in that these letters of the alphabet begin with, if any. Its `body()` tells how many."""
    try:
        found = _read(_Bits(letters))
    except (ValueError, IndexError):
        return None
    return found if letters.startswith(found.body()) else None


def check_letters(name: str, body: str) -> str:
    number = _digest(f"{PREFIX} {name_key(name)} {body}", 5 * CHECK_LETTERS)
    return "".join(ALPHABET[number >> 5 * place & 31] for place in range(CHECK_LETTERS))


def _digest(text: str, bits: int) -> int:
    return crc32(text.encode(errors="replace")) % (1 << bits)


def _fixed(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def _counted(number: int) -> str:
    """Elias's gamma code of the next number: small ones take few bits."""
    return _fixed(number + 1, 2 * (number + 1).bit_length() - 1)


class _Bits:
    def __init__(self, letters: str) -> None:
        self._rest = letters.translate(_FIVE_BITS)
        if len(self._rest) != 5 * len(letters):
            raise ValueError

    def fixed(self, width: int) -> int:
        if width > len(self._rest):
            raise ValueError
        taken, self._rest = self._rest[:width], self._rest[width:]
        return int(taken or "0", 2)

    def counted(self, most: int) -> int:
        if (number := self.fixed(2 * self._rest.index("1") + 1) - 1) > most:
            raise ValueError
        return number


def _read(bits: _Bits) -> HandIn:
    seed = None
    if bits.fixed(1):
        fingerprint = bits.fixed(1) and bits.fixed(_RULES_BITS) + 1
        sign, width = -1 if bits.fixed(1) else 1, bits.counted(333)
        seed = width and sign * (2 ** (width - 1) + bits.fixed(width - 1))
    else:
        fingerprint = bits.fixed(_SET_BITS)
    device, tries, count = bits.fixed(DEVICE_BITS), bits.counted(10**6), bits.counted(MOST_QUESTIONS - 1) + 1
    mixed, marks, game = bits.fixed(1), list[Mark](), ""
    for place in range(count):
        game = _GAMES[bits.fixed(_GAME_BITS)] if mixed or not place else game
        rule, right = _RULES[bits.fixed(_RULE_BITS)], bool(bits.fixed(1))
        slip = () if right else tuple(bits.counted(200) for _ in range(bits.counted(LONGEST_SLIP)))
        marks.append(Mark(game, rule, right, slip))
    return HandIn(Source(fingerprint, seed, "" if seed is None else game), tuple(marks), tries, device)
