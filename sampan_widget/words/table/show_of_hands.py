"""What a show of hands says."""

from ..language import Text, _

# Translators: a class votes by raising hands.
COUNT = Text("Show of hands")
NOBODY_HAS_IT = Text("Nobody has the twin")
CLEAR = Text("Clear", "verb: set the counts to zero")
CORRECT = Text("Correct the count")
RIGHT, WRONG = Text("Right", "an answer is right"), Text("No", "an answer is wrong")


def letter(number: int) -> str:
    """A to Z, then AA."""
    rounds, place = divmod(number, 26)
    return (letter(rounds - 1) if rounds else "") + chr(ord("A") + place)


def heading(total: int) -> str:
    return _("Show of hands: {total}", total=total) if total else COUNT()


def outcome(right: int, total: int) -> str:
    return _("{right} of {total} right", right=right, total=total) if total else _("The answers")


def hands_for(mark: str, label: str) -> str:
    # Translators: the pupils' hands that are raised for an answer, such as "B, Pick up".
    return _("Hands for {letter}, {answer}", letter=mark, answer=label)


def one_more(mark: str) -> str:
    # Translators: one more raised hand for the answer with this letter.
    return _("One more for {letter}", letter=mark)


def one_fewer(mark: str) -> str:
    return _("One fewer for {letter}", letter=mark)


def has_the_twin(name: str) -> str:
    return _("{name} has the twin", name=name)


def look_again(name: str) -> str:
    return _("Look at {name}’s cards again.", name=name)


def is_next(name: str) -> str:
    return _("{name} is next.", name=name)
