"""Making moves, going back and on, and what the class may see."""

import time

from ..engine.errors import IllegalMove, LearnerError
from ..engine.notation.cards import read_move
from ..scene.controls import BACK_KEYS, STEP_KEYS, button, select
from ..scene.play import Sight
from ..scene.types import Control, Scene
from ..words import play as words
from ..words.packs import PACKS, fits_german_pack
from ..words.play import LABELS
from ..words.prompts import open_prompt
from .host import Host
from .sitting import MOST_UNATTENDED

_SLICE = 0.1
"""Seconds of skipping between looks at the page's clicks."""


class Playing:
    def __init__(self, host: Host) -> None:
        self.host = host

    def add_to(self, scene: Scene, sight: Sight) -> None:
        sitting, here = self.host.sitting, self.host.sitting.game._here
        over = sight.public.outcome is not None
        scene["speed"] = True
        scene["controls"] = [
            button(LABELS["back"], "back", icon="back", key=BACK_KEYS, disabled=here.parent is None),
            button(LABELS["step"], "step", icon="step", key=STEP_KEYS, disabled=over),
            button(LABELS["pause"], "autoplay", icon="pause")
            if sitting.autoplay
            else button(LABELS["play"], "autoplay", icon="play", tip=LABELS["play_tip"], disabled=over),
        ]
        scene["switches"] = [
            button(LABELS["hints"], "hints", pressed=sight.hints, key="h"),
            button(LABELS["open_hands"], "open_hands", pressed=sitting.open_hands),
        ]
        if over:
            return
        if sight.asking:
            scene["actions"].append(button(LABELS["reveal"], "hints", tip=LABELS["reveal_tip"], primary=True))
        elif sitting.humans and not any(sight.public.counts[seat] for seat in sitting.humans):
            scene["actions"].append(button(LABELS["skip"], "skip", primary=True))
        elif (
            sitting.held
            and sitting.humans
            and not sight.spotters
            and sight.public.to_act not in sitting.humans
        ):
            scene["actions"].append(button(LABELS["carry_on"], "carry_on", primary=True))
        if sitting.bots_are_due(sight):
            beats = 0 if sitting.skipping else 1.5 if here.move in (None, "pickup") else 1
            scene["timer"] = {"intent": {"type": "tick"}, "beats": beats}
        if sitting.is_circling():
            scene["notes"].append(
                {"text": LABELS["circling"], "control": button(LABELS["deal_again"], "new_deal")}
            )

    def class_controls(self, sight: Sight) -> list[Control]:
        packs = [
            each for each in PACKS.items() if each[0] != "german" or fits_german_pack(sight.public.variant)
        ]
        hands: list[Control] = [
            {
                "label": words.show_hand(name),
                "intent": {"type": "turn_over", "seat": seat},
                "pressed": seat in sight.face_up,
            }
            for seat, name in enumerate(sight.public.players)
        ]
        if not self.host.sitting.shares_screen:  # there, a stray key must not show a rival's hand
            for number, hand in enumerate(hands, 1):
                hand["key"] = str(number)
        return [
            select(LABELS["faces"], "faces", sight.pack, packs),
            button(LABELS["ask"], "ask", pressed=self.host.asking),
            *hands,
        ]

    def check_discreetly(self, text: str) -> None:
        """Refuse a move for a face-down hand without the usual reason, which would name its cards."""
        sight, move = self.host.sight(), read_move(text)
        to_act, position = sight.public.to_act, self.host.sitting.game.position
        if to_act is not None and to_act not in sight.face_up and move not in position.legal_moves():
            duty = "" if sight.spotters or sight.asking else open_prompt(sight.public, sight.pack)
            raise IllegalMove(words.not_now(move, duty, sight.pack))

    def _on_move(self, move: str) -> None:
        """Only what the scene offered is taken, so a stray message cannot move for another seat."""
        sight, sitting = self.host.sight(), self.host.sitting
        to_act = sight.public.to_act
        if sight.spotters:
            allowed = (
                to_act in sight.spotters and to_act in sight.face_up and move in sight.face_up[to_act].hand
            )
        else:
            allowed = sight.chooser is not None or (move == "flip" and to_act in sight.covered)
        if allowed:
            sitting.game.play(move)
            if to_act in sitting.humans:
                sitting.release()

    def _on_tick(self) -> None:
        sitting = self.host.sitting
        if not sitting.bots_are_due(self.host.sight()):
            return
        until = time.monotonic() + (_SLICE if sitting.skipping else 0)
        while not sitting.game.position.outcome:
            if sitting.unattended >= MOST_UNATTENDED:
                sitting.hold()
                raise LearnerError(words.unfinished(MOST_UNATTENDED))
            sitting.unattended += 1
            sitting.advance()
            if time.monotonic() >= until:
                break

    def _on_back(self) -> None:
        self.host.sitting.hold()
        if self.host.asking:
            self.host.sitting.game.undo()
        else:
            self.host.sitting.back_to_decision()

    def _on_step(self) -> None:
        self.host.sitting.hold()
        self.host.sitting.advance()

    def _on_go(self, node: int) -> None:
        game = self.host.sitting.game
        if node in game._nodes:
            self.host.sitting.hold()
            game._go(game._nodes[node])

    def _on_autoplay(self) -> None:
        sitting = self.host.sitting
        if sitting.autoplay:
            sitting.hold()
        elif not sitting.game.position.outcome:
            sitting.release(autoplay=True)

    def _on_carry_on(self) -> None:
        self.host.sitting.release()

    def _on_skip(self) -> None:
        sitting, position = self.host.sitting, self.host.sitting.game.position
        if not position.outcome and not any(position.hands[seat] for seat in sitting.humans):
            sitting.release(autoplay=True)
            sitting.skipping = True

    def _on_no_twin(self) -> None:
        sight = self.host.sight()
        looking = [seat for seat in sight.spotters if seat in sight.face_up]
        for seat in looking:
            top = sight.public.pile[-1]
            if not sight.public.variant.answers(top).isdisjoint(sight.face_up[seat].hand):
                raise LearnerError(words.look_again(top, sight.pack))
        if looking:
            self.host.sitting.deny_twin(looking)
            self.host.sitting.release()

    def _on_uncover(self, seat: int) -> None:
        if seat in self.host.sight().covered:
            self.host.sitting.uncover(seat)

    def _on_hints(self) -> None:
        if self.host.asking:
            self.host.sitting.reveal()
        else:
            self.host.hints = not self.host.hints

    def _on_ask(self) -> None:
        self.host.asking = not self.host.asking
        self.host.sitting.reveal(False)

    def _on_open_hands(self) -> None:
        sitting = self.host.sitting
        sitting.open_hands = sitting.chose_open_hands = not sitting.open_hands
        sitting.turned.clear()

    def _on_turn_over(self, seat: int) -> None:
        sight = self.host.sight()
        if seat in range(len(sight.public.players)):
            self.host.sitting.turned[seat] = seat not in sight.face_up

    def _on_faces(self, value: str) -> None:
        if value in PACKS:
            self.host.pack = value
