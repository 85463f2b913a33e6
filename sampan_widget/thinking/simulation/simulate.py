"""`simulate`: many hands, played by bots."""

import pickle
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random
from typing import Any

from ...engine.cards import PICKUP
from ...engine.dealing import Deal, below, checked_seed
from ...engine.errors import SetupError
from ...engine.players import Players, whole_number
from ...engine.position import Position
from ...engine.rules import Rule, Variant
from ...words.errors import message
from ..bots.registry import Bot, BotError, Bots, bot_name, choose, seat_bots
from ..limits import MOVE_CAP
from .progress import Progress
from .summary import Hand, Simulation, rotated_seats

_SEEDS = 10**12
_LARGEST_BATCH = 100
_IN_FLIGHT = 256  # batches: enough to keep a cluster busy

_NumberedSeed = tuple[int, int]


def simulate(
    start: str | Variant | Position,
    players: Players = 4,
    *,
    games: int,
    bots: Bots = "sensible",
    rotate: bool = False,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    practice: bool = False,
    max_moves: int = MOVE_CAP,
    executor: Executor | None = None,
) -> Simulation:
    """Play `games` hands, from fresh deals of a game or all from one position, and count the results.

    With `rotate`, every bot moves one seat to the left after each hand, and the summary counts by bot.
    A seed gives the same result with any `concurrent.futures` executor as with none.
    An interrupt returns the hands played so far.
    """
    games, seed = _count("games", games), checked_seed(seed)
    if rotate not in (True, False):
        raise SetupError(message("not_a_switch", option="rotate", text=rotate), "rotate")
    opening = _opening(start, players, rules, practice)
    job = _Job(opening, seat_bots(bots, len(opening.players)), _count("max_moves", max_moves), bool(rotate))
    rng = Random(seed)
    seeds = enumerate(below(_SEEDS, rng) for _ in range(games))
    playing = (
        (job.hand(*each) for each in seeds) if executor is None else _spread(job, seeds, games, executor)
    )
    hands: list[Hand] = []
    try:
        with closing(playing), closing(Progress(games)) as progress:
            for hand in playing:
                hands.append(hand)
                progress.show(len(hands))
    except KeyboardInterrupt:
        pass  # the result says that it has fewer hands than were asked for
    names = tuple(map(bot_name, job.bots))
    return Simulation(opening.variant, opening.players, names, seed, games, job.max_moves, hands, job.rotate)


def endless_hands(deal: Deal, seed: int) -> Iterator[Hand]:
    """Those that `simulate` plays with this seed and sensible bots, one at a time."""
    job, rng = _Job(deal, seat_bots(None, len(deal.players)), MOVE_CAP), Random(seed)
    for number in count():
        yield job.hand(number, below(_SEEDS, rng))


@dataclass(frozen=True, slots=True)
class _Job:
    opening: Deal | Position
    bots: list[Bot]
    max_moves: int
    rotate: bool = False

    def hand(self, number: int, seed: int) -> Hand:
        """One hand. It depends on its own number and seed alone, so it is the same wherever it is played."""
        position = self.opening
        if isinstance(position, Deal):
            position = replace(position, seed=seed).position()
        seats = rotated_seats(number if self.rotate else 0, len(self.bots))
        rng, bots = Random(seed + _SEEDS), dict(zip(seats, self.bots, strict=True))
        moves = pickups = 0
        dry = False
        while (seat := position.to_act) is not None and moves < self.max_moves:
            dry = dry or position.rule is Rule.LEAD_WITHOUT_STOCK
            try:
                move = choose(bots[seat], position, rng)
            except BotError as error:
                raise BotError(message("bot_where", fault=error, position=position)) from error.__cause__
            position = position.play(move)
            moves += 1
            pickups += move is PICKUP
        dry = dry or position.rule is Rule.FEWEST_CARDS
        return Hand(seed, moves, pickups, dry, position.out, position.outcome)

    def batch(self, seeds: list[_NumberedSeed]) -> list[Hand]:
        return [self.hand(*each) for each in seeds]


def _opening(
    start: str | Variant | Position, players: Players, rules: Mapping[str, Any] | None, practice: bool
) -> Deal | Position:
    if isinstance(start, str) and ":" in start:
        start = Position.parse(start)
    if not isinstance(start, Position):
        return Deal.of(start, players, seed=0, rules=rules, practice=practice)
    if rules or practice:
        raise SetupError(message("position_has_rules"), "rules")
    return start


def _count(name: str, value: object) -> int:
    number = whole_number(value)
    if number is None or number < 1:
        raise SetupError(message("count_kind", name=name, text=value), name)
    return number


def _spread(
    job: _Job, seeds: Iterator[_NumberedSeed], games: int, executor: Executor
) -> Generator[Hand, None, None]:
    """The hands in order, with only so many batches waiting at once."""
    _check_executor(job, executor)
    size = max(1, min(games // _IN_FLIGHT, _LARGEST_BATCH))
    batches: Iterable[list[_NumberedSeed]] = iter(lambda: list(islice(seeds, size)), [])
    waiting: deque[Future[list[Hand]]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(job.batch, batch))
            if len(waiting) == _IN_FLIGHT:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenExecutor as error:
        raise SetupError(message("executor_broke"), "executor") from error
    finally:
        for future in waiting:
            future.cancel()


def _check_executor(job: _Job, executor: object) -> None:
    from concurrent.futures import ProcessPoolExecutor  # loads multiprocessing, so only when needed

    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise SetupError(message("executor_kind", text=executor), "executor")
    if isinstance(executor, ProcessPoolExecutor):  # threads need no pickles, and clusters have their own
        for bot in job.bots:
            if not _can_pickle(bot):
                raise BotError(message("bot_not_sent", bot=bot_name(bot)))
        if not _can_pickle(job.opening):
            raise SetupError(message("game_not_sent", game=job.opening.variant.name), "executor")


def _can_pickle(thing: object) -> bool:
    try:
        pickle.dumps(thing)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True
