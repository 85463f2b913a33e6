"""From the arguments of `Table` to its first game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...engine.dealing import Deal, checked_seed, checked_switch
from ...engine.errors import SetupError
from ...engine.game import Game
from ...engine.notation.text import refuse_file_name
from ...engine.players import Players, find_seat
from ...engine.position import Position
from ...engine.rules import Variant, find_variant
from ...engine.setup import Setup
from ...engine.unknown_cards.stand_ins import playable
from ...thinking.bots.registry import Bots, seat_bots
from ...words.errors import message
from ...words.faces import checked_faces, starting_faces
from .bot_driver import BotDriver
from .cell_inputs import CellInputs
from .options import Options, Purpose
from .origin import Origin, Source
from .secrecy import Secrecy
from .session import GameSession
from .table import TableActivity

_FIRST_BOARD = (
    "game: hund\nAnn: JC AC JD QD KS\nBob: 10C JH AH\nCy: 9C 7S KH\npile: 8S 8H 9H\nturn: Ann leads"
)
"""An ending in which some leads win and some lose."""


def start_table(
    start: str | Variant | Position | Game,
    *,
    players: Players,
    seed: int | None,
    rules: Mapping[str, Any] | None,
    practice: bool,
    humans: Sequence[int | str],
    bots: Bots,
    open_hands: bool,
    hints: bool,
    faces: str | None,
    show_deal: bool,
    simple: bool,
) -> TableActivity:
    """`Table` has the defaults."""
    open_hands, hints = checked_switch("open_hands", open_hands), checked_switch("hints", hints)
    show_deal, simple = checked_switch("show_deal", show_deal), checked_switch("simple", simple)
    game = _game(start, players, seed, rules, practice)
    if (practice or show_deal) and _is_given(start):
        raise SetupError(message("deal_only"))
    seats = seats_of(game.start.players, humans)
    seed = game.deal.seed if game.deal and seed is None else checked_seed(seed)
    faces = starting_faces() if faces is None else checked_faces(game.start.variant, faces)
    options = Options(hints=hints, faces=faces, simple=True if simple else None)
    return table_at(game, seats, bots, seed, options, open_hands=open_hands, show_deal=show_deal)


def play_table() -> TableActivity:
    """The deal behind the first screen only suggests its choices. Nobody sees or plays it."""
    game, options = Game.dealt(Deal.of("sampan", 3, seed=0)), _simple("play")
    table = table_at(game, [0], "sensible", 0, options, open_hands=False, show_deal=False)
    table.choosing.open(can_leave=False)
    return table


def analysis_table() -> TableActivity:
    game, options = Game.parse(_FIRST_BOARD), _simple("analysis")
    table = table_at(game, [0, 1, 2], "sensible", 0, options, open_hands=True, show_deal=False)
    table.advice.analyse()
    return table


def review_table(game: Game, people: Sequence[int]) -> TableActivity:
    """A hand that is not over was called. Those who shared a screen have no secrets left."""
    options, shared = _simple("review"), len(people) > 1
    table = table_at(
        game, [*people], "sensible", 0, options, open_hands=shared, show_deal=False, source="page"
    )
    table.session.pause()
    if not game.position.outcome:
        table.session.call()
    table.advice.review()
    return table


def _simple(purpose: Purpose) -> Options:
    return Options(hints=True, faces=starting_faces(), simple=True, purpose=purpose)


def table_at(
    game: Game,
    humans: list[int],
    bots: Bots,
    seed: int,
    options: Options,
    *,
    open_hands: bool,
    show_deal: bool,
    source: Source = "cell",
) -> TableActivity:
    secrecy = Secrecy(game, playable(game, humans), open_hands=open_hands)
    driver = BotDriver(game, seat_bots(bots, len(game.start.players)), seed, secrecy.humans)
    session = GameSession(game, Origin(source, secrecy.you), secrecy, driver, options)
    if game.variations or game.real:  # a record is for reading, not for the bots to rush through
        session.pause()
    return TableActivity(session, options, CellInputs(game, driver.by_seat), show_deal=show_deal)


def _is_given(start: object) -> bool:
    """Whether the cards come with `start`, and are not for the table to deal."""
    return isinstance(start, Position | Game) or (
        isinstance(start, str) and (":" in start or "\n" in start.strip())
    )


def _given_game(start: object) -> Game:
    if isinstance(start, Game):
        return start
    return Game(start) if isinstance(start, Position) else Game.parse(str(start))


def _check_names_a_game(start: object) -> None:
    try:
        find_variant(start)
    except SetupError:
        refuse_file_name(start)
        if isinstance(start, str | Variant | type):
            raise
        raise SetupError(message("start_kind")) from None


def _game(
    start: object, players: Players, seed: int | None, rules: Mapping[str, Any] | None, practice: bool
) -> Game:
    if not _is_given(start):
        _check_names_a_game(start)
        return Game.dealt(Deal.of(start, players, seed=seed, rules=rules, practice=practice))  # type: ignore[arg-type]
    game = _given_game(start)
    variant = game.start.variant.with_rules(rules)
    if variant == game.start.variant:
        return game
    if isinstance(start, Game) or game.root.children or game.real:
        raise SetupError(message("rules_with_record"))
    return Game(replace(Setup.of(game.start), variant=variant).position())


def seats_of(names: Sequence[str], humans: object) -> list[int]:
    if isinstance(humans, str) or not isinstance(humans, Iterable):
        raise SetupError(message("humans_kind"))
    return sorted({find_seat(names, who) for who in humans})
