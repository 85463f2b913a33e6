"""Typing the names of those who share a screen."""

NAMES, RENAME = "Your names, with commas between", "Use these names"
NO_NAMES = "Type a name for each person at this screen, such as: Mia, Leo"


def too_many(count: int, seats: int) -> str:
    return f"That is {count} names, and the table has {seats} seats. Choose more Players first."
