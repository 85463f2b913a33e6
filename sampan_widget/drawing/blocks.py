"""Drawings that know their size, and ways to set them side by side so that none overlaps another."""

from collections.abc import Callable, Iterable
from math import fsum
from typing import NamedTuple


class Block(NamedTuple):
    """A drawing of a known size. `at(x, y)` gives its markup with the top left corner there."""

    width: float
    height: float
    at: Callable[[float, float], str]


NOTHING = Block(0, 0, lambda x, y: "")


def arranged(width: float, height: float, *parts: tuple[Block, float, float]) -> Block:
    """One block made of several, each at its own distance across and down."""
    return Block(width, height, lambda x, y: "".join(part.at(x + dx, y + dy) for part, dx, dy in parts))


def column(blocks: Iterable[Block], gap: float = 0) -> Block:
    """One under another, centred."""
    shown = [block for block in blocks if block is not NOTHING]
    width = max((block.width for block in shown), default=0)
    parts, y = [], 0.0
    for block in shown:
        parts.append((block, (width - block.width) / 2, y))
        y += block.height + gap
    return arranged(width, y - gap, *parts) if shown else NOTHING


def row(blocks: Iterable[Block], gap: float = 0, *, hang: bool = False) -> Block:
    """Left to right, with their middles level, or their tops if they `hang`."""
    shown = [block for block in blocks if block is not NOTHING]
    height = max((block.height for block in shown), default=0)
    parts, x = [], 0.0
    for block in shown:
        parts.append((block, x, 0 if hang else (height - block.height) / 2))
        x += block.width + gap
    return arranged(x - gap, height, *parts) if shown else NOTHING


def flow(blocks: Iterable[Block], width: float, across: float, down: float) -> Block:
    """Left to right, starting another row whenever one is full."""
    rows: list[list[Block]] = [[]]
    for block in blocks:
        if fsum(other.width + across for other in rows[-1]) + block.width > width:
            rows.append([])
        rows[-1].append(block)
    return column((row(members, across, hang=True) for members in rows), down)


def widened(block: Block, width: float) -> Block:
    """Centred in at least this width."""
    width = max(width, block.width)
    return arranged(width, block.height, (block, (width - block.width) / 2, 0))


def padded(block: Block, across: float, down: float) -> Block:
    if block is NOTHING:
        return block
    return arranged(block.width + 2 * across, block.height + 2 * down, (block, across, down))


def backed(block: Block, radius: float, paint: str) -> Block:
    """On a rounded rectangle of its own size, with `paint` as that rectangle's attributes."""
    if block is NOTHING:
        return block
    shape = f'width="{block.width:.0f}" height="{block.height:.0f}" rx="{radius:.0f}" {paint}'
    return block._replace(at=lambda x, y: f'<rect x="{x:.0f}" y="{y:.0f}" {shape}/>{block.at(x, y)}')


def faded(block: Block) -> Block:
    if block is NOTHING:
        return block
    return block._replace(at=lambda x, y: f'<g opacity=".6">{block.at(x, y)}</g>')
