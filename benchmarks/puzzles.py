"""How soon a puzzle is ready, and how the levels differ: `python run.py bench puzzles`."""

from statistics import mean, median
from time import process_time

from sampan_widget.engine.rules import GAMES, find_variant
from sampan_widget.teaching.puzzles.difficulty import LEVELS, measure
from sampan_widget.teaching.puzzles.endings import SEAT
from sampan_widget.teaching.puzzles.search import numbered_puzzle
from sampan_widget.teaching.questions.win import Win
from sampan_widget.thinking.games import symmetry_of

PUZZLES = 100


def slowest_answer(question: Win) -> float:
    """The longest wait for a reply, when every move is tried at every step of the quickest win."""
    waits = []
    while not question.solved:
        began = process_time()
        if question.waiting:
            question.defend()
        else:
            for move in question.position.legal_moves():
                if move not in question.right_moves():
                    question.move(move)
                    waits.append(process_time() - began)
                    began = process_time()
            question.move(question.best_move())
        waits.append(process_time() - began)
    return max(waits)


def main(puzzles: int = PUZZLES) -> None:
    print(
        f"The first {puzzles} puzzles of seed 1. Process time in ms; unlike means not just by renaming cards"
    )
    print("game         level  median slowest  reply  choices  moves  luck  unlike  off level")
    for game in map(find_variant, GAMES):
        for level in LEVELS:
            found, questions, times = [], [], []
            for number in range(1, puzzles + 1):
                began = process_time()
                found.append(numbered_puzzle(game, level, 1, number))
                questions.append(Win(found[-1].position))
                times.append(1000 * (process_time() - began))
            hard = [each for puzzle in found if (each := measure(puzzle.position, SEAT)[0])]
            choices, luck, moves, _ = (float(mean(column)) for column in zip(*hard, strict=True))
            unlike = len({symmetry_of(each.position).key(each.position) for each in found})
            print(
                f"{game.id:12} {level:5} {median(times):7.0f} {max(times):7.0f} "
                f"{1000 * max(map(slowest_answer, questions)):6.0f} {choices:8.1f} {moves:6.1f} {luck:5.0%} "
                f"{unlike:7} {sum(each.level != level for each in found):10}",
                flush=True,
            )
