"""The labels on a still picture of the table."""

from .language import Text

YOU = Text("you")
DEALER_MARK = Text("D")
ONLY_A_PICTURE = Text("Only a picture. The cards come alive when the lesson runs.")


def card_count(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def pile_label(count: int) -> str:
    return f"Pile · {count or 'empty'}"


def stock_label(count: int) -> str:
    return f"Stock · {count or 'empty'}"
