"""Solve every ending with two players, and write the tables in sampan_widget/thinking/endings/tables.

    python -m tools.endings            derive the tables
    python -m tools.endings --check    hold every entry against the rules, which takes some minutes a table

It works back from the ends of play, nearest first, and whatever it never reaches is a draw. Every value comes
from playing leads on the engine. `_earlier` only proposes where to look, and `--check` shows that it misses
nothing: a table in which each entry follows from the entries after it is the one right table.
"""

import argparse
import sys
import zlib
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations_with_replacement, product

from sampan_widget.engine.cards import Cards
from sampan_widget.engine.position import Position
from sampan_widget.engine.rules import Goock, Variant, VollerHund
from sampan_widget.thinking.endings.layouts import (
    OF_A_RANK,
    Layout,
    Split,
    layout_of,
    layouts,
    other_ranks,
    position_of,
    table_size,
    with_any_eights,
)
from sampan_widget.thinking.endings.lookup import PACKS, further, read_table, table_file, to_next_lead
from tools import ROOT

FOLDER = ROOT / "sampan_widget" / "thinking" / "endings"
SOLVED = (VollerHund(), Goock(), Goock(eight_earns_lead=False))

Others = tuple[Split, ...]
Lead = tuple[int | None, int, int]
"""The layout that it comes to (`None` at the end), 1 if that is the leader's or else -1, and the moves."""


def derive(variant: Variant, pack: Cards) -> "array[int]":
    ranks = other_ranks(pack)
    table = array("b", bytes(table_size(len(ranks))))
    leads, parents = dict[Layout, list[Lead]](), dict[int, list[Layout]]()
    waiting, proposed, passed = list[tuple[int, int, Layout]](), set[Others](), set[Others]()

    def judge(layout: Layout) -> None:
        if value := _value(leads[layout], table.__getitem__):
            heappush(waiting, (abs(value), value, layout))

    def look_at(candidates: Iterable[Others]) -> None:
        fresh = set(candidates) - proposed
        proposed.update(fresh)
        for layout in with_any_eights(fresh):
            leads[layout] = _leads(position_of(layout, variant, pack), ranks)
            for child, _, _ in leads[layout]:
                if child is not None:
                    parents.setdefault(child, []).append(layout)
            judge(layout)

    look_at(filter(_near_the_end, combinations_with_replacement(OF_A_RANK, len(ranks))))
    while waiting:
        _, value, layout = heappop(waiting)
        if not table[number := layout.number]:
            table[number] = value
            if layout.others not in passed:
                passed.add(layout.others)
                look_at(_earlier(layout.others))
            for parent in parents.get(number, ()):
                judge(parent)
    return table


def faults(variant: Variant, pack: Cards, table: Sequence[int], some: Iterable[Layout]) -> list[Layout]:
    """The layouts whose entry is not what the best of their leads comes to."""
    ranks = other_ranks(pack)
    return [
        layout
        for layout in some
        if table[layout.number]
        != _value(_leads(position_of(layout, variant, pack), ranks), table.__getitem__)
    ]


def _leads(position: Position, ranks: tuple[str, ...]) -> list[Lead]:
    found: list[Lead] = []
    for card in {card.rank: card for card in position.hand}.values():
        after, way = to_next_lead(position, card)
        if after.outcome:
            found.append((None, 1 if position.to_act in after.out else -1, way))
        else:
            found.append((layout_of(after, ranks).number, 1 if after.to_act == position.to_act else -1, way))
    return found


def _value(leads: list[Lead], entry: Callable[[int], int]) -> int:
    values = [side * way if to is None else further(side * entry(to), way) for to, side, way in leads]
    wins = [value for value in values if value > 0]
    return min(wins) if wins else 0 if 0 in values else min(values)


def _near_the_end(others: Others) -> bool:
    """Between two leads, nobody plays more than one card that is not an eight."""
    return min(Layout((0, 0), others).sizes) <= 1


def _earlier(others: Others) -> Iterator[Others]:
    """How these ranks may have lain one lead ago, whoever led. The eights may have been anywhere."""
    for now in (others, tuple(sorted((theirs, mine) for mine, theirs in others))):
        yield now
        pile_is_new = all(mine + theirs == 4 for mine, theirs in now)
        if pile_is_new:  # an eight was led, and picked up
            yield from _before_a_pickup(now, ())
        for place, (mine, theirs) in enumerate(now):
            rest = now[:place] + now[place + 1 :]
            if mine + theirs <= 2:  # this rank was led, and matched
                yield tuple(sorted((*rest, (mine + 1, theirs + 1))))
            if pile_is_new and theirs:  # or picked up
                yield from _before_a_pickup(rest, ((mine + 1, 0),))


def _before_a_pickup(now: Others, led: Others) -> set[Others]:
    ways = (
        combinations_with_replacement([(mine, held) for held in range(theirs + 1)], now.count((mine, theirs)))
        for mine, theirs in set(now)
    )
    return {tuple(sorted(sum(parts, led))) for parts in product(*ways)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    checking = parser.parse_args().check
    for variant, pack in product(SOLVED, PACKS):
        file = table_file(variant, pack)
        assert file
        table = read_table(file) if checking else derive(variant, pack)
        if not checking:
            (FOLDER / file).write_bytes(zlib.compress(array("b", table).tobytes(), 9))
        elif wrong := faults(variant, pack, table, layouts(pack)):
            sys.exit(f"{file} has {len(wrong):,} wrong entries, such as {wrong[0]}.")
        won, lost = sum(value > 0 for value in table), sum(value < 0 for value in table)
        longest = max(map(abs, table))
        print(f"{file}: {won:,} won, {lost:,} lost, the longest in {longest} moves", flush=True)


if __name__ == "__main__":
    main()
