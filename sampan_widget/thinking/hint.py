"""A good move for the seat to act, and a true reason for it."""

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from ..engine.cards import Card, Move
from ..engine.dealing import checked_seed
from ..engine.position import Position
from ..engine.rules import Rule, Sampan
from ..engine.view import View
from ..words import hints as words
from ..words.prompts import prompt
from .analysis import Study
from .counting import match_chance
from .odds import is_a_choice, sorts
from .results import Analysis
from .strong import strong_points
from .success import getting_out_wins, usual_play

_EFFORT = 0.5
_SLIM = 0.15  # above this chance, a loss to players who all see every card is not worth a mention


class Hint(NamedTuple):
    move: Move
    reason: str
    """Whole sentences, which name the move."""


def hinting(position: Position, *, hidden: bool, seed: int, pack: str = "french") -> Iterator[Hint | None]:
    """`None` after each slice of thought, then the hint. There is none when the hand is over."""
    if position.outcome:
        yield None
    else:
        view, rng = position.view(position.to_act), Random(checked_seed(seed))
        yield (yield from _think(view, None if hidden else position, rng, pack))


def _think(view: View, position: Position | None, rng: Random, pack: str) -> Generator[None, None, Hint]:
    moves = view.legal_moves()
    if not is_a_choice(view):
        return Hint(moves[0], prompt(view, pack) + (f" {words.ALL_THE_SAME}" if moves[1:] else ""))
    study = Study(view, position, rng)
    for _ in study.slices(_EFFORT):
        yield
    analysis, getting_out = study.so_far(), getting_out_wins(type(view.variant))
    if wins := [move for move in moves if analysis[move].verdict == "win"]:
        move = min(wins, key=lambda move: len(analysis.line(move)))
        return _hint(move, pack, _why_it_wins(view, analysis.line(move), getting_out))
    hopeful = [move for move in moves if analysis[move].verdict != "loss"] or moves
    move = study.odds.best(hopeful, usual=max(hopeful, key=strong_points(view).__getitem__))
    if isinstance(view.variant, Sampan) and position is None and any(view.hand.count(m) > 1 for m in hopeful):
        move = max(hopeful, key=view.hand.count)  # a pair is never worse, whatever the luck of the trials
    fact = _fact(view, position, move, pack) if usual_play(type(view.variant)) else ""
    return _hint(move, pack, _standing(view, analysis, move), fact, words.trial(analysis[move], getting_out))


def _hint(move: Move, pack: str, *reasons: str) -> Hint:
    return Hint(move, " ".join(filter(None, (words.suggest(move, pack), *reasons))))


def _why_it_wins(view: View, line: tuple[Move, ...], getting_out: bool) -> str:
    if sorted(line) == sorted(view.hand) and usual_play(type(view.variant)):
        return words.RUNS_OUT
    return words.sure_win(len(line), getting_out)


def _standing(view: View, analysis: Analysis, move: Move) -> str:
    if analysis[move].verdict == "loss":
        return words.LOST if analysis[move].chance < _SLIM else ""
    labels = sorts(view)
    others = (other for other in analysis if labels[other] != labels[move])
    only_draw = analysis[move].verdict == "draw" and all(
        analysis[other].verdict == "loss" for other in others
    )
    return words.HOLDS if only_draw else ""


def _fact(view: View, position: Position | None, card: Move, pack: str) -> str:
    """What is certain to follow from leading this card."""
    assert isinstance(card, Card) and view.seat is not None
    kind = view.variant.answers(card)
    held = sum(map(kind.__contains__, view.hand))
    if isinstance(view.variant, Sampan):
        if held > 1:
            return words.OWN_PAIR
        if position is None:
            return words.NO_PAIR if len(set(sorts(view, hidden=True).values())) == 1 else ""
        after = position.play(card)
        holder = after.to_act if after.rule is Rule.PLAY_TWIN else None
        return words.twin_with(None if holder is None else view.players[holder])
    rival = view.left_of(view.seat)
    match = not kind.isdisjoint(position.hands[rival]) if position else match_chance(view, rival)(kind)
    if match == 0:
        return words.cannot_match(view.players[rival], view.variant, card, pack)
    if held > 1:
        return words.commonest(view.variant, card, held, pack)
    return words.must_match(view.players[rival], view.variant, card, pack) if match == 1 else ""
