"""Whether hands end for a learner at a table: `python run.py bench dragging`."""

from collections import Counter
from collections.abc import Callable
from random import Random

from sampan_widget import Game, deal
from sampan_widget.engine.cards import Move
from sampan_widget.engine.game import Node
from sampan_widget.engine.rules import LEADS
from sampan_widget.scene.board import fan
from sampan_widget.thinking.advice.hint import hinting
from sampan_widget.thinking.bots.registry import choose
from sampan_widget.thinking.bots.sensible import sensible
from sampan_widget.thinking.bots.stalemate import is_stalemate, lenient_move, unmatchable_card
from sampan_widget.thinking.solver.verdicts import last_of

from .bots import share

GAMES = ("voller-hund", "goock")
LIMIT = 300
BY_HABIT, BY_HINT = 0.70, 0.95
"""The targets: the share of three-player hands that are over for the learner by move `LIMIT`."""

Learner = Callable[[Node], str]


def by_habit(lead: Callable[[list[str], Callable[[str], int]], str]) -> Learner:
    """A learner who picks from the cards as the table fans them, knowing how many there are of each rank."""

    def learner(node: Node) -> str:
        position = node.position
        if position.rule not in LEADS:
            return position.legal_moves()[0]
        cards = [shown["card"] for shown in fan(position.variant, position.hand)]
        ranks = Counter(card[:-1] for card in cards)
        return lead(cards, lambda card: ranks[card[:-1]])

    return learner


HABITS = {
    "leftmost": by_habit(lambda cards, _: cards[0]),
    "rightmost": by_habit(lambda cards, _: cards[-1]),
    "commonest": by_habit(lambda cards, held: max(cards, key=held)),
    "rarest": by_habit(lambda cards, held: min(cards, key=held)),
}
UNEXPECTED: dict[str, Learner] = {
    "middle": by_habit(lambda cards, _: cards[len(cards) // 2]),
    "at random": lambda node: Random(f"{node.number} {node.position.hand}").choice(
        node.position.legal_moves()
    ),
}
"""Ways of leading that the bots do not look for."""


def by_hint(node: Node) -> Move:
    hint = last_of(hinting(node.position, hidden=True, seed=0, node=node))
    assert hint
    return hint.move


def hint_once_it_drags(habit: Learner) -> Learner:
    return lambda node: by_hint(node) if is_stalemate(node) else habit(node)


def heeding_the_note(habit: Learner) -> Learner:
    """Once the hand drags, this learner leads the rank that the table says they hold all of."""

    def learner(node: Node) -> str:
        told = node.position.rule in LEADS and is_stalemate(node) and unmatchable_card(node, 0)
        return told or habit(node)

    return learner


def played(game: str, players: int, seed: int, learner: Learner, *, easing: bool = True) -> Game:
    """A hand as a table plays it, until it is over for the learner in seat 0 or reaches the limit."""
    hand = Game(deal(game, players, seed=seed))
    while not is_over(hand) and hand.here.number < LIMIT:
        node, rng = hand.here, Random(f"{seed} {hand.here.number}")
        if node.position.to_act == 0:
            hand.play(learner(node))
        elif easing and is_stalemate(node):
            hand.play(lenient_move(node, [0], rng))
        else:
            hand.play(choose(sensible, node.position, rng))
    return hand


def is_over(hand: Game) -> bool:
    return bool(hand.position.outcome) or 0 in hand.position.out


def report(name: str, hands: list[Game]) -> None:
    over, out = sum(map(is_over, hands)), sum(0 in hand.position.out for hand in hands)
    print(f"  {name:32} over {share(over, len(hands))}, got out {out / len(hands):.0%}", flush=True)


def habit_figures(game: str, players: int, hands: int) -> None:
    print(f"{game}, {players} players, {hands} hands a habit (target {BY_HABIT:.0%} over the four)")
    seeds, every = range(hands), []
    for name, learner in (HABITS | UNEXPECTED).items():
        report(name, some := [played(game, players, seed, learner) for seed in seeds])
        every += some if name in HABITS else []
    report("the four habits", every)
    heeding = [
        played(game, players, seed, heeding_the_note(each)) for each in HABITS.values() for seed in seeds
    ]
    report("the four, heeding the note", heeding)
    stubborn = [played(game, players, seed, each, easing=False) for each in HABITS.values() for seed in seeds]
    report("the four, with no easing off", stubborn)


def hint_figures(game: str, late: int, throughout: int) -> None:
    print(f"{game}, 3 players, {late} and {throughout} hands (target {BY_HINT:.0%})")
    habits = [hint_once_it_drags(habit) for habit in HABITS.values()]
    report(
        "a habit, then Hint once it drags", [played(game, 3, seed, habits[seed % 4]) for seed in range(late)]
    )
    report("Hint at every move", [played(game, 3, seed, by_hint) for seed in range(throughout)])


def main() -> None:
    for game in GAMES:
        habit_figures(game, 3, hands=100)
        habit_figures(game, 4, hands=50)
        hint_figures(game, late=40, throughout=8)
