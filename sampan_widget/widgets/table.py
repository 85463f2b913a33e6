"""The card table."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import traitlets

from ..engine.dealing import Deal, checked_seed
from ..engine.errors import SetupError
from ..engine.game import Game
from ..engine.players import Players, find_seat
from ..engine.position import Position
from ..engine.rules import HundFamily, Variant
from ..scene.play import play_scene
from ..scene.types import Scene
from ..thinking.bots import Bots, seat_bots
from ..words.packs import checked_pack
from ..words.play import LABELS, PROBLEMS
from .advising import Advising
from .dealer import Dealer
from .exploring import Exploring
from .host import Host
from .playing import Playing
from .sitting import Sitting
from .surface import Surface


class _PositionTrait(traitlets.Instance[Position]):
    def validate(self, obj: object, value: Any) -> Position:
        return value if isinstance(value, Position) else Position.parse(value)


class Table(Surface):
    """A live card table.

    `start` is a game's id, a `Position`, a `Game`, or the text of either. `humans` are the seats that people
    play, by number or name. `pack` is "french", "four-colour" or "german". With `show_deal`, the players
    draw for seats and the deal is shown step by step.
    """

    position = _PositionTrait(Position)
    """The position on the table. Observe it, or set it to start from another."""

    # So that a bot's move, made while the click was on its way, does not swallow it.
    _NEVER_STALE = Surface._NEVER_STALE.union(
        ("back", "autoplay", "go", "hints", "open_hands", "ask", "faces", "turn_over", "analyse", "knows"),
        ("new_deal", "game", "players", "house_rule", "pack", "people", "bots", "match", "seed", "opening"),
        ("edit", "download", "copy", "upload", "paste", "comment"),
    )

    def __init__(
        self,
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
        pack: str = "french",
        show_deal: bool = False,
    ) -> None:
        game = _game(start, players, seed, rules, practice)
        names, variant = game.start.players, game.start.variant
        dealt_here = game._deal is not None and not _is_given(start)
        if (practice or show_deal) and not dealt_here:
            raise SetupError(PROBLEMS["deal_only"])
        sitting = Sitting(
            game,
            _seats(names, humans),
            seat_bots(bots, len(names)),
            game._deal.seed if game._deal and seed is None else checked_seed(seed),
            open_hands=bool(open_hands),
        )
        if game.variations:  # a record is for reading, not for the bots to rush through
            sitting.hold()
        self._host = host = Host(sitting, self._reply, bool(hints), checked_pack(variant, pack))
        opening = "high_card" if isinstance(variant, HundFamily) else "janken"
        self._dealer = Dealer(host, opening if show_deal else "at_once")
        self._playing, self._advising = Playing(host), Advising(host)
        self._exploring = Exploring(host, self._dealer)
        if show_deal and game._deal:
            self._dealer.begin(game._deal)
            host.earlier.clear()
        super().__init__()
        self._published()

    @property
    def game(self) -> Game:
        """The hand on the table, with all its variations."""
        return self._host.sitting.game

    def play(self, move: str) -> None:
        """Make one move, for whichever seat is to act."""
        with self._changing():
            self._playing.check_discreetly(move)
            self.game.play(move)
            self._host.mode = None
            self._host.sitting.release()

    def step(self) -> None:
        """Let a bot choose one move, for whichever seat is to act."""
        with self._changing():
            self._host.sitting.bot_move()
            self._host.mode = None

    def undo(self) -> None:
        """Take back one move. The bots wait."""
        with self._changing():
            self._host.sitting.hold()
            self.game.undo()

    def redo(self) -> None:
        """Make again the move that was taken back."""
        with self._changing():
            self._host.sitting.hold()
            self.game.redo()

    @traitlets.observe("position")
    def _position_was_set(self, change: Mapping[str, Any]) -> None:
        if change["new"] is not self._shown:
            with self._changing():
                self._host.sit_down(self._dealer.seat(Game(change["new"])))

    def _game_changed(self, game: Game) -> None:
        with self._lock:
            if game is self.game and not self._depth:
                with self._changing():
                    if game._here.ahead:
                        self._host.sitting.hold()

    def _published(self) -> None:
        self.game._watchers.add(self)
        self._shown = self.game.position
        self.position = self._shown

    def _moment(self) -> object:
        return self._host.mode.moment() if self._host.mode else self.game._here

    def _handlers(self) -> Iterable[object]:
        parts = (self._playing, self._dealer, self._exploring, self._advising)
        return (self, self._host.mode) if self._host.mode else (self, *parts)

    def _on_lines(self) -> None:
        self._exploring.send_lines()

    def _draw(self) -> Scene:
        if self._host.mode:
            return self._host.mode.draw()
        sight = self._host.sight()
        scene = play_scene(sight)
        scene["notes"] = []
        self._playing.add_to(scene, sight)
        self._exploring.add_to(scene, sight)
        self._advising.add_to(scene, sight)
        self._dealer.add_to(scene)
        scene["menus"] = [
            {"label": LABELS["game_menu"], "controls": self._dealer.game_controls()},
            {
                "label": LABELS["class_menu"],
                "controls": [self._dealer.opening_control(), *self._playing.class_controls(sight)],
            },
            {
                "label": LABELS["explore_menu"],
                "controls": [*self._advising.controls(sight), *self._exploring.controls()],
            },
        ]
        return scene


def _is_given(start: object) -> bool:
    """Whether the cards come with `start`, and are not for the table to deal."""
    return isinstance(start, Position | Game) or (
        isinstance(start, str) and (":" in start or "\n" in start.strip())
    )


def _given_game(start: object) -> Game:
    if isinstance(start, Game):
        return start
    return Game(start) if isinstance(start, Position) else Game.parse(str(start))


def _game(
    start: object, players: Players, seed: int | None, rules: Mapping[str, Any] | None, practice: bool
) -> Game:
    if not _is_given(start):
        if not isinstance(start, str | Variant | type):
            raise SetupError(PROBLEMS["start_kind"])
        return Game._dealt(Deal.of(start, players, seed=seed, rules=rules, practice=practice))  # type: ignore[arg-type]
    game = _given_game(start)
    variant = game.start.variant.with_rules(rules)
    if variant == game.start.variant:
        return game
    if isinstance(start, Game) or game._root.children:
        raise SetupError(PROBLEMS["rules_with_record"])
    from ..engine.setup import Setup

    return Game(replace(Setup.of(game.start), variant=variant).position())


def _seats(names: Sequence[str], humans: object) -> list[int]:
    if isinstance(humans, str) or not isinstance(humans, Iterable):
        raise SetupError(PROBLEMS["humans_kind"])
    return sorted({find_seat(names, who) for who in humans})
