"""What a record leaves open about who played is never shown as a fact."""

from ..engine.game import Game
from ..words.remark import fitted
from ..words.table import real_game as words
from .status import set_status
from .types import Scene


def mark_guesses(scene: Scene, game: Game) -> None:
    """The sizes of the unknown hands are tagged, and an ending that rests on them gives way to a question."""
    real, here = game.real, game.here
    if not (real and here.standing and real.guesses) or here.number < min(real.guesses):
        return
    asking = real.end_in_doubt and here.number == len(real.line) and not here.standing.imagined
    for number, seat in enumerate(scene["seats"]):
        if number not in real.setup.known_seats:
            seat["note"] = words.SIZE_IS_A_GUESS()
        elif asking:
            seat["note"] = ""
        seat["turn"] = seat["turn"] and not asking
    if asking:
        scene.pop("banner", None)
        set_status(scene, fitted(words.who_went_out(opener=0 in real.guesses)))
