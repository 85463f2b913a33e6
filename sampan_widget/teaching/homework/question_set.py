"""A teacher's own questions, as text: positions with a line of `---` between them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ...engine.cards import Move
from ...engine.errors import LearnerError, NotationError, SetupError
from ...engine.letters import INVISIBLE, one_line, visible
from ...engine.notation.pasted import undecorated, unwrapped
from ...engine.notation.position_text import names_a_game, read_line
from ...engine.notation.text import Line, as_text, refuse_file_name, split_line
from ...engine.notation.typed_cards import resembles_cards, typed_moves
from ...engine.position import Position
from ...words.errors import message
from ...words.teaching import question_set as words
from ..questions.new_question import checked_ask, question_about
from ..questions.question import Question
from .set_lines import KEYS, first_stray, has_keyword, is_setting, may_continue

VERSION = 1
LONGEST_SET = 50_000
MOST_QUESTIONS = 40
LONGEST_TITLE = 80
LONGEST_WORDING = 500

DIVIDER = rf"[\s{INVISIBLE}]*+(?:[-_]{{3,}}+|[-–—―─]*[–—―─][-–—―─]*+)[\s{INVISIBLE}]*+"
"""Phones and word processors turn three hyphens into a dash."""


def checked_wording(wording: object) -> str:
    if wording is not None and not isinstance(wording, str):
        raise SetupError(words.OWN_WORDS_KIND(), "question")
    if len(text := one_line(wording or "")) > LONGEST_WORDING:
        raise SetupError(words.too_long("question", LONGEST_WORDING), "question")
    return text


@dataclass(frozen=True)
class Entry:
    """One question of a set. `after` is the moves to be made first, and `question` the author's words."""

    position: Position
    ask: str = "legal"
    after: tuple[Move, ...] = ()
    question: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "ask", checked_ask(self.ask))
        object.__setattr__(self, "after", tuple(self.after))
        object.__setattr__(self, "question", checked_wording(self.question))

    def to_question(self, faces: str | None = None) -> Question:
        """A fresh one. If the position does not fit what is asked, a `SetupError` says why."""
        question = question_about(self.position, self.ask, self.after, faces)
        question.wording = self.question
        return question

    def __str__(self) -> str:
        lines = []
        for text in str(self.position).split("\n"):
            clashes = keyed_line(0, text).keyword in KEYS  # a player called Ask
            lines.append('"' + text.replace(":", '":', 1) if clashes else text)
        values = ("" if self.ask == "legal" else self.ask, " ".join(self.after), self.question)
        lines += [f"{key}: {value}" for key, value in zip(KEYS, values, strict=True) if value]
        return "\n".join(lines)


@dataclass(frozen=True)
class QuestionSet:
    """It may be empty while it is being made. Only `questions` finds out whether each entry fits."""

    title: str = ""
    entries: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", one_line(self.title))
        object.__setattr__(self, "entries", tuple(self.entries))
        if len(self.title) > LONGEST_TITLE:
            raise SetupError(words.too_long("title", LONGEST_TITLE), "title")
        if len(self.entries) > MOST_QUESTIONS:
            raise SetupError(words.too_many(MOST_QUESTIONS))

    @classmethod
    def parse(cls, text: object) -> "QuestionSet":
        refuse_file_name(text)
        blocks: list[_Block] = [{}]
        for number, raw in enumerate(unwrapped(as_text(text, LONGEST_SET)).split("\n"), 1):
            if re.fullmatch(DIVIDER, raw):
                blocks.append({})
            elif split_line(number, visible(raw)):
                blocks[-1][number] = raw
        title = _take_head(blocks)
        blocks = list(filter(None, blocks))
        if len(blocks) > MOST_QUESTIONS:
            raise NotationError(words.too_many(MOST_QUESTIONS))
        return cls(title, tuple(map(_entry, blocks)))

    def questions(self, faces: str | None = None) -> list[Question]:
        """Fresh ones, ready to be asked. A `SetupError` names the first that does not fit."""
        if not self.entries:
            raise SetupError(words.EMPTY())
        questions = []
        for number, entry in enumerate(self.entries, 1):
            try:
                questions.append(entry.to_question(faces))
            except LearnerError as error:
                raise SetupError(words.in_question(number, error)) from None
        return questions

    def __str__(self) -> str:
        head = f"set: {VERSION}" + (f"\ntitle: {self.title}" if self.title else "")
        return "\n---\n".join([head, *map(str, self.entries)])


_Block = dict[int, str]
"""The lines between two dividers, by their numbers."""


def keyed_line(number: int, raw: str) -> Line:
    """A title or a question is the whole rest of its line, with any # and any invisible marks inside it."""
    line = split_line(number, undecorated(visible(raw)).strip()) or Line(number, None, "")
    if line.keyword in ("title", "question"):
        bare = undecorated(re.sub("^[^:：]*+", lambda key: visible(key[0]), raw)).strip().strip(INVISIBLE)
        return line._replace(value=re.split(rf"[:：](?:[{INVISIBLE}]*+\s)?", bare, maxsplit=1)[1].strip())
    return line


def _take_head(blocks: list[_Block]) -> str:
    """The title. A greeting above the first position is dropped, but not a line meant to have an effect."""
    head = next(filter(None, blocks), {})
    title, version_at = "", 0
    for line in [keyed_line(*each) for each in head.items()]:
        if line.keyword == "game":
            if (title or version_at) and sum(map(bool, blocks)) > 1:
                above = {number: raw for number, raw in head.items() if number < line.number}
                _refuse_settings(above, version_at, words.first_or_all)
            return title
        if line.keyword == "set" and re.fullmatch(r"[0-9.]+", line.value):
            if line.value != str(VERSION):
                line.refuse(words.other_version(line.value))
            version_at, _ = line.number, head.pop(line.number)
        elif line.keyword == "title":
            title = one_line(line.value + _rest_of_title(head, line))
            del head[line.number]
            if len(title) > LONGEST_TITLE:
                line.refuse(words.too_long("title", LONGEST_TITLE))
    goes_on = sum(map(bool, blocks)) > 1 or title or version_at
    lines = [keyed_line(*each) for each in head.items()]
    if goes_on and not any(_could_be_a_hand(line) for line in lines if not has_keyword(line)):
        _refuse_settings(head, version_at, words.in_the_head)
        head.clear()
    return title


def _refuse_settings(head: _Block, version_at: int, cause: Callable[[str], str]) -> None:
    for number, raw in head.items():
        line = keyed_line(number, raw)
        # Above `set:` stands the mail that it came in, where "Rules: no calculators" is only prose.
        if is_setting(line) or (has_keyword(line) and number > version_at):
            line.refuse(cause(raw.strip()))


def _rest_of_title(head: _Block, title: Line) -> str:
    """What a mail program has wrapped on to the next line."""
    above, below = head[title.number], head.get(title.number + 1, "")
    line = keyed_line(title.number + 1, below)
    fits = len(title.value) + len(below) < LONGEST_TITLE and len(above) + len(below) > 65
    if (
        below
        and fits
        and line.key is None
        and may_continue(above, below, line)
        and not first_stray([above, below])
    ):
        return " " + head.pop(line.number)
    return ""


def _could_be_a_hand(line: Line) -> bool:
    return line.key is not None and len(line.value.split()) > 1 and resembles_cards(line.value)


def _entry(block: _Block) -> Entry:
    own: dict[str, Line] = {}
    rest: _Block = {}
    game = -1
    for number, raw in _with_question_joined(block).items():
        line = keyed_line(number, raw)
        if line.keyword in KEYS:
            if (first := own.setdefault(line.keyword, line)) is not line:
                line.refuse(message("line_twice", key=line.keyword, first=first.number))
        else:
            # A position would pass over it as its title.
            if game < 0 and is_setting(line) and re.match(r"(?i)\W*+a", raw) and not _is_a_hand(line):
                line.refuse(words.not_a_setting(raw.strip()))
            if line.keyword == "game" and names_a_game(line.value):
                if game > 0:
                    line.refuse(words.needs_divider(game))
                game = number
            rest[number] = raw
    if not any(keyed_line(*each).keyword == "game" for each in rest.items()):
        Line(min(block), None, "").refuse(message("no_game_line"))
    # With its blank lines, so that a fault is named by its line in the whole set.
    position = Position.parse("\n".join(rest.get(number, "") for number in range(1, max(block) + 1)))
    filled = {key: line for key, line in own.items() if line.value}
    return Entry(
        position,
        read_line(filled["ask"], checked_ask) if "ask" in filled else "legal",
        tuple(read_line(filled["after"], typed_moves)) if "after" in filled else (),
        read_line(filled["question"], checked_wording) if "question" in filled else "",
    )


def _is_a_hand(line: Line) -> bool:
    return line.key is not None and resembles_cards(line.value)


def _with_question_joined(block: _Block) -> _Block:
    """A mail program may have wrapped it. Any other words under it could be a note of the answer."""
    start = next(
        (number for number, raw in block.items() if keyed_line(number, raw).keyword == "question"), None
    )
    if start is None:
        return block
    end = start + 1
    while end in block and may_continue(block[end - 1], block[end], keyed_line(end, block[end])):
        end += 1
    lines = [block[number] for number in range(start, end)]
    if stray := first_stray(lines):
        Line(start + stray, None, "").refuse(words.under_the_question(lines[stray].strip()))
    return {number: raw for number, raw in block.items() if not start < number < end} | {
        start: " ".join(lines)
    }
