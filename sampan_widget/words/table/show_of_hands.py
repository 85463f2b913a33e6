"""What a show of hands says."""

from ..language import Text

COUNT = Text("Show of hands")
NOBODY_HAS_IT = Text("Nobody has the twin")
CLEAR = Text("Clear")
CORRECT = Text("Correct the count")
RIGHT, WRONG = Text("Right"), Text("No")


def letter(number: int) -> str:
    """A to Z, then AA."""
    rounds, place = divmod(number, 26)
    return (letter(rounds - 1) if rounds else "") + chr(ord("A") + place)


def heading(total: int) -> str:
    return f"{COUNT()}: {total}" if total else COUNT()


def outcome(right: int, total: int) -> str:
    return f"{right} of {total} right" if total else "The answers"


def hands_for(mark: str, label: str) -> str:
    return f"Hands for {mark}, {label}"


def one_more(mark: str) -> str:
    return f"One more for {mark}"


def one_fewer(mark: str) -> str:
    return f"One fewer for {mark}"


def has_the_twin(name: str) -> str:
    return f"{name} has the twin"


def look_again(name: str) -> str:
    return f"Look at {name}’s cards again."


def is_next(name: str) -> str:
    return f"{name} is next."
