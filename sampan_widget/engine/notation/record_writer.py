"""Writing a game record."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ..errors import NotationError, SetupError
from ..game import Game, Node
from ..lazy_imports import say
from ..rules.variant import Variant, usual
from ..unknown_cards.partial_setup import PartialSetup
from .text import DEEPEST_NESTING, LONGEST_RECORD, MOST_MOVES, REAL_VERSION, VERSION, quote, write_game
from .unknown_writer import after_move

_WIDTH = 80
_DEEPEST_INDENT = 6  # or the size would grow with the square of the nesting


def write_record(game: Game, *, within_limits: bool = False) -> str:
    """With `within_limits`, a record that could not be read again is refused."""
    lines, line, depth, deepest = [], "", 0, 0
    for word in _words(game):
        if word == ")":
            line, depth = line + word, depth - 1
            continue
        opens = word.startswith("(")
        depth += opens
        deepest = max(deepest, depth)
        if not line or opens or line.endswith((")", "}")) or len(line) + len(word) > _WIDTH:
            lines.append(line)
            line = "  " * min(depth, _DEEPEST_INDENT) + word
        else:
            line += "  " + word
    text = write_head(game, cards=True) + "\n".join([*lines, line]) + "\n" * bool(line)
    if within_limits:
        _check_settings(game.start.variant)
        for size, limit, problem in (
            (len(text), LONGEST_RECORD, "too_long"),
            (len(game.nodes) - 1, MOST_MOVES, "too_many_moves"),
            (deepest, DEEPEST_NESTING, "too_deep"),
        ):
            if size > limit:
                raise NotationError(say("cannot_save", cause=say(problem, limit=limit)))
    return text + "\n" * (not line)


def _check_settings(variant: Variant) -> None:
    """A record names a game and its house rules, so any other setting would be lost."""
    with suppress(SetupError):
        if usual(type(variant)).with_rules(variant.rules) == variant:
            return
    raise NotationError(say("own_settings", game=variant.name))


def write_head(game: Game, *, cards: bool) -> str:
    """Everything down to `moves:`. Without `cards` it gives nothing away but the seed."""
    if cards and game.real:
        return write_partial_setup(game.real.setup)
    start, deal = game.start, game.deal
    lines = [f"record: sampan_widget {VERSION}"]
    if cards:
        lines.append(str(start))
    else:
        lines += write_game(start.variant)
        lines += [
            "players: " + ", ".join(map(quote, start.players)),
            f"dealer: {quote(start.players[start.dealer])}",
        ]
    if deal:
        lines += [f"seed: {deal.seed}", *(["pack: practice"] if deal.practice else [])]
    return "\n".join([*lines, "moves:"])


def write_partial_setup(setup: PartialSetup) -> str:
    """The head of a record with unknown cards."""
    from .position import write_setup  # a table that reads no text starts sooner without it

    pack = ["pack: practice"] if setup.practice else []
    return "\n".join([f"record: sampan_widget {REAL_VERSION}", write_setup(setup), *pack, "moves:"])


def _words(game: Game) -> Iterator[str]:
    """Each move with its marks and comment; a variation follows the move that it replaces."""
    end = game.root
    while end.children:
        end = end.children[0]

    def written(node: Node) -> str:
        comment = re.sub(r"([\\{}])", r"\\\1", node.comment)
        parts = (
            node.move and f"{node.number}. {node.move}{after_move(node.standing, game.start.players)}",
            node.ask and "[ask]",
            node is game.here and node is not end and "[here]",
            comment and "{" + comment + "}",
        )
        return " ".join(part for part in parts if part)

    if start := written(game.root):
        yield start
    waiting: list[Node | str] = [game.root]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
        elif item.children:
            main, *others = item.children
            yield written(main)
            waiting.append(main)
            for other in reversed(others):
                waiting += [")", other, "(" + written(other)]
