"""The choices of game, player count and house rules, which the table and the editor both offer."""

from collections.abc import Callable

from ..engine.rules import GAMES, Variant
from ..scene.types import Control, Intent
from ..words.buttons import LABELS
from ..words.table.felt import RULE_LABELS, house_rule
from .controls import select


def game_choices(
    variant: Variant, count: int, *, game: Intent, players: Intent, rule: Callable[[str], Intent]
) -> list[Control]:
    counts = sorted({*variant.player_counts, count})
    return [
        game_choice(variant, game),
        select(LABELS["players"], players, count, ((each, str(each)) for each in counts)),
        *house_rule_choices(variant, rule),
    ]


def game_choice(variant: Variant, game: Intent) -> Control:
    games = {id: each.name for id, each in GAMES.items()} | {variant.id: variant.name}
    return select(LABELS["game"], game, variant.id, games.items())


def house_rule_choices(variant: Variant, rule: Callable[[str], Intent]) -> list[Control]:
    return [
        select(
            RULE_LABELS.get(name, LABELS["house_rule"]),
            rule(name),
            variant.rules[name],
            ((value, house_rule(variant, name, value)) for value in values),
        )
        for name, values in variant.house_rules.items()
        if len(values) > 1
    ]
