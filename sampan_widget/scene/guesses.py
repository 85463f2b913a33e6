"""What a record leaves open about who played is never shown as a fact."""

from ..engine.game import Game, Node
from ..words.remark import fitted
from ..words.table import real_game as words
from .status import set_status
from .types import Scene


def mark_guessed_sizes(scene: Scene, game: Game, node: Node) -> None:
    """From the first move whose player is a guess, the unknown hands are tagged."""
    if (real := game.real) and node.standing and real.guesses and node.number >= min(real.guesses):
        for number, seat in enumerate(scene["seats"]):
            if number not in real.setup.known_seats:
                seat["note"] = words.SIZE_IS_A_GUESS()


def mark_guesses(scene: Scene, game: Game) -> None:
    """At the table, an ending that rests on a guess also gives way to a question."""
    real, here = game.real, game.here
    if not (real and here.standing and real.guesses):
        return
    if real.end_in_doubt and here.number == len(real.line) and not here.standing.imagined:
        for seat in scene["seats"]:
            seat["note"], seat["turn"] = "", False
        scene.pop("banner", None)
        set_status(scene, fitted(words.who_went_out(opener=0 in real.guesses)))
    mark_guessed_sizes(scene, game, here)
