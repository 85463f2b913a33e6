"""The choices that the Game menu, the editor, the recorder and the set maker have in common."""

from ..engine.rules import GAMES, Variant
from ..scene.types import Control
from ..words.buttons import LABELS
from ..words.table.felt import RULE_LABELS, house_rule
from .controls import entry, select
from .intents import Handler


def game_choices(
    variant: Variant, count: int, game: Handler[[str]], players: Handler[[str]], rule: Handler[...]
) -> list[Control]:
    counts = sorted({*variant.player_counts, count})
    return [
        game_choice(variant, game),
        select(LABELS["players"], entry(players), count, ((each, str(each)) for each in counts)),
        *house_rule_choices(variant, rule),
    ]


def game_choice(variant: Variant, game: Handler[[str]]) -> Control:
    games = {id: each.name for id, each in GAMES.items()} | {variant.id: variant.name}
    return select(LABELS["game"], entry(game), variant.id, games.items())


def house_rule_choices(variant: Variant, rule: Handler[...]) -> list[Control]:
    return [
        select(
            RULE_LABELS.get(name, LABELS["house_rule"]),
            entry(rule, rule=name),
            variant.rules[name],
            ((value, house_rule(variant, name, value)) for value in values),
        )
        for name, values in variant.house_rules.items()
        if len(values) > 1
    ]


def pack_choice(practice: bool, pack: Handler[[str]]) -> Control:
    packs = [(size, LABELS[size]) for size in ("full", "practice")]
    return select(LABELS["pack"], entry(pack), "practice" if practice else "full", packs)
