"""The headings and notes of a simulation's summary and plots."""

from ...engine.rules import Variant
from ..grammar import counted
from ..language import Text

SEAT_COLUMNS = ("Seat", "Player", "Bot")
BOT_COLUMNS = ("Bot", "Name")
WON, GOT_OUT, LOST, INTERVAL, HANDS = (
    Text("Won"),
    Text("Got out"),
    Text("Lost"),
    Text("95% interval"),
    Text("Hands"),
)
WINS_KEY = Text("Whiskers: 95% intervals. Dashed line: an equal share.")

_LONGEST_LABEL = 12


def title(variant: Variant, hands: int) -> str:
    rules = ", ".join(f"{rule}={value}" for rule, value in variant.changed_rules.items())
    return f"{variant.name}{f' ({rules})' if rules else ''}: {counted(hands, 'hand')}"


def seed(number: int) -> str:
    return f"seed {number}"


def seat_label(player: str, bot: str) -> str:
    return "\n".join(
        name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…" for name in (player, bot)
    )


def bot_number(number: int) -> str:
    return f"Bot {number}"


def rotated(hands: int, seats: int) -> str:
    each, spare = divmod(hands, seats)
    if not spare:
        return f"Each bot played {counted(each, 'hand')} in each seat."
    return (
        f"Each bot played {each:,} or {each + 1:,} hands in each seat. "
        f"For equal turns, play a multiple of {seats} hands."
    )


def median(moves: float) -> str:
    return f"median {moves:g} moves"


def moves_axis(unfinished: int) -> str:
    return "Moves in a hand" + (
        f" (leaving out {counted(unfinished, 'unfinished hand')})" if unfinished else ""
    )


def lengths(middle: float, shortest: int, longest: int) -> str:
    return f"Moves in a finished hand: median {middle:g}, shortest {shortest:,}, longest {longest:,}."


def unfinished(hands: int, max_moves: int) -> str:
    return f"Stopped unfinished after {counted(max_moves, 'move')}: {counted(hands, 'hand')}."


def interrupted(played: int, asked: int) -> str:
    return f"Interrupted after {played:,} of {counted(asked, 'hand')}. These are the results so far."


def progress_text(played: int, asked: int) -> str:
    return f"{played:,} of {counted(asked, 'hand')}. Interrupt the kernel to stop, and keep what was played."
