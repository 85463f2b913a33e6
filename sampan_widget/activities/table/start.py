"""From the arguments of `Table` to its first game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...engine.dealing import Deal, checked_seed
from ...engine.errors import SetupError
from ...engine.game import Game
from ...engine.notation.text import refuse_file_name
from ...engine.players import Players, find_seat
from ...engine.position import Position
from ...engine.rules import Variant, find_variant
from ...engine.setup import Setup
from ...engine.stand_ins import playable
from ...thinking.bots import Bots, seat_bots
from ...words.errors import message
from ...words.faces import checked_faces
from .clock import Clock
from .contest import Contest
from .given import Given
from .given_record import GivenRecord
from .options import Options
from .room import Room, Sitting
from .secrecy import Secrecy
from .table import TableActivity


def start_table(
    start: str | Variant | Position | Game,
    *,
    players: Players = 4,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    practice: bool = False,
    humans: Sequence[int | str] = (0,),
    bots: Bots = "sensible",
    open_hands: bool = False,
    hints: bool = True,
    faces: str = "french",
    show_deal: bool = False,
    simple: bool = False,
) -> TableActivity:
    game = _game(start, players, seed, rules, practice)
    if (practice or show_deal) and _is_given(start):
        raise SetupError(message("deal_only"))
    names = game.start.players
    secrecy = Secrecy(game, playable(game, _seats(names, humans)), open_hands=bool(open_hands))
    seed = game.deal.seed if game.deal and seed is None else checked_seed(seed)
    clock = Clock(game, seat_bots(bots, len(names)), seed, secrecy.humans)
    if game.variations or game.real:  # a record is for reading, not for the bots to rush through
        clock.hold()
    options = Options(
        hints=bool(hints), faces=checked_faces(game.start.variant, faces), simple=True if simple else None
    )
    sitting = Sitting(Contest(game, "cell", secrecy.you), secrecy, clock)
    given = GivenRecord(game.real, clock.bots) if game.real else Given(game.start, clock.bots)
    return TableActivity(Room(sitting, options, given), show_deal=bool(show_deal))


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


def _seats(names: Sequence[str], humans: object) -> list[int]:
    if isinstance(humans, str) or not isinstance(humans, Iterable):
        raise SetupError(message("humans_kind"))
    return sorted({find_seat(names, who) for who in humans})
