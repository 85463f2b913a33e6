"""The choices of game, player count and house rules, which the table and the editor both offer."""

from ..engine.rules import GAMES, Variant
from ..words.play import LABELS
from ..words.table import house_rule
from .controls import select
from .types import Control


def game_choices(variant: Variant, players: int) -> list[Control]:
    games = {id: game.name for id, game in GAMES.items()} | {variant.id: variant.name}
    counts = sorted({*variant.player_counts, players})
    return [
        select(LABELS["game"], "game", variant.id, games.items()),
        select(LABELS["players"], "players", players, ((count, str(count)) for count in counts)),
        *(
            select(
                LABELS["house_rule"],
                "house_rule",
                variant.rules[rule],
                ((value, house_rule(rule, value)) for value in values),
                rule=rule,
            )
            for rule, values in variant.house_rules.items()
        ),
    ]
