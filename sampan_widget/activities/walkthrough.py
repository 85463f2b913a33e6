"""A game record with comments, replayed on the table."""

from collections.abc import Iterable
from copy import copy
from typing import Self, cast, get_args

from ..engine.notation.cards import read_move
from ..engine.notation.record_writer import write_record
from ..engine.notation.text import MOST_MOVES
from ..scene.log import all_lines
from ..scene.replay import replay_scene
from ..scene.types import Reply, Scene, Tone
from ..teaching.class_choices import seats_to_choose
from ..teaching.replay import Replay
from ..words.buttons import LABELS
from ..words.remark import Remark
from ..words.table.sending import SEND_SHORT, SEND_WALKTHROUGH
from ..words.teaching.exercises import START_AGAIN
from ..words.teaching.walkthrough import SHOW_ME, as_recorded
from .activity import Activity
from .controls import BACK_KEYS, STEP_KEYS, button, more_menu, timer
from .intents import intent
from .keeping.cards import digest
from .keeping.language import in_this_language, keep_language
from .keeping.reading import Data, Kept, require
from .sending import Sending
from .show_of_hands import ShowOfHands

_LETTERS_A_BEAT = 14  # how fast a comment is read
_BLANK_KEYS = "b ."  # what a clicker's third button sends, to blank a slide


class WalkthroughActivity(Activity):
    kind = "walkthrough"

    def __init__(self, replay: Replay, *, playing: bool = False) -> None:
        self.replay, self._playing = replay, playing
        self._asks_class = False
        self._revealed: int | None = None  # the move after which the class has been told
        self._about = digest(replay.seen.start.hands, replay.seen.start.pile, replay.seen.start.variant.id)
        self._sending, self._hands = Sending(), ShowOfHands()

    def parts(self) -> Iterable[object]:
        return self, self._sending, self._hands

    def situation(self) -> object:
        # Stepping leaves this alone, so that no press of a quick clicker is thrown away as stale.
        return self.replay.edition, self.replay.asking and self.replay.number

    def draw(self) -> Scene:
        replay, stuck, held_back = self.replay, not self._can_run(), self._holds_back()
        scene = replay_scene(replay, held_back=held_back)
        scene["speed"] = self._playing
        leads_on = not (stuck or held_back)
        scene["controls"] = [
            button(LABELS["back"], self.back, icon="back", key=BACK_KEYS, disabled=not replay.number),
            button(LABELS["step"], self.step, icon="step", key=STEP_KEYS, primary=leads_on, disabled=stuck),
        ]
        if replay.asking:
            scene["controls"].append(button(SHOW_ME(), self.hint, icon="hint", key=f"h {STEP_KEYS}"))
        if self._playing:
            scene["controls"].append(button(LABELS["pause"], self.play, icon="pause"))
        scene["menus"] = [
            more_menu(
                button(LABELS["play"], self.play, icon="play", disabled=stuck or self._playing),
                button(START_AGAIN(), self.restart, icon="deal"),
                button(LABELS["ask"], self.ask, pressed=self._asks_class, key=_BLANK_KEYS),
                button(SEND_SHORT(), self.send, tip=SEND_WALKTHROUGH()),
            )
        ]
        scene["log"]["veiled"] = self._asks_class
        if held_back and replay.tone == "good":
            scene["said"] = as_recorded(scene["said"])
        if held_back:
            keys = f"h {STEP_KEYS}" if stuck else "h"
            scene["actions"] = [button(LABELS["reveal"], self.reveal, primary=True, key=keys)]
        if self._asks_class and replay.ahead and not replay.record.has_stand_ins:
            here = replay.seen.here
            before = here.parent.position if here.parent else None
            choices = seats_to_choose(before, here.position, replay.faces, tell_duty=not replay.asking)
            self._hands.add_to(scene, choices, revealed=not held_back, hide=self.count_again)
        if self._playing:
            scene["timer"] = timer(self.tick, 2 + len(replay.comment) / _LETTERS_A_BEAT)
        self._sending.add_to(scene)
        return scene

    @intent(whenever=True)
    def send(self) -> None:
        self._playing = False
        record = write_record(self.replay.record, within_limits=True)
        self._sending.open("walkthrough", record, self.replay.faces)

    @intent()
    def move(self, move: str) -> None:
        self._playing = False
        self.replay.move(read_move(move))

    @intent()
    def step(self) -> None:
        """A class that has been asked is told the answer first, so a clicker does both in turn."""
        self._playing = False
        if self._holds_back():
            self.reveal()
        elif not self.replay.asking:
            self.replay.step()

    @intent()
    def hint(self) -> None:
        if self.replay.asking:
            self.replay.step()

    @intent(whenever=True)
    def ask(self) -> None:
        self._asks_class, self._revealed = not self._asks_class, None

    @intent()
    def reveal(self) -> None:
        if self._holds_back():
            self._revealed = self.replay.number
            self.replay.tell_who_is_next()

    @intent()
    def count_again(self) -> None:
        self._revealed = None

    def settle(self) -> None:
        if self._revealed != self.replay.number:
            self._revealed = None

    @intent()
    def play(self) -> None:
        self._playing = not self._playing and self._can_run()

    @intent()
    def tick(self) -> None:
        if self._playing:
            self.replay.step()
            self._playing = self._can_run()

    @intent()
    def back(self) -> None:
        self.go(self.replay.number - 1)

    @intent()
    def go(self, node: int) -> None:
        self._playing = False
        self.replay.go(node)

    @intent()
    def restart(self) -> None:
        self._playing = False
        self.replay.restart()

    @intent(quiet=True)
    def lines(self) -> Reply:
        lines = all_lines(self.replay.seen, self.replay.faces, None)
        return {"type": "lines", "edition": str(self.replay.edition), "lines": lines}

    def _holds_back(self) -> bool:
        return self._asks_class and self._revealed != self.replay.number and self.replay.ahead is not None

    def _can_run(self) -> bool:
        return self.replay.ahead is not None and not self.replay.asking

    def _keep(self) -> Data:
        replay = self.replay
        return {
            "about": self._about,
            "reached": " ".join(node.move for node in replay.seen.nodes.values() if node.move),
            "here": replay.number,
            "playing": self._playing,
            "asks_class": self._asks_class,
            "revealed": self._revealed,
            "reply": replay.reply,
            "explanation": replay.explanation,
            "tone": replay.tone,
            "show_of_hands": self._hands.keep(),
            "sending": self._sending.keep(),
            **keep_language(),
        }

    def _fresh(self, kept: Kept) -> Self:
        return type(self)(copy(self.replay))

    def _resume(self, kept: Kept) -> None:
        replay, reached = self.replay, kept.moves("reached", MOST_MOVES)
        here, tone = kept.below("here", len(reached) + 1), cast(Tone, kept.one_of("tone", get_args(Tone)))
        same = kept.text("about") == self._about
        explanation = kept.text("explanation", 30_000) if kept.has("explanation") else ""
        reply = Remark(kept.text("reply", 30_000), explanation) if in_this_language(kept) else None
        require(same and replay.resume(reached, here, reply, tone), "kept_elsewhere")
        self._playing = kept.flag("playing") and self._can_run()
        self._asks_class, self._revealed = kept.flag("asks_class"), kept.below_or_none("revealed", here + 1)
        self._sending.resume(kept)
        self._hands.resume(kept)
