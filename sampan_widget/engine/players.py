"""Players' names, and seats given by number or by name."""

import operator
from collections.abc import Iterable, Sequence

from .errors import SetupError
from .lazy_imports import say
from .letters import tidy_name, visible
from .rules import Variant

SAMPLE_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
LONGEST_NAME = 100

Players = int | Sequence[str]


def whole_number(value: object) -> int | None:
    """`value` as an int, if it is a whole number of any library's kind."""
    try:
        return None if isinstance(value, bool) else operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def name_players(variant: Variant, players: Players) -> tuple[str, ...]:
    """The names round the table, from a count or from names."""
    count = whole_number(players)
    if count is not None:
        check_player_count(variant, count)
        return SAMPLE_NAMES[:count] + tuple(
            [f"Player {seat + 1}" for seat in range(len(SAMPLE_NAMES), count)]
        )
    # A set has no order, so its seats would change from one run to the next.
    in_a_row = isinstance(players, Iterable) and not isinstance(players, str | set | frozenset)
    given = list(players) if in_a_row else None  # type: ignore[arg-type]
    if given is None or not all(isinstance(name, str) for name in given):
        raise SetupError(say("players_kind", text=players), "players")
    check_player_count(variant, len(given))
    names = tuple(map(tidy_name, given))
    for seat, name in enumerate(names):
        if not name:
            raise SetupError(say("empty_name"), seat)
        if len(name) > LONGEST_NAME:
            raise SetupError(say("long_name", text=name, limit=LONGEST_NAME), seat)
        if name.casefold() in map(str.casefold, names[:seat]):
            raise SetupError(say("same_name", text=name), seat)
    return names


def check_player_count(variant: Variant, count: int) -> None:
    counts = variant.player_counts
    if count not in counts:
        raise SetupError(
            say("player_count", game=variant.name, fewest=counts[0], most=counts[-1], count=count)
        )


def nearest_count(variant: Variant, count: int) -> int:
    """The nearest number of players that this game allows."""
    return min(max(count, variant.player_counts[0]), variant.player_counts[-1])


def find_seat(names: Sequence[str], who: object) -> int:
    """The number of the seat with this number or name."""
    seat = whole_number(who)
    if seat is not None:
        if not 0 <= seat < len(names):
            raise SetupError(say("unknown_seat", seat=seat, last=len(names) - 1))
        return seat
    wanted = tidy_name(str(who)).casefold()
    for seat, name in enumerate(names):
        if name.casefold() == wanted:
            return seat
    alike = [seat for seat, name in enumerate(names) if visible(name).casefold() == visible(wanted)]
    if len(alike) == 1:
        return alike[0]
    raise SetupError(say("unknown_player", text=who, choices=names))


def names_for(names: tuple[str, ...], count: int) -> tuple[str, ...]:
    """These names, cut short or made up to `count` with sample ones."""
    taken = set(map(str.casefold, names))
    return (*names, *(name for name in SAMPLE_NAMES if name.casefold() not in taken))[:count]
