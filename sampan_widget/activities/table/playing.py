"""Making moves, going back and on, and what the class may see."""

from ...engine.errors import IllegalMove, LearnerError
from ...engine.notation.cards import read_move
from ...scene.play import Sight
from ...scene.types import Control, Scene
from ...words import playing as words
from ...words.buttons import LABELS
from ...words.faces import FACES, has_german_faces
from ...words.prompts import open_prompt
from ..controls import BACK_KEYS, STEP_KEYS, button, entry, select, timer
from ..intents import intent
from .room import Room
from .say_so import SaySo


class Playing:
    def __init__(self, room: Room, say_so: SaySo) -> None:
        self._room, self._say_so = room, say_so

    def add_to(self, scene: Scene, sight: Sight) -> None:
        room, here = self._room, self._room.game.here
        clock, humans, over = room.clock, room.secrecy.humans, room.contest.outcome is not None
        scene["speed"] = True
        scene["controls"] = [
            button(
                LABELS["back"],
                self.back,
                icon="back",
                key=BACK_KEYS,
                disabled=not (here.parent or room.opening),
            ),
            button(LABELS["step"], self.step, icon="step", key=STEP_KEYS, disabled=over),
            button(LABELS["pause"], self.autoplay, icon="pause")
            if clock.autoplay
            else button(LABELS["play"], self.autoplay, icon="play", tip=LABELS["play_tip"], disabled=over),
        ]
        hints = room.options.hints if room.contest.is_called else sight.hints
        scene["switches"] = [
            button(LABELS["hints"], self.hints, pressed=hints, key="h", tip=LABELS["hints_tip"]),
            button(LABELS["open_hands"], self.open_hands, pressed=room.secrecy.open_hands),
        ]
        if room.secrecy.can_cover:
            scene["actions"].append(button(words.COVER, self.cover))
        if over:
            return
        self._add_looking(scene, sight)
        if sight.asking:
            scene["actions"].append(
                button(LABELS["reveal"], self.hints, tip=LABELS["reveal_tip"], primary=True)
            )
        elif humans and not any(sight.public.counts[seat] for seat in humans):
            scene["actions"].append(button(LABELS["skip"], self.skip, primary=True))
        elif clock.held and humans and not sight.spotters and sight.public.to_act not in humans:
            scene["actions"].append(button(LABELS["carry_on"], self.carry_on, primary=True))
        if clock.is_due(sight):
            scene["timer"] = timer(
                self.tick, 0 if clock.skipping else 1.5 if here.move in (None, "pickup") else 1
            )

    def _add_looking(self, scene: Scene, sight: Sight) -> None:
        scene["actions"][:0] = [
            button(
                words.uncover(sight.public.players[seat]),
                self.uncover.sending(seat),
                primary=True,
                deliberate=True,
            )
            for seat in sight.covered
        ]
        if sight.looking:
            deny = button(LABELS["no_twin" if len(sight.looking) == 1 else "nobody_has_it"], self.no_twin)
            if sight.sees_twin:
                deny["why"] = words.look_again(sight.public.pile[-1], sight.faces)
            scene["actions"].append(deny)

    def class_controls(self, sight: Sight) -> list[Control]:
        faces = [
            each for each in FACES.items() if each[0] != "german" or has_german_faces(sight.public.variant)
        ]
        lies_face_up = self._room.secrecy.lies_face_up
        hands = [
            button(words.show_hand(name), self.turn_over.sending(seat), pressed=lies_face_up(seat))
            for seat, name in enumerate(sight.public.players)
        ]
        if not self._room.secrecy.shares_screen:  # there, a stray key must not show a rival's hand
            for number, hand in enumerate(hands, 1):
                hand["key"] = str(number)
        return [
            select(LABELS["faces"], entry(self.faces), sight.faces, faces),
            button(LABELS["ask"], self.ask, pressed=self._room.options.asking),
            *hands,
        ]

    def check_discreetly(self, text: str) -> None:
        """Refuse a move for a face-down hand without the usual reason, which would name its cards."""
        sight, move = self._room.sight(), read_move(text)
        to_act, position = sight.public.to_act, self._room.game.position
        if to_act is not None and to_act not in sight.face_up and move not in position.legal_moves():
            duty = "" if sight.spotters or sight.asking else open_prompt(sight.public, sight.faces)
            raise IllegalMove(words.not_now(move, duty, sight.faces))

    @intent()
    def move(self, move: str) -> None:
        """Only what the scene offered is taken, so a stray message cannot move for another seat."""
        room, sight = self._room, self._room.sight()
        to_act = sight.public.to_act
        if sight.spotters:
            allowed = any(view.seat == to_act and move in view.hand for view in sight.looking)
        else:
            allowed = sight.chooser is not None or (move == "flip" and to_act in sight.covered)
        if allowed:
            room.game.play(move)
            if to_act in room.secrecy.humans:
                room.clock.release()

    @intent()
    def tick(self) -> None:
        if self._room.clock.is_due(sight := self._room.sight()):
            self._room.clock.tick(sight)

    @intent(whenever=True)
    def back(self) -> None:
        """To the last decision of a person; or one move, where there is none or the class is being asked."""
        room, game = self._room, self._room.game
        room.clock.hold()
        if room.contest.is_called:
            room.contest.play_on()
            return
        if not game.here.parent:
            room.take_over(room.opening)
        humans = () if room.options.asking else room.secrecy.humans
        while game.undo() and humans and game.position.to_act not in humans:
            pass

    @intent()
    def step(self) -> None:
        room, sight = self._room, self._room.sight()

        def advance() -> None:
            room.clock.hold()
            room.clock.advance(room.sight())

        if room.contest.outcome:
            return
        if sight.spotters or sight.asking or sight.public.to_act in room.secrecy.humans:
            self._say_so.ask(words.ASK_STEP, advance)
        else:
            advance()

    @intent(whenever=True)
    def go(self, node: int) -> None:
        if there := self._room.game.nodes.get(node):
            self._room.clock.hold()
            self._room.game.go_to(there)

    @intent(whenever=True)
    def autoplay(self) -> None:
        clock = self._room.clock
        if clock.autoplay:
            clock.hold()
        elif not self._room.contest.outcome:
            self._say_so.ask(words.ASK_WATCH, lambda: clock.release(autoplay=True))

    @intent()
    def carry_on(self) -> None:
        self._room.clock.release()

    @intent()
    def skip(self) -> None:
        room, position = self._room, self._room.game.position
        if not position.outcome and not any(position.hands[seat] for seat in room.secrecy.humans):
            room.clock.release(autoplay=True, skipping=True)

    @intent()
    def no_twin(self) -> None:
        room, sight = self._room, self._room.sight()
        if sight.looking:
            if sight.sees_twin:
                raise LearnerError(words.look_again(sight.public.pile[-1], sight.faces))
            room.secrecy.deny_twin(seat for seat in sight.spotters if seat in sight.face_up)
            room.clock.release()

    @intent()
    def uncover(self, seat: int) -> None:
        if seat in self._room.sight().covered:
            self._room.secrecy.uncover(seat)

    @intent(whenever=True)
    def cover(self) -> None:
        self._room.secrecy.cover()

    @intent(whenever=True)
    def hints(self) -> None:
        room = self._room
        if room.options.asking:
            room.secrecy.reveal(True)
            room.clock.hold()  # so that the class has time to see the answer
        else:
            room.options.show_hints(not room.options.hints)

    @intent(whenever=True)
    def ask(self) -> None:
        self._room.options.ask_the_class(not self._room.options.asking)
        self._room.secrecy.reveal(False)

    @intent(whenever=True)
    def open_hands(self) -> None:
        secrecy = self._room.secrecy
        self._say_so.ask(words.ASK_OPEN_HANDS, lambda: secrecy.show_all(not secrecy.open_hands))

    @intent(whenever=True)
    def turn_over(self, seat: int) -> None:
        secrecy, names = self._room.secrecy, self._room.game.start.players
        if seat not in range(len(names)):
            return
        if secrecy.lies_face_up(seat):
            secrecy.turn(seat, face_up=False)
        else:
            self._say_so.ask(words.ask_to_show(names[seat]), lambda: secrecy.turn(seat, face_up=True))

    @intent(whenever=True)
    def faces(self, value: str) -> None:
        if value in FACES:
            self._room.options.choose_faces(value)
