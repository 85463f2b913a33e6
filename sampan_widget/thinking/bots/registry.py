"""A bot is any function `(view, rng) -> move`. This is where bots are named, seated and asked."""

from collections.abc import Callable, Sequence
from random import Random

from ...engine.cards import Move
from ...engine.dealing import below
from ...engine.errors import IllegalMove, LearnerError, NotationError, SetupError
from ...engine.position import Position
from ...engine.view import View
from ...words.errors import message
from .sensible import sensible

Bot = Callable[[View, Random], str]
Bots = str | Bot | Sequence[str | Bot | None] | None


class BotError(LearnerError):
    """A bot raised an error, or chose something that is not a legal move."""

    discreetly = ""
    """The same for a table at which the bot's hand is face down: what it said may name its cards."""


def random(view: View, rng: Random) -> Move:
    """Any legal move."""
    moves = view.legal_moves()
    return moves[below(len(moves), rng)]


def strong(view: View, rng: Random) -> Move:
    """Looks ahead, from what its own seat can know."""
    from .strong import strong_move

    return strong_move(view, rng)


BUILT_IN: dict[str, Bot] = {"random": random, "sensible": sensible, "strong": strong}
BOT_NAMES = tuple(BUILT_IN)


def seat_bots(bots: Bots, seats: int) -> list[Bot]:
    """A bot for each seat, from one for all or a list by seat. `None` is the sensible bot."""
    if not isinstance(bots, list | tuple):
        return [_find(bots)] * seats
    if len(bots) != seats:
        raise SetupError(message("bot_count", seats=seats, given=len(bots)), "bots")
    return [_find(bot) for bot in bots]


def as_given(seated: Sequence[Bot]) -> Bots:
    """What `seat_bots` would make these from: ours by name, and one for all if they are alike."""
    given = [built_in_name(bot) or bot for bot in seated]
    return given[0] if all(each == given[0] for each in given) else given


def built_in_name(bot: Bot) -> str | None:
    return next((name for name, ours in BUILT_IN.items() if ours is bot), None)


def _find(bot: object) -> Bot:
    if bot is None:
        return sensible
    if callable(bot):
        return bot
    if not isinstance(bot, str):
        raise SetupError(message("bot_kind", text=bot), "bots")
    name = bot.strip().casefold()
    if name not in BUILT_IN:
        raise SetupError(message("unknown_bot", text=bot, choices=BOT_NAMES), "bots")
    return BUILT_IN[name]


def bot_name(bot: Bot) -> str:
    """The same name on every run, so never a `repr` with an address in it."""
    function = getattr(bot, "func", bot)  # a partial is named after its function
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def choose(bot: Bot, position: Position, rng: Random) -> Move:
    """The bot's move for the seat to act. The bot is shown that seat's view and nothing else."""
    seat = position.to_act
    if seat is None:
        raise IllegalMove(message("hand_over"))
    try:
        move = bot(position.view(seat), rng)
    except Exception as error:
        details = {"error": error, "error_kind": type(error).__name__}
        raise _fault("bot_raised", "hidden_bot_raised", bot, position.players[seat], **details) from error
    try:
        return position.checked(move)
    except NotationError:
        fault = _fault("bot_no_move", "hidden_bot_illegal", bot, position.players[seat], text=move)
    except IllegalMove:
        fault = _fault("bot_illegal", "hidden_bot_illegal", bot, position.players[seat], text=move)
    raise fault


def _fault(kind: str, hidden_kind: str, bot: Bot, player: str, **details: object) -> BotError:
    fault = BotError(message(kind, bot=bot_name(bot), player=player, **details))
    fault.discreetly = message(hidden_kind, bot=bot_name(bot), player=player, **details)
    return fault
