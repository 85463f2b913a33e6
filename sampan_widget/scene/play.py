"""A hand in progress, as the people at one screen see it."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.cards import CARDS, FLIP, MOVES
from ..engine.rules import HundFamily
from ..engine.view import View
from ..words import play as words
from ..words.prompts import ending, open_prompt, prompt
from ..words.refusals import not_the_twin, refusal
from .board import action_button, actions_on_offer, board_scene, show_hints
from .controls import button
from .types import Control, Scene


class Sight(NamedTuple):
    """All that a scene is made from. There is no position in it, so no hidden card can slip out."""

    public: View
    face_up: Mapping[int, View]
    pack: str
    bottom: int
    you: int | None  # the only person at the table
    viewer: int | None  # whoever holds the screen now
    chooser: int | None  # the seat whose move can be clicked
    spotters: tuple[int, ...]  # Sampan without hints: the people yet to say whether they hold the twin
    covered: tuple[int, ...]  # the people who must ask to see their cards before play goes on
    hints: bool
    asking: bool  # the class is being asked, so the answer is held back


def play_scene(sight: Sight) -> Scene:
    public = sight.public
    seeking_twin = not isinstance(public.variant, HundFamily) and not public.leading
    scene = board_scene(
        public,
        {seat: view.hand for seat, view in sight.face_up.items()},
        status=_status(sight),
        bottom=sight.bottom,
        you=sight.you,
        pack=sight.pack,
        show_turn=not (sight.spotters or (sight.asking and seeking_twin)),
    )
    scene["actions"] = [_uncover(public, seat) for seat in sight.covered]
    if public.to_act is None:
        return scene
    if sight.spotters:
        _offer_spotting(scene, sight)
    elif sight.chooser is not None and not (sight.asking and seeking_twin):
        _offer_moves(scene, sight.face_up[sight.chooser], sight.pack)
    elif sight.covered and FLIP in actions_on_offer(public):
        scene["actions"].append(action_button(FLIP))  # turning up a card needs no look at one's hand
    if not (sight.spotters or sight.asking):
        if sight.viewer is not None and sight.viewer in sight.face_up and sight.viewer != public.to_act:
            _refuse_out_of_turn(scene, sight.face_up[sight.viewer], sight.pack)
        if sight.hints and public.to_act in sight.face_up:
            show_hints(scene, sight.face_up[public.to_act])
    return scene


def _status(sight: Sight) -> str:
    public, pack = sight.public, sight.pack
    if public.to_act is None:
        return ending(public, sight.you)
    if sight.asking:
        return words.ask_the_class(public, pack)
    if any(seat in sight.face_up for seat in sight.spotters):
        return words.spot_the_twin(public.pile[-1], pack)
    if sight.spotters:
        return words.take_turns_looking(
            public.pile[-1], [public.players[seat] for seat in sight.spotters], pack
        )
    if sight.covered and sight.you is None:
        return words.pass_the_screen(public.players[public.to_act])
    if public.to_act in sight.face_up and (sight.hints or not isinstance(public.variant, HundFamily)):
        return prompt(sight.face_up[public.to_act], pack, by_name=public.to_act != sight.viewer)
    return open_prompt(public, pack, you=sight.viewer)


def _uncover(view: View, seat: int) -> Control:
    return {
        "label": words.uncover(view.players[seat]),
        "intent": {"type": "uncover", "seat": seat},
        "primary": True,
    }


def _cards(scene: Scene, view: View) -> list[Control]:
    assert view.seat is not None
    return scene["seats"][view.seat]["cards"] or []


def _offer_moves(scene: Scene, view: View, pack: str) -> None:
    """Every refusal travels with its card, so that it shows with no trip to the kernel."""
    legal = view.legal_moves()
    offered = dict.fromkeys([*actions_on_offer(view), *(move for move in legal if move not in CARDS)])
    actions = list(map(action_button, offered))
    scene["actions"] += actions
    for control in (*_cards(scene, view), *actions):
        move = control["move"] = MOVES[control.get("card") or control["move"]]
        if move in legal:
            control["instant"] = True
        else:
            control["why"] = refusal(view, move, pack)


def _refuse_out_of_turn(scene: Scene, view: View, pack: str) -> None:
    why = refusal(view, FLIP, pack)
    for control in _cards(scene, view):
        control["why"] = why


def _offer_spotting(scene: Scene, sight: Sight) -> None:
    top = sight.public.pile[-1]
    twins = sight.public.variant.answers(top)
    looking = [sight.face_up[seat] for seat in sight.spotters if seat in sight.face_up]
    for view in looking:
        for control in _cards(scene, view):
            card = control["move"] = CARDS[control["card"]]
            if card in twins:
                control["instant"] = True
            else:
                control["why"] = not_the_twin(card, top, sight.pack)
    if looking:
        deny = button(words.LABELS["no_twin" if len(looking) == 1 else "nobody_has_it"], "no_twin")
        if any(not twins.isdisjoint(view.hand) for view in looking):
            deny["why"] = words.look_again(top, sight.pack)
        scene["actions"].append(deny)
