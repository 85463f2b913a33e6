"""A recorded hand on the felt, with every hand face up."""

from ..engine.cards import Card
from ..teaching.replay import Replay
from ..words import walkthrough as words
from ..words.grammar import dotted
from .board import board_scene, show_hints
from .log import log_scene, said
from .types import Scene


def replay_scene(replay: Replay, *, held_back: bool) -> Scene:
    """With `held_back`, nothing shows who is next."""
    game, position = replay.seen, replay.seen.position
    view = position.view(position.to_act)
    scene = board_scene(
        view,
        dict(enumerate(position.hands)),
        status=words.WHO_IS_NEXT if held_back else replay.reply,
        faces=replay.faces,
        show_turn=not held_back,
    )
    scene.update(
        {
            "subtitle": dotted(words.WALKTHROUGH, scene["subtitle"]),
            "tone": "plain" if held_back else replay.tone,
            "solved": replay.ahead is None,
            "said": said(game.here, replay.faces, None),
            "log": log_scene(game, str(replay.edition), replay.faces, None),
        }
    )
    if position.to_act is not None and replay.ahead and not held_back:
        for card in scene["seats"][position.to_act]["cards"] or ():
            card["move"] = card["card"]
        offered = position.variant.actions() if replay.asking else view.legal_moves()
        name = position.players[position.to_act]
        scene["actions"] = [
            {"label": words.action_for(name, move), "move": move}
            for move in offered
            if not isinstance(move, Card)
        ]
        if not replay.asking:
            show_hints(scene, view)
    return scene
