"""A game with unknown cards at the table: it says what is real and what is imagined, and imagines afresh."""

from ....engine.game import Game
from ....engine.unknown_cards.stand_ins import knows_who_acts, reimagined
from ....scene.guesses import mark_guesses
from ....scene.status import refuse
from ....scene.types import Note, Scene
from ....words.grammar import dotted
from ....words.remark import Remark
from ....words.table import real_game as words
from ....words.table.real_game import LABELS
from ...controls import button
from ...intents import Handler
from ..roster import Roster
from ..session import GameSession
from ..sessions import Sessions


def tell_what_is_real(scene: Scene, game: Game, *, imagine: Handler[[]], go_back: Handler[[]]) -> None:
    real, standing = game.real, game.here.standing
    if not (real and standing):
        return
    one_deal = real.clues.leave_no_choice and not real.guesses
    title = words.IMAGINED_MOVES() if one_deal else words.IMAGINED()
    scene["subtitle"] = dotted(title if standing.imagined else words.REAL(), scene["subtitle"])
    if standing.imagined:
        another: Note = {"text": words.PLAYS_ON(), "control": button(LABELS["imagine"], imagine)}
        scene["notes"].append({"text": words.ONE_DEAL()} if one_deal else another)
        scene["actions"].append(button(LABELS["real"], go_back))
        mark_guesses(scene, game)
        return
    if game.here.number == len(real.line) and not game.position.outcome:
        scene["notes"].append({"text": words.ENDS()})
    if real.guesses:
        scene["notes"].append({"text": words.GUESSED()})
    if not knows_who_acts(game) and not game.position.outcome:
        _hide_who_acts(scene)
    mark_guesses(scene, game)


def _hide_who_acts(scene: Scene) -> None:
    for seat in scene["seats"]:
        seat["turn"] = False
    cards = [card for seat in scene["seats"] for card in seat["cards"] or ()]
    if not any("move" in card for card in cards):  # else a person is looking for the twin in their own hand
        scene["status"] = words.WHO_IS_NEXT()
        for card in cards:
            card.pop("legal", None)
            refuse(card, Remark(words.WHO_IS_NEXT()))


def imagine_another(sessions: Sessions, roster: Roster) -> None:
    """The lines that were played against the last deal are in the game that is left."""
    if (last := sessions.current).game.real:
        game = reimagined(last.game)
        is_real = not (game.here.standing and game.here.standing.imagined)
        sessions.start(roster.at(game, last.origin.source, humans=last.secrecy.humans, paused=is_real))


def return_to_real(session: GameSession) -> None:
    """To where the line left the real game, facing the move that was really made."""
    node = session.game.here
    while node.parent and node.standing and node.standing.imagined:
        node = node.parent
    session.go_to(
        next((each for each in node.children if each.standing and not each.standing.imagined), node)
    )
    session.go_to(node)
