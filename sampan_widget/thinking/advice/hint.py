"""A good move for the seat to act, and a true reason for it."""

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from ...engine.cards import Card, Move
from ...engine.dealing import checked_seed
from ...engine.game import Node
from ...engine.position import Position
from ...engine.rules import LEADS
from ...engine.view import View
from ...words.advice import hints as words
from ...words.grammar import sentences
from ...words.rules.prompts import prompt
from ..bots.stalemate import is_stalemate
from ..bots.strong import strong_points
from ..games import sure_strategy
from .analysis import Study
from .cycle_hint import fresh_lead
from .odds import is_a_choice, sorts
from .results import Analysis, Result

_EFFORT = 0.5
_SLIM = 0.15  # above this chance, a loss to players who all see every card is not worth a mention
_BLEAK = 0.05  # below this chance, the figure would only discourage
_FEW = 10  # trial hands, below which a share of them says nothing


class Hint(NamedTuple):
    move: Move
    reason: str
    """Whole sentences, which name the move."""


def hinting(
    position: Position, *, hidden: bool, seed: int, faces: str = "french", node: Node | None = None
) -> Iterator[Hint | None]:
    """`None` after each slice of thought, then the hint. There is none when the hand is over.

    `node` is where the position stands in its game, which shows whether the hand drags.
    """
    if position.outcome:
        yield None
    else:
        view, rng = position.view(position.to_act), Random(checked_seed(seed))
        stalemate = node if node and view.rule in LEADS and is_stalemate(node) else None
        yield (yield from _think(view, None if hidden else position, stalemate, rng, faces))


def _think(
    view: View, position: Position | None, stalemate: Node | None, rng: Random, faces: str
) -> Generator[None, None, Hint]:
    moves = view.legal_moves()
    if not is_a_choice(view):
        return Hint(moves[0], sentences(prompt(view, faces), words.ALL_THE_SAME() if moves[1:] else ""))
    study = Study(view, position, rng)
    # Trial hands are played by bots that never ease off, so they say nothing about a hand that drags.
    for _ in study.proving(_EFFORT) if stalemate else study.slices(_EFFORT):
        yield
    analysis, getting_out = study.so_far(), view.variant.getting_out_wins
    if wins := [move for move in moves if analysis[move].verdict == "win"]:
        move = min(wins, key=lambda move: len(analysis.line(move)))
        return _hint(move, faces, _why_it_wins(view, analysis.line(move), getting_out))
    hopeful = [move for move in moves if analysis[move].verdict != "loss"] or moves
    strategy = sure_strategy(view.variant)
    if stalemate:
        lead, circle = fresh_lead(view, stalemate, hopeful, faces)
        fact = strategy.lead_fact(view, position, lead, faces)
        return _hint(lead, faces, circle, fact or ("" if circle else words.NONE_BETTER()))
    move = study.odds.best(hopeful, usual=max(hopeful, key=strong_points(view).__getitem__))
    if position is None:
        move = strategy.never_worse(view, hopeful) or move  # whatever the luck of the trials
    assert isinstance(move, Card)
    fact = strategy.lead_fact(view, position, move, faces) if view.rule in LEADS else ""
    standing = _standing(view, analysis, move)
    if not standing and (drawn := _drawn_ending(view, study, analysis, faces)):
        return _hint(move, faces, fact, drawn)
    outlook = "" if standing == words.LOST() else _outlook(analysis[move], getting_out)
    return _hint(move, faces, standing, fact, outlook)


def _hint(move: Move, faces: str, *reasons: str) -> Hint:
    return Hint(move, sentences(words.suggest(move, faces), *reasons))


def _why_it_wins(view: View, line: tuple[Move, ...], getting_out: bool) -> str:
    if sorted(line) == sorted(view.hand) and sure_strategy(view.variant).usual_turns:
        return words.RUNS_OUT()
    return words.sure_win(len(line), getting_out)


def _outlook(result: Result, getting_out: bool) -> str:
    """The figure from the trials, where it is of any use."""
    if result.hands < _FEW:
        return words.NONE_BETTER()
    return words.uphill(getting_out) if result.chance < _BLEAK else words.trial(result, getting_out)


def _drawn_ending(view: View, study: Study, analysis: Analysis, faces: str) -> str:
    """Where the ending is solved, the leads to avoid say more than the trials do."""
    verdicts = {move: result.verdict for move, result in analysis.items()}
    if not study.proofs.graph.endings or len(view.counts) - len(view.out) > 2:
        return ""
    if "draw" not in verdicts.values() or None in verdicts.values():
        return ""
    losing = {label: move for move, label in sorts(view).items() if verdicts[move] == "loss"}
    return words.drawn_ending(list(losing.values()), faces)


def _standing(view: View, analysis: Analysis, move: Move) -> str:
    if analysis[move].verdict == "loss":
        return words.LOST() if analysis[move].chance < _SLIM else ""
    labels = sorts(view)
    others = (other for other in analysis if labels[other] != labels[move])
    only_draw = analysis[move].verdict == "draw" and all(
        analysis[other].verdict == "loss" for other in others
    )
    return words.HOLDS() if only_draw else ""
