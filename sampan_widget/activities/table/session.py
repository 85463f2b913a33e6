"""One game at a table. Nothing else changes the game, or tells its bots to wait."""

import time
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Protocol

from ...engine.game import Game, Node
from ...engine.match import Match, called
from ...engine.rules import Outcome, Rule
from ...engine.setup import Setup
from ...scene.play import Sight
from ..keeping.reading import Data, Kept
from ..keeping.tree import TreeKeeper, regrow
from .bot_driver import BotDriver
from .cell_inputs import CellInputs
from .options import Options
from .origin import Origin, keep_outcome, keep_start, read_outcome, read_start
from .overlays.stack import Screen
from .secrecy import Secrecy

_SLICE = 0.1
"""Seconds of skipping between looks at the page's clicks."""


class GameSession:
    def __init__(
        self, game: Game, origin: Origin, secrecy: Secrecy, bots: BotDriver, options: Options
    ) -> None:
        self.game, self.secrecy, self.bots, self._options = game, secrecy, bots, options
        self.match = origin.match or (Match(game.deal) if game.deal else None)
        self.origin = origin._replace(match=self.match)
        self.deal_steps: Screen | None = None
        """The start of the hand, if it was shown. Back returns to it from before the first move."""
        self._tree, self._start = TreeKeeper(game), keep_start(game, self.origin)
        self._called_at: Node | None = None
        self._ended: Outcome | None = None

    @property
    def people(self) -> list[str]:
        """The names of those who are not bots."""
        return [self.game.start.players[seat] for seat in self.secrecy.humans]

    @property
    def is_called(self) -> bool:
        return self._called_at is self.game.here

    @property
    def outcome(self) -> Outcome | None:
        """How the hand has ended: by the rules, or by agreement."""
        return self.game.position.outcome or (called(self.game.position) if self.is_called else None)

    @property
    def result(self) -> Outcome | None:
        """What the tally counts: the latest ending, which stands while the players look back."""
        return self.outcome or self._ended

    def sight(self) -> Sight:
        sight = self.secrecy.sight(self._options, self.bots)
        if self.is_called:
            return sight._replace(chooser=None, spotters=(), covered=(), hints=False, asking=False)
        return sight

    @property
    def people_are_out(self) -> bool:
        """People sit at the table, and none of them has a card left."""
        humans = self.secrecy.humans
        return bool(humans) and not any(self.game.position.hands[seat] for seat in humans)

    def settle(self) -> None:
        if self._called_at and self._called_at is self.game.here.parent:  # to move on is to play on
            self.take_back_call()
        elif self.is_called:
            self.pause()
        else:
            self._called_at = None
        self._ended = self.result
        self.bots.settle()
        self.secrecy.settle(self._options, self.bots)

    def pause(self) -> None:
        self.bots.hold()

    def carry_on(self, *, autoplay: bool = False, skipping: bool = False) -> None:
        self.bots.release(autoplay=autoplay, skipping=skipping)

    def leave(self) -> None:
        """The players have turned to something else."""
        self.pause()
        self.secrecy.cover()

    def play(self, move: str, *, carry_on: bool = True) -> None:
        self.game.play(move)
        if carry_on:
            self.carry_on()

    def play_bot_move(self) -> None:
        if move := self.bots.choose(self.sight()):
            self.game.play(move)

    def step(self) -> None:
        self.pause()
        self._advance()

    def tick(self) -> None:
        """The page's timer has run out: one move, or a slice of them when skipping to the end."""
        if not self.bots.is_due(self.sight()):
            return
        until = time.monotonic() + (_SLICE if self.bots.skipping else 0)
        while not self.game.position.outcome:
            self.bots.count_move()
            self._advance()
            if time.monotonic() >= until:
                break

    def _advance(self) -> None:
        """The next move of the line, or else a bot's choice."""
        if not self.game.redo():
            self.play_bot_move()

    def undo(self, *, to_turn_of: Sequence[int] = ()) -> None:
        self.pause()
        while self.game.undo() and to_turn_of and self.game.position.to_act not in to_turn_of:
            pass

    def redo(self) -> None:
        self.pause()
        self.game.redo()

    def go_to(self, node: Node) -> None:
        self.pause()
        self.game.go_to(node)

    def add_line(self, moves: Iterable[str]) -> Node:
        """Stand on the line's first move, and give its last."""
        here = self.game.here
        for move in moves:
            self.game.play(move)
        last = self.game.here
        self.go_to(here)
        self.redo()
        return last

    def delete(self) -> None:
        self.pause()
        self.game.delete()

    def promote(self) -> None:
        self.game.promote()

    def annotate(self, node: Node, comment: str) -> None:
        self.game.annotate(node, comment)

    def toggle_ask(self) -> None:
        if (here := self.game.here).parent:
            self.pause()
            self.game.mark_to_ask(here, not here.ask)

    def call(self) -> None:
        self._called_at = self.game.here

    def take_back_call(self) -> None:
        self._called_at = None
        if self._ended and self._ended.reason is Rule.CALLED:
            self._ended = None

    def seat(self, secrecy: Secrecy, bots: BotDriver) -> None:
        """The game goes on, with people in place of bots or bots in place of people."""
        was_paused = self.bots.held and self.secrecy.humans
        self.secrecy, self.bots = secrecy, bots
        if was_paused:
            self.pause()

    def copy(self) -> "GameSession":
        return self._with_game(copy(self.game), self.origin)

    def renamed(self, new_names: Mapping[str, str]) -> "GameSession":
        """The same cards, moves and tally. It is not for a game with unknown cards."""
        players = tuple(new_names[name] for name in self.game.start.players)
        if self.match:
            match = self.match._replace(deal=replace(self.match.deal, players=players))
            game, origin = Game.dealt(match.deal), Origin("page", None, match)
        else:
            game, origin = Game(replace(Setup.of(self.game.start), players=players).position()), self.origin
        regrow(game, Kept(self._tree.keep()))
        other = self._with_game(game, origin)
        other._called_at = game.here if self.is_called else None
        return other

    def _with_game(self, game: Game, origin: Origin) -> "GameSession":
        other = GameSession(
            game, origin, self.secrecy.for_game(game), self.bots.for_game(game), self._options
        )
        other._ended = self._ended
        return other

    def keep(self, inputs: CellInputs) -> Data:
        return {
            "start": self._start,
            "tree": self._tree.keep(),
            "called": self.is_called,
            "ended": keep_outcome(self._ended) if self.match and self._ended else None,
            "secrecy": self.secrecy.keep(),
            "clock": self.bots.keep(inputs),
        }

    def resume(self, kept: Kept) -> None:
        if kept.flag("called") and not self.game.position.outcome:
            self.call()
        if kept.has("ended"):
            self._ended = read_outcome(kept.part("ended"), len(self.game.start.players))


def read_session(kept: Kept, inputs: CellInputs, options: Options) -> GameSession:
    """Make a session and its owners round the kept game, and resume each."""
    game, origin = read_start(kept.part("start"), inputs)
    regrow(game, kept.part("tree"))
    secrecy = Secrecy(game, (), open_hands=False)
    secrecy.resume(kept.part("secrecy"))
    bots = BotDriver(game, (), 0, secrecy.humans)
    bots.resume(kept.part("clock"), inputs)
    session = GameSession(game, origin, secrecy, bots, options)
    session.resume(kept)
    return session


class OnTable(Protocol):
    """`Sessions`, for whoever needs the game on the table but may not put another there."""

    @property
    def current(self) -> GameSession: ...
