"""A recorded hand on the felt, with every hand face up as far as it is known."""

from ..engine.cards import Card
from ..engine.unknown_cards.stand_ins import knows_who_acts, unsure_hands
from ..teaching.replay import Replay
from ..words.grammar import dotted
from ..words.remark import Remark
from ..words.teaching import walkthrough as words
from .board import board_scene, show_hints, show_in_part
from .guesses import mark_guesses
from .log import log_scene, said
from .status import set_status
from .types import Scene


def replay_scene(replay: Replay, *, held_back: bool) -> Scene:
    """With `held_back`, nothing shows who is next."""
    game, position = replay.seen, replay.seen.position
    view, unsure = position.view(position.to_act), unsure_hands(game)
    scene = board_scene(
        view,
        {seat: hand for seat, hand in enumerate(position.hands) if seat not in unsure},
        status=words.WHO_IS_NEXT(),
        faces=replay.faces,
        show_turn=not held_back and knows_who_acts(game),
    )
    show_in_part(scene, position.variant, unsure)
    scene.update(
        {
            "subtitle": dotted(words.WALKTHROUGH(), scene["subtitle"]),
            "tone": "plain",
            "solved": replay.ahead is None,
            "said": said(game.here, replay.faces, None),
            "log": log_scene(game, str(replay.edition), replay.faces, None),
        }
    )
    if not held_back:
        set_status(scene, Remark(replay.reply, replay.explanation), replay.tone)
    if position.to_act is not None and replay.ahead and not held_back:
        cards = [card for card in scene["seats"][position.to_act]["cards"] or () if card["card"] != "back"]
        for card in cards:
            card["move"] = card["card"]
        offered = position.variant.actions() if replay.asking else view.legal_moves()
        name = position.players[position.to_act]
        scene["actions"] = [
            {"label": words.action_for(name, move), "move": move}
            for move in offered
            if not isinstance(move, Card)
        ]
        if not replay.asking and position.to_act in unsure:  # only the recorded move is sure to be legal
            for control in (*cards, *scene["actions"]):
                if control["move"] == replay.ahead.move:
                    control["legal"] = True
        elif not replay.asking:
            show_hints(scene, view)
    mark_guesses(scene, game)
    return scene
