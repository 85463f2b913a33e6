"""A recorded hand on the felt, with every hand face up."""

from ..engine.cards import Card
from ..teaching.question import actions_of
from ..teaching.replay import Replay
from ..words import lessons as words
from ..words.play import LABELS
from ..words.questions import START_AGAIN
from .board import board_scene, show_hints
from .controls import BACK_KEYS, STEP_KEYS, button
from .log import log_scene, said
from .types import Scene

_LETTERS_A_BEAT = 14  # how fast a comment is read


def replay_scene(replay: Replay, playing: bool) -> Scene:
    game, position = replay.seen, replay.seen.position
    view = position.view(position.to_act)
    scene = board_scene(view, dict(enumerate(position.hands)), status=replay.reply, pack=replay.pack)
    stuck = replay.asking or replay.ahead is None
    scene.update(
        {
            "subtitle": words.dotted(words.WALKTHROUGH, scene["subtitle"]),
            "tone": replay.tone,
            "said": said(game._here, replay.pack, None),
            "log": log_scene(game, replay.edition, replay.pack, None),
            "speed": True,
            "controls": [
                button(LABELS["back"], "back", icon="back", key=BACK_KEYS, disabled=not replay.number),
                button(LABELS["step"], "step", icon="step", key=STEP_KEYS, primary=not stuck, disabled=stuck),
                button(
                    LABELS["pause"] if playing else LABELS["play"],
                    "play",
                    icon="pause" if playing else "play",
                    disabled=stuck,
                ),
                button(words.SHOW_ME, "hint", icon="hint", key=f"h {STEP_KEYS}", disabled=not replay.asking),
                button(START_AGAIN, "restart", icon="deal"),
            ],
        }
    )
    if position.to_act is not None and replay.ahead:
        for card in scene["seats"][position.to_act]["cards"] or ():
            card["move"] = card["card"]
        offered = actions_of(position.variant) if replay.asking else view.legal_moves()
        name = position.players[position.to_act]
        scene["actions"] = [
            {"label": words.action_for(name, move), "move": move}
            for move in offered
            if not isinstance(move, Card)
        ]
        if not replay.asking:
            show_hints(scene, view)
    if playing:
        scene["timer"] = {"intent": {"type": "tick"}, "beats": 2 + len(replay.comment) / _LETTERS_A_BEAT}
    return scene
