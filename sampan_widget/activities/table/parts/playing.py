"""Making moves, going back and on, and what the class may see."""

from ....engine.cards import FLIP
from ....engine.errors import IllegalMove
from ....engine.notation.cards import read_move
from ....scene.play import Sight, play_scene
from ....scene.status import refusal_of, refuse
from ....scene.types import Scene
from ....words.buttons import LABELS
from ....words.faces import FACES, has_german_faces
from ....words.rules.prompts import open_prompt
from ....words.table import playing as words
from ...controls import BACK_KEYS, STEP_KEYS, button, entry, folded, select, timer
from ...intents import Refused, intent
from ..options import Options
from ..overlays.stack import Overlays
from ..session import GameSession, OnTable
from .part import Menus, OverlayPart


class Playing(OverlayPart):
    def __init__(self, on_table: OnTable, overlays: Overlays, options: Options) -> None:
        super().__init__(on_table, overlays)
        self._options = options

    def add_to(self, scene: Scene, sight: Sight) -> None:
        session, here = self.session, self.session.game.here
        bots, humans, over = session.bots, session.secrecy.humans, session.outcome is not None
        scene["speed"] = True
        scene["controls"] = [
            button(
                LABELS["back"],
                self.back,
                icon="back",
                key=BACK_KEYS,
                disabled=not (here.parent or session.deal_steps),
            ),
            button(LABELS["step"], self.step, icon="step", key=STEP_KEYS, disabled=over),
            button(LABELS["pause"], self.autoplay, icon="pause")
            if bots.autoplay
            else button(LABELS["play"], self.autoplay, icon="play", tip=LABELS["play_tip"], disabled=over),
        ]
        hints = self._options.hints if session.is_called else sight.hints
        scene["switches"] = [
            button(LABELS["hints"], self.hints, pressed=hints, key="h", tip=LABELS["hints_tip"]),
            button(LABELS["open_hands"], self.open_hands, pressed=session.secrecy.open_hands),
        ]
        if session.secrecy.can_cover:
            scene["actions"].append(button(words.COVER(), self.cover))
        if over:
            return
        self._add_looking(scene, sight)
        if sight.asking:
            scene["actions"].append(
                button(LABELS["reveal"], self.hints, tip=LABELS["reveal_tip"], primary=not sight.covered)
            )
        elif session.people_are_out:
            scene["actions"].append(button(LABELS["skip"], self.skip, primary=True))
        elif bots.held and humans and not sight.spotters and sight.public.to_act not in humans:
            scene["actions"].append(button(LABELS["carry_on"], self.carry_on, primary=not sight.covered))
        if bots.is_due(sight):
            scene["timer"] = timer(
                self.tick, 0 if bots.skipping else 1.5 if here.move in (None, "pickup") else 1
            )

    def _add_looking(self, scene: Scene, sight: Sight) -> None:
        scene["actions"][:0] = [
            button(
                words.uncover(sight.public.players[seat]),
                self.uncover.sending(seat),
                primary=seat == sight.covered[0],
                deliberate=True,
            )
            for seat in sight.covered
        ]
        if sight.looking:
            deny = button(LABELS["no_twin" if len(sight.looking) == 1 else "nobody_has_it"], self.no_twin)
            if sight.sees_twin:
                refuse(deny, words.look_again(sight.public.pile[-1], sight.faces))
            scene["actions"].append(deny)

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        faces = [
            each for each in FACES.items() if each[0] != "german" or has_german_faces(sight.public.variant)
        ]
        lies_face_up = self.session.secrecy.lies_face_up
        hands = [
            button(words.show_hand(name), self.turn_over.sending(seat), pressed=lies_face_up(seat))
            for seat, name in enumerate(sight.public.players)
        ]
        if not self.session.secrecy.shares_screen:  # there, a stray key must not show a rival's hand
            for number, hand in enumerate(hands, 1):
                hand["key"] = str(number)
        ask = button(LABELS["ask"], self.ask, pressed=self._options.asking)
        menus.class_menu.extend([select(LABELS["faces"], entry(self.faces), sight.faces, faces), ask])
        menus.class_menu.extend(folded(LABELS["one_by_one"], hands))

    @intent()
    def move(self, move: str) -> None:
        """Only what the scene offered is taken, so a stray message cannot move for another seat."""
        session, sight = self.session, self.session.sight()
        to_act = sight.public.to_act
        if sight.spotters:
            allowed = any(view.seat == to_act and move in view.hand for view in sight.looking)
        else:
            may_flip = to_act in sight.covered and FLIP in sight.public.variant.actions_in_question(
                sight.public
            )
            allowed = sight.chooser is not None or (move == FLIP and may_flip)
        if not allowed:
            return
        try:
            session.play(move, carry_on=to_act in session.secrecy.humans)
        except IllegalMove:
            if remark := refusal_of(play_scene(sight), move):
                raise Refused(remark) from None
            raise

    @intent()
    def tick(self) -> None:
        self.session.tick()

    @intent(whenever=True)
    def back(self) -> None:
        """To the last decision of a person; or one move, where there is none or the class is being asked."""
        session = self.session
        if session.is_called:
            session.take_back_call()
            return
        if session.deal_steps and not session.game.here.parent:
            self._overlays.open(session.deal_steps)
        session.undo(to_turn_of=() if self._options.asking else session.secrecy.humans)

    @intent()
    def step(self) -> None:
        session, sight = self.session, self.session.sight()
        if session.outcome:
            return
        if sight.spotters or sight.asking or sight.public.to_act in session.secrecy.humans:
            self._with_consent(words.ASK_STEP(), session.step)
        else:
            session.step()

    @intent(whenever=True)
    def go(self, node: int) -> None:
        if there := self.session.game.nodes.get(node):
            self.session.go_to(there)

    @intent(whenever=True)
    def autoplay(self) -> None:
        session = self.session
        if session.bots.autoplay:
            session.pause()
        elif not session.outcome:
            self._with_consent(words.ASK_WATCH(), lambda: session.carry_on(autoplay=True))

    @intent()
    def carry_on(self) -> None:
        self.session.carry_on()

    @intent()
    def skip(self) -> None:
        session = self.session
        if session.people_are_out and not session.game.position.outcome:
            session.carry_on(autoplay=True, skipping=True)

    @intent()
    def no_twin(self) -> None:
        session, sight = self.session, self.session.sight()
        if sight.looking:
            if sight.sees_twin:
                raise Refused(words.look_again(sight.public.pile[-1], sight.faces))
            session.secrecy.deny_twin(seat for seat in sight.spotters if seat in sight.face_up)
            session.carry_on()

    @intent()
    def uncover(self, seat: int) -> None:
        if seat in self.session.sight().covered:
            self.session.secrecy.uncover(seat)

    @intent(whenever=True)
    def cover(self) -> None:
        self.session.secrecy.cover()

    @intent(whenever=True)
    def hints(self) -> None:
        session = self.session
        if self._options.asking:
            session.secrecy.reveal(True)
            session.pause()  # so that the class has time to see the answer
        else:
            self._options.show_hints(not self._options.hints)

    @intent(whenever=True)
    def ask(self) -> None:
        self._options.ask_the_class(not self._options.asking)
        self.session.secrecy.reveal(False)

    @intent(whenever=True)
    def open_hands(self) -> None:
        secrecy = self.session.secrecy
        self._with_consent(words.ASK_OPEN_HANDS(), lambda: secrecy.show_all(not secrecy.open_hands))

    @intent(whenever=True)
    def turn_over(self, seat: int) -> None:
        secrecy, names = self.session.secrecy, self.session.game.start.players
        if seat not in range(len(names)):
            return
        if secrecy.lies_face_up(seat):
            secrecy.turn(seat, face_up=False)
        else:
            self._with_consent(words.ask_to_show(names[seat]), lambda: secrecy.turn(seat, face_up=True))

    @intent(whenever=True)
    def faces(self, value: str) -> None:
        if value in FACES:
            self._options.choose_faces(value)


def check_discreetly(session: GameSession, text: str) -> None:
    """Refuse a move for a face-down hand without the usual reason, which would name its cards."""
    sight, move = session.sight(), read_move(text)
    to_act, position = sight.public.to_act, session.game.position
    if to_act is not None and to_act not in sight.face_up and move not in position.legal_moves():
        duty = "" if sight.spotters or sight.asking else open_prompt(sight.public, sight.faces)
        raise IllegalMove(words.not_now(move, duty, sight.faces))
