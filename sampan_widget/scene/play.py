"""A hand in progress, as the people at one screen see it."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.cards import CARDS, FLIP, MOVES, Cards
from ..engine.view import View
from ..words.rules.prompts import ending, open_prompt, prompt
from ..words.rules.refusals import not_the_twin, refusal
from ..words.table import playing as words
from .board import action_button, board_scene, show_hints, show_in_part
from .status import refuse
from .types import Control, Scene


class Sight(NamedTuple):
    """All that a scene is made from. It holds views and no position, so no hidden card can slip out."""

    public: View
    face_up: Mapping[int, View]
    faces: str
    bottom: int
    you: int | None  # the only person at the table
    viewer: int | None  # whoever holds the screen now
    chooser: int | None  # the seat whose move can be clicked
    spotters: tuple[int, ...]  # Sampan without hints: the people yet to say whether they hold the twin
    covered: tuple[int, ...]  # the people who must ask to see their cards before play goes on
    hints: bool
    asking: bool  # the class is being asked, so the answer is held back
    in_part: Mapping[int, Cards] = {}  # hands with stand-ins are never face up: this is what shows of them

    @property
    def looking(self) -> list[View]:
        """The spotters whose cards are face up."""
        return [self.face_up[seat] for seat in self.spotters if seat in self.face_up]

    @property
    def sees_twin(self) -> bool:
        twins = self.public.variant.answers(self.public.pile[-1])
        return any(not twins.isdisjoint(view.hand) for view in self.looking)


def play_scene(sight: Sight) -> Scene:
    public = sight.public
    seeking_twin = public.variant.seeks_twin(public)
    scene = board_scene(
        public,
        {seat: view.hand for seat, view in sight.face_up.items()},
        status=_status(sight),
        bottom=sight.bottom,
        you=sight.you,
        faces=sight.faces,
        show_turn=not (sight.spotters or (sight.asking and seeking_twin)),
    )
    show_in_part(scene, public.variant, sight.in_part)
    scene["actions"] = []
    if public.to_act is None:
        return scene
    if sight.spotters:
        _offer_spotting(scene, sight)
    elif sight.chooser is not None and not (sight.asking and seeking_twin):
        _offer_moves(scene, sight.face_up[sight.chooser], sight.faces)
    elif sight.covered and FLIP in public.variant.actions_in_question(public):
        scene["actions"].append(action_button(FLIP))  # turning up a card needs no look at one's hand
    if not (sight.spotters or sight.asking):
        if sight.viewer is not None and sight.viewer in sight.face_up and sight.viewer != public.to_act:
            _refuse_out_of_turn(scene, sight.face_up[sight.viewer], sight.faces)
        if sight.hints and public.to_act in sight.face_up:
            show_hints(scene, sight.face_up[public.to_act])
    return scene


def _status(sight: Sight) -> str:
    public, faces = sight.public, sight.faces
    if public.to_act is None:
        return ending(public, sight.you)
    if sight.asking:
        return words.ask_the_class(public, faces, face_up=public.to_act in sight.face_up)
    if sight.looking:
        return words.spot_the_twin(public.pile[-1], faces)
    if sight.spotters:
        return words.take_turns_looking(
            public.pile[-1], [public.players[seat] for seat in sight.spotters], faces
        )
    if sight.covered and sight.you is None:
        return words.pass_the_screen(public.players[public.to_act])
    if public.to_act in sight.face_up and (sight.hints or not public.variant.has_turns):
        return prompt(sight.face_up[public.to_act], faces, by_name=public.to_act != sight.viewer)
    return open_prompt(public, faces, you=sight.viewer)


def _cards(scene: Scene, view: View) -> list[Control]:
    assert view.seat is not None
    return scene["seats"][view.seat]["cards"] or []


def _offer_moves(scene: Scene, view: View, faces: str) -> None:
    """Every refusal travels with its card, so that it shows with no trip to the kernel."""
    legal = view.legal_moves()
    offered = dict.fromkeys(
        [*view.variant.actions_in_question(view), *(move for move in legal if move not in CARDS)]
    )
    actions = list(map(action_button, offered))
    scene["actions"] += actions
    for control in (*_cards(scene, view), *actions):
        move = control["move"] = MOVES[control.get("card") or control["move"]]
        if move in legal:
            control["instant"] = True
        else:
            refuse(control, refusal(view, move, faces).remark)


def _refuse_out_of_turn(scene: Scene, view: View, faces: str) -> None:
    why = refusal(view, FLIP, faces).remark
    for control in _cards(scene, view):
        refuse(control, why)


def _offer_spotting(scene: Scene, sight: Sight) -> None:
    top = sight.public.pile[-1]
    twins = sight.public.variant.answers(top)
    for view in sight.looking:
        for control in _cards(scene, view):
            card = control["move"] = CARDS[control["card"]]
            if card in twins:
                control["instant"] = True
            else:
                refuse(control, not_the_twin(card, top, sight.faces).remark)
