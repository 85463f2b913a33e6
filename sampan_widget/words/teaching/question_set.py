"""What is wrong with a question set, and the way out."""

from ..errors import quoted
from ..grammar import sentences
from ..language import Text, _

UNTITLED = Text("Questions")
EMPTY = Text("This set has no questions. Write a position for each, with a line of --- between them.")
OWN_WORDS_KIND = Text("Give the question as text, in quotes.")
SET_HAS_ITS_OWN = Text("A question set says which cards and rules it has, so leave out seed and rules.")


def in_question(number: int, cause: object) -> str:
    return sentences(_("Question {number} does not work.", number=number), str(cause))


def too_many(limit: int) -> str:
    return _("A set holds at most {limit} questions. Make a second set for the rest.", limit=limit)


def too_long(what: str, limit: int) -> str:
    if what == "title":
        return _("The title is too long. Keep it to {limit} letters.", limit=limit)
    return _("The question is too long. Keep it to {limit} letters.", limit=limit)


def other_version(version: str) -> str:
    return _(
        "This set is in format {version}, which this release cannot read. Update sampan_widget.",
        version=quoted(version),
    )


def needs_divider(first: int) -> str:
    return _("A position began on line {first}. Put a line of --- before the next one.", first=first)


def in_the_head(line: str) -> str:
    return _(
        "{line} stands above the first position, where it has no effect."
        " Put it in each position that needs it, or start the line with #.",
        line=quoted(line),
    )


def first_or_all(line: str) -> str:
    return _(
        "Is {line} for the first position or for all?"
        " Put it under the “game:” line of each position that needs it.",
        line=quoted(line),
    )


def not_a_setting(line: str) -> str:
    return _(
        "{line} is not clear. Write it like “ask: who” or “after: 7C”, or start the line with #.",
        line=quoted(line),
    )


def under_the_question(line: str) -> str:
    return _(
        "Should pupils see {line}? If so, put it on the “question:” line."
        " If it is a note for you, start it with #.",
        line=quoted(line),
    )
