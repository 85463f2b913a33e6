"""The headings and notes of a simulation's summary and plots."""

from ...engine.rules import Variant
from ..grammar import sentences, with_commas
from ..language import Text, Texts, _, ngettext, pgettext

_BOT = Text("Bot", "column")
SEAT_COLUMNS = (Text("Seat", "column"), Text("Player", "column"), _BOT)
BOT_COLUMNS = (_BOT, Text("Name", "column"))
WON, GOT_OUT, LOST = Text("Won", "how often"), Text("Got out", "how often"), Text("Lost", "how often")
INTERVAL, HANDS = Text("95% interval"), Text("Hands", "how many were played")
WINS_KEY = Text("Whiskers: 95% intervals. Dashed line: an equal share.")

_BOTS = Texts(
    {
        # Translators: the three bots' names in tables and plots, of 12 letters at most.
        "random": Text("random", "a bot's name"),
        "sensible": Text("sensible", "a bot's name"),
        "strong": Text("strong", "a bot's name"),
    }
)
_LONGEST_LABEL = 12


def fonts() -> list[str]:
    # Translators: fonts with your letters, for Windows, macOS and Linux. Missing ones are skipped.
    names = pgettext("fonts for plots, with commas between", "DejaVu Sans")
    return [name.strip() for name in names.split(",")]


def title(variant: Variant, hands: int) -> str:
    game = variant.name
    if rules := [f"{rule}={value}" for rule, value in variant.changed_rules.items()]:
        game = _("{game} ({rules})", game=game, rules=with_commas(rules))
    return ngettext("{game}: {count:,} hand", "{game}: {count:,} hands", hands, game=game)


def with_seed(title: str, seed: int) -> str:
    # Translators: {title} is such as "Hund: 100 hands".
    return _("{title}, seed {seed}", title=title, seed=seed)


def bot_label(bot: str) -> str:
    """Somebody's own bot keeps the name of its function."""
    return _BOTS.get(bot, bot)


def seat_label(player: str, bot: str) -> str:
    names = player, bot_label(bot)
    return "\n".join(
        name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…" for name in names
    )


def bot_number(number: int) -> str:
    return _("Bot {number}", number=number)


def rotated(hands: int, seats: int) -> str:
    each, spare = divmod(hands, seats)
    if not spare:
        return ngettext(
            "Each bot played {count:,} hand in each seat.",
            "Each bot played {count:,} hands in each seat.",
            each,
        )
    return sentences(
        _("Each bot played {fewer:,} or {more:,} hands in each seat.", fewer=each, more=each + 1),
        _("For equal turns, play a multiple of {seats} hands.", seats=seats),
    )


def median(moves: float) -> str:
    return _("median {moves:g} moves", moves=moves)


def moves_axis(unfinished: int) -> str:
    if not unfinished:
        return _("Moves in a hand")
    return ngettext(
        "Moves in a hand (leaving out {count:,} unfinished hand)",
        "Moves in a hand (leaving out {count:,} unfinished hands)",
        unfinished,
    )


def lengths(middle: float, shortest: int, longest: int) -> str:
    return _(
        "Moves in a finished hand: median {median:g}, shortest {shortest:,}, longest {longest:,}.",
        median=middle,
        shortest=shortest,
        longest=longest,
    )


def unfinished(hands: int, max_moves: int) -> str:
    # Translators: {hands} is such as "3 hands".
    return ngettext(
        "Stopped unfinished after {count:,} move: {hands}.",
        "Stopped unfinished after {count:,} moves: {hands}.",
        max_moves,
        hands=ngettext("{count:,} hand", "{count:,} hands", hands),
    )


def interrupted(played: int, asked: int) -> str:
    return ngettext(
        "Interrupted after {played:,} of {count:,} hand. These are the results so far.",
        "Interrupted after {played:,} of {count:,} hands. These are the results so far.",
        asked,
        played=played,
    )


def progress_text(played: int, asked: int) -> str:
    return ngettext(
        "{played:,} of {count:,} hand. Interrupt the kernel to stop, and keep what was played.",
        "{played:,} of {count:,} hands. Interrupt the kernel to stop, and keep what was played.",
        asked,
        played=played,
    )
