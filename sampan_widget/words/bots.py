"""What can go wrong with a bot, a simulation or an analysis, and the way out."""

# A message stays on one line, so that it can be searched for.
# ruff: noqa: E501

from collections.abc import Iterable

from .errors import quoted
from .grammar import listed

_LONGEST_CAUSE = 200

_PROBLEMS = {
    "unknown_bot": "There is no bot called {text}. Choose {choices}, or give a function of your own.",
    "bot_kind": 'A bot cannot be {text}. Give a name such as "sensible", a function (view, rng), or a list with one for each seat.',
    "bot_count": "There are {seats} seats, but the list of bots has {given}. Give one for each seat, or just one without a list.",
    "bot_raised": "The bot {bot}, playing for {player}, stopped with an error ({error}). A bot is a function (view, rng) that returns one of view.legal_moves().",
    "bot_no_move": "The bot {bot}, playing for {player}, returned {text}, which is not a move. Make it return one of view.legal_moves().",
    "bot_illegal": "The bot {bot}, playing for {player}, chose {text}, which the rules do not allow here. Make it return one of view.legal_moves().",
    "hidden_bot_raised": "The bot {bot}, playing for {player}, stopped with an error ({error_kind}). To read all of it, show all hands and press Step.",
    "hidden_bot_illegal": "The bot {bot}, playing for {player}, did not return one of view.legal_moves(). To see what it chose, show all hands and press Step.",
    "bot_where": "{fault} It happened in this position:\n\n{position}",
    "bot_not_sent": "The bot {bot} cannot be sent to another process. Write it with def in a .py file and import it, or leave out executor.",
    "game_not_sent": "The game {game} cannot be sent to another process. Write its class in a .py file and import it, or leave out executor.",
    "executor_kind": "The executor cannot be {text}. Give one such as concurrent.futures.ProcessPoolExecutor(), or leave it out.",
    "executor_broke": "The executor’s workers stopped. If a bot or a game was written in this notebook, move it to a .py file and import it, or leave out executor.",
    "hand_over": "The hand is over, so there is no move to choose.",
    "count_kind": "{name} must be a whole number of 1 or more, such as 1000, not {text}.",
    "effort_kind": "The effort must be a number above 0, such as 1 or 5, not {text}.",
    "position_kind": 'This is not a position, but a {kind}. Give one from deal("hund"), Position.parse(text) or table.position.',
    "position_has_rules": "A position has its own house rules and pack. Put a “rules:” line in its text, or start from the name of a game.",
    "cannot_imagine": "No deal of the unseen cards fits what {player} has seen in this game. Analyse it with all hands open.",
    "no_matplotlib": "Plots need matplotlib. Install it with “%pip install matplotlib”, then run this again.",
}


def problem(kind: str, /, **details: object) -> str:
    return _PROBLEMS[kind].format(**{name: _worded(name, value) for name, value in details.items()})


def _worded(name: str, value: object) -> object:
    if name in ("text", "bot"):
        return quoted(value)
    if name == "choices" and isinstance(value, Iterable):
        return listed(list(map(str, value)), "or")
    if name == "error":
        return f"{type(value).__name__}: {value}".removesuffix(": ")[:_LONGEST_CAUSE]
    return value
