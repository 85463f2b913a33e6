"""The table: its owners and its parts, put together."""

from collections.abc import Iterable, Sequence
from typing import Self

from ...engine.game import Game
from ...engine.position import Position
from ...scene.log import all_lines
from ...scene.play import play_scene
from ...scene.types import Reply, Scene
from ...thinking.bots.registry import Bot
from ...words.buttons import LABELS
from ..activity import Activity
from ..controls import button
from ..intents import intent
from ..keeping.reading import Data, Kept
from .cell_inputs import CellInputs
from .options import Options
from .overlays.stack import Overlays, Screen
from .parts.advice import Advice
from .parts.asking_what_if import AskingWhatIf
from .parts.choosing import Choosing
from .parts.dealer import Dealer
from .parts.exploring import Exploring, log_edition
from .parts.history import History
from .parts.part import Menus, Part
from .parts.playing import Playing, check_discreetly
from .parts.polling import Polling
from .parts.question_authoring import QuestionAuthoring
from .parts.rule_card import Rules
from .parts.setting_up import SettingUp
from .parts.sharing import Sharing
from .parts.stalemate import Stalemate
from .roster import Roster
from .session import GameSession, read_session
from .sessions import Sessions
from .simple import simplified


class TableActivity(Activity):
    kind = "table"

    def __init__(
        self, first: GameSession, options: Options, inputs: CellInputs, *, show_deal: bool = False
    ) -> None:
        self.options, self._inputs = options, inputs
        self.overlays = overlays = Overlays()
        self.sessions = sessions = Sessions(first, on_switch=overlays.uncover_game)
        self._roster = roster = Roster(sessions, options)
        dealer = Dealer(sessions, overlays, options, roster, inputs.variant)
        self.choosing = Choosing(sessions, overlays, roster, dealer, inputs.variant)
        self.advice = Advice(sessions)
        # In the order in which they add to a scene.
        self._parts: list[Part] = [
            Playing(sessions, overlays, options),
            Stalemate(sessions, overlays),
            SettingUp(sessions, overlays, options, roster, inputs.variant),
            Sharing(sessions, overlays),
            Exploring(sessions, overlays, options, roster, dealer, inputs),
            self.advice,
            AskingWhatIf(sessions, overlays, options, roster),
            History(sessions, options, self.advice),
            Polling(sessions, options),
            dealer,
            self.choosing,
            QuestionAuthoring(sessions, overlays, options),
            Rules(sessions, overlays),
        ]
        if show_deal:
            dealer.show_first_deal()

    @property
    def session(self) -> GameSession:
        return self.sessions.current

    def play(self, move: str) -> None:
        check_discreetly(self.session, move)
        self.session.play(move)
        self.overlays.uncover_game()

    def step(self) -> None:
        self.session.play_bot_move()
        self.overlays.uncover_game()

    def start_from(self, position: Position) -> None:
        self._inputs.add(position)
        self.sessions.start(self._roster.at(Game(position), "cell"))

    def seat_bots(self, bots: Sequence[Bot]) -> None:
        self.sessions.return_to_real()
        self._inputs.add_bots(bots)
        self._roster.seat_bots(bots)

    def seat_people(self, seats: Sequence[int]) -> None:
        self.sessions.return_to_real()
        self._roster.choose_seats(seats)
        self._roster.reseat(self.session)
        self.sessions.replace(self.session)

    def follow_game(self) -> None:
        """The game was changed from a cell. If that went back, the bots wait."""
        if self.session.game.here.ahead:
            self.session.pause()

    def settle(self) -> None:
        self.session.settle()
        self.overlays.settle()
        for part in self._parts:
            part.settle()

    def situation(self) -> object:
        top = self.overlays.top
        return top.situation() if isinstance(top, Screen) else self.session.game.here

    def parts(self) -> Iterable[object]:
        return self, *self.overlays.parts(each for part in self._parts for each in part.parts())

    @intent(quiet=True)
    def lines(self) -> Reply:
        sight = self.session.sight()
        lines = all_lines(self.session.game, sight.faces, sight.you)
        return {"type": "lines", "edition": log_edition(self.sessions, sight), "lines": lines}

    def draw(self) -> Scene:
        return self.overlays.draw(self._draw_table)

    def _draw_table(self) -> Scene:
        sight, menus = self.session.sight(), Menus([], [], [])
        scene = play_scene(sight)
        scene["notes"], scene["solved"] = [], self.sessions.real_or_current.outcome is not None
        purpose = self.options.purpose
        # Nothing keeps a table that is opened for a review, so no other game begins there.
        left_out = (Choosing, Dealer, SettingUp) if purpose == "review" else ()
        parts = [part for part in self._parts if not isinstance(part, left_out)]
        for part in parts:
            part.add_to(scene, sight)
        if purpose or not self.options.simple:
            for part in parts:
                part.add_to_menus(menus, sight)
        if self.options.simple:
            return simplified(scene, menus, self.session, purpose, self.more)
        if self.options.simple is not None:
            scene["switches"].insert(0, button(LABELS["fewer"], self.more))
        scene["menus"] = [{"label": LABELS[name], "controls": each} for name, each in menus._asdict().items()]
        return scene

    @intent(whenever=True)
    def more(self) -> None:
        self.options.toggle_simple()

    def _keep(self) -> Data:
        kept = {"options": self.options.keep(), **self.sessions.keep(self._inputs)}
        kept |= {"guests": self._roster.keep(self._inputs), "overlays": self.overlays.keep()}
        return kept | {key: value for part in self._parts for key, value in part.keep().items()}

    def _fresh(self, kept: Kept) -> Self:
        return self._at_kept_game(kept, self._inputs)

    @classmethod
    def _at_kept_game(cls, kept: Kept, inputs: CellInputs) -> Self:
        options = Options(hints=False, faces="french")
        options.resume(kept.part("options"))
        return cls(read_session(kept.part("now"), inputs, options), options, inputs)

    def _resume(self, kept: Kept) -> None:
        self.sessions.resume(kept, self._inputs, self.options)
        self.session.settle()
        self._roster.resume(kept.part("guests"), self._inputs)
        for part in self._parts:
            part.resume(kept)
        self.overlays.resume(kept)
        self.sessions.cover_after_a_break()

    def __reduce__(self) -> tuple[object, ...]:
        """The static site carries its tables as pickles."""
        kept = Kept(self.keep())
        return self._at_kept_game, (kept, self._inputs), kept

    __setstate__ = _resume
