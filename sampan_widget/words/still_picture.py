"""The labels on a still picture of the table."""

YOU = "you"
DEALER_MARK = "D"
ONLY_A_PICTURE = "Only a picture. The cards come alive when the lesson runs."


def card_count(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def pile_label(count: int) -> str:
    return f"Pile · {count or 'empty'}"


def stock_label(count: int) -> str:
    return f"Stock · {count or 'empty'}"
