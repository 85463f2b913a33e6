"""What is wrong with a question set, and the way out."""

from ..errors import quoted
from ..language import Text

UNTITLED = Text("Questions")
EMPTY = Text("This set has no questions. Write a position for each, with a line of --- between them.")
OWN_WORDS_KIND = Text("Give the question as text, in quotes.")
SET_HAS_ITS_OWN = Text("A question set says which cards and rules it has, so leave out seed and rules.")


def in_question(number: int, cause: object) -> str:
    return f"Question {number} does not work. {cause}"


def too_many(limit: int) -> str:
    return f"A set holds at most {limit} questions. Make a second set for the rest."


def too_long(what: str, limit: int) -> str:
    return f"The {what} is too long. Keep it to {limit} letters."


def other_version(version: str) -> str:
    return f"This set is in format {quoted(version)}, which this release cannot read. Update sampan_widget."


def needs_divider(first: int) -> str:
    return f"A position began on line {first}. Put a line of --- before the next one."


def in_the_head(line: str) -> str:
    return (
        f"{quoted(line)} stands above the first position, where it has no effect."
        " Put it in each position that needs it, or start the line with #."
    )


def first_or_all(line: str) -> str:
    return (
        f"Is {quoted(line)} for the first position or for all?"
        " Put it under the “game:” line of each position that needs it."
    )


def not_a_setting(line: str) -> str:
    return f"{quoted(line)} is not clear. Write it like “ask: who” or “after: 7C”, or start the line with #."


def under_the_question(line: str) -> str:
    return (
        f"Should pupils see {quoted(line)}? If so, put it on the “question:” line."
        " If it is a note for you, start it with #."
    )
