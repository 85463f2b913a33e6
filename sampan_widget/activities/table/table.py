"""The table's parts, put together."""

from collections.abc import Iterable
from typing import Self

from ...engine.game import Game
from ...engine.position import Position
from ...scene.play import play_scene
from ...scene.types import Reply, Scene
from ...words.buttons import LABELS
from ..activity import Activity
from ..controls import button
from ..intents import intent
from ..keeping.reading import Data, Kept
from ..reading_rules import ReadingRules
from ..sending import Sending
from ..show_of_hands import ShowOfHands
from .advice import Advice
from .dealer import Dealer
from .dragging import Dragging
from .exploring import Exploring
from .given import Given
from .guests import Guests
from .making import Making
from .naming import Naming
from .playing import Playing
from .polling import Polling
from .room import Room
from .say_so import SaySo
from .sharing import Sharing


class TableActivity(Activity):
    kind = "table"

    def __init__(self, room: Room, *, show_deal: bool = False) -> None:
        self.room, self._guests = room, Guests(room)
        opening = "janken" if room.game.start.variant.seats_by_janken else "high_card"
        self._rules = ReadingRules()
        self._say_so = say_so = SaySo(room)
        self._dealer = Dealer(room, self._guests, say_so, opening if show_deal else "at_once")
        self._playing, self._advice, self._dragging = (
            Playing(room, say_so),
            Advice(room),
            Dragging(room, say_so),
        )
        self._exploring = Exploring(room, self._guests, self._dealer, say_so)
        self._polling = Polling(room)
        self._sharing = Sharing(room, say_so)
        self._making, self._naming = Making(room, say_so), Naming(room, self._guests, self._dealer)
        if show_deal and room.game.deal:
            self._dealer.begin(room.game.deal, keep_last=False)

    def play(self, move: str) -> None:
        self._playing.check_discreetly(move)
        self.room.game.play(move)
        self.room.take_over(None)
        self.room.clock.release()

    def step(self) -> None:
        self.room.clock.bot_move(self.room.sight())
        self.room.take_over(None)

    def undo(self) -> None:
        self.room.clock.hold()
        self.room.game.undo()

    def redo(self) -> None:
        self.room.clock.hold()
        self.room.game.redo()

    def start_from(self, position: Position) -> None:
        self.room.given.add(position)
        self.room.sit_down(self._guests.at(Game(position), "cell"))

    def follow_game(self) -> None:
        """The game was changed from a cell. If that went back, the bots wait."""
        if self.room.game.here.ahead:
            self.room.clock.hold()

    def settle(self) -> None:
        self.room.settle()
        self._say_so.settle()
        self._advice.settle()
        self._making.settle()
        if self._say_so.is_asking or self._making.is_asking:  # these two would cover the question
            self._rules.close_rules()
            self._dealer.close_compare()

    def situation(self) -> object:
        if self._making.draft:
            return self._making.draft.situation()
        return self.room.mode.situation() if self.room.mode else self.room.game.here

    def parts(self) -> Iterable[object]:
        if self._making.draft:
            return self, *self._making.parts()
        if self.room.mode:
            return self, self.room.mode, self._making
        return (
            self,
            self._playing,
            self._dealer,
            self._exploring,
            self._advice,
            self._dragging,
            self._say_so,
            self._making,
            self._naming,
            self._rules,
            self._polling,
            self._polling.hands,
            self._sharing,
            self._sharing.sending,
        )

    @intent(quiet=True)
    def lines(self) -> Reply:
        return self._exploring.all_lines()

    def draw(self) -> Scene:
        if self._making.draft:
            return self._making.draw(self._making.draft)
        if self.room.mode:
            return self._making.add_to_mode(self.room.mode.draw())
        sight = self.room.sight()
        scene = play_scene(sight)
        scene["notes"] = []
        self._playing.add_to(scene, sight)
        self._dragging.add_to(scene, sight)
        self._exploring.add_to(scene, sight)
        self._advice.add_to(scene, sight)
        self._polling.add_to(scene, sight)
        self._dealer.add_to(scene)
        self._making.add_to(scene)
        self._say_so.add_to(scene)
        if self._say_so.is_asking or self._making.is_asking:
            scene["confirming"] = True
        self._rules.add_to(scene, sight.public.variant)
        self._sharing.sending.add_to(scene)
        scene["solved"] = self.room.contest.outcome is not None
        if self.room.options.simple:
            return self._simplified(scene)
        if self.room.options.simple is not None:
            scene["switches"].insert(0, button(LABELS["fewer"], self.more))
        menus = {
            "game_menu": [*self._dealer.game_controls(), *self._dragging.controls()],
            "class_menu": [
                self._dealer.opening_control(),
                *self._playing.class_controls(sight),
                *self._sharing.controls(),
            ],
            "explore_menu": [*self._advice.controls(sight), *self._exploring.controls()],
        }
        menus["game_menu"].append(self._naming.control())
        menus["class_menu"] += [self._making.make_control(), self._making.mark_control()]
        scene["menus"] = [{"label": LABELS[menu], "controls": controls} for menu, controls in menus.items()]
        return scene

    def _simplified(self, scene: Scene) -> Scene:
        """The log stays in the scene, hidden, because a rescue is made from it."""
        wanted = [self._playing.back, self._advice.hint, self._dealer.new_deal, self._rules.rules]
        if (
            self.room.clock.autoplay or not self.room.secrecy.humans
        ):  # or nothing could start or stop the bots
            wanted.append(self._playing.autoplay)
        intents = [handler.sending() for handler in wanted]
        scene["controls"] = [control for control in scene["controls"] if control["intent"] in intents]
        scene["switches"] = [button(LABELS["more"], self.more, icon="more", tip=LABELS["more_tip"])]
        scene["speed"], scene["log"]["hidden"] = False, True
        return scene

    @intent(whenever=True)
    def more(self) -> None:
        self.room.options.toggle_simple()

    def _state(self) -> Data:
        return self.room.keep() | {
            "guests": self._guests.keep(),
            "dealer": self._dealer.keep(),
            "advice": self._advice.keep(),
            "reading": self._rules.reading,
            "show_of_hands": self._polling.hands.keep(),
            "sending": self._sharing.sending.keep(),
            "editor": self._exploring.keep(),
            "making": self._making.keep(),
        }

    def __reduce__(self) -> tuple[object, ...]:
        """The static site carries its tables as pickles."""
        return self._rebuilt, (Kept(self.keep()), self.room.given)

    def _from_state(self, kept: Kept) -> Self:
        return self._rebuilt(kept, self.room.given)

    @classmethod
    def _rebuilt(cls, kept: Kept, given: Given) -> Self:
        table = cls(Room.restored(kept, given))
        table.room.settle()
        table._rules = ReadingRules(kept.flag("reading"))
        table._polling.hands = ShowOfHands.restored(kept)
        table._sharing.sending = Sending.restored(kept)
        table._guests.resume(kept.part("guests"))
        table._dealer.resume(kept.part("dealer"))
        table._advice.resume(kept.part("advice"))
        if kept.has("editor"):
            table._exploring.resume(kept.part("editor"))
        if kept.has("making"):
            table._making.resume(kept.part("making"))
        return table
