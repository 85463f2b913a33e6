"""A game's rules, to lie over the felt."""

from ..engine.rules import Variant
from ..words.grammar import capital
from ..words.rules import rule_card
from ..words.rules.topics import RuleText
from ..words.teaching import handout as words
from ..words.teaching.exercises import own_rules
from .types import Control, RuleCard


def rule_card_of(variant: Variant, faces: str, close: Control) -> RuleCard:
    """Play comes first: that is what someone in the middle of a hand wants."""
    lines = [own_rules(variant)]
    if rule_card.has_rule_card(variant):
        lines = [
            RuleText(words.AIM(), rule_card.aim(variant)),
            *rule_card.rules_of_play(variant, faces).values(),
            *rule_card.small_print(variant),
            RuleText(words.SETTING_UP(), ""),
            *rule_card.setting_up(variant, faces),
            RuleText(words.MISHAPS(), ""),
            *rule_card.when_something_goes_wrong(variant),
        ]
    return {
        "title": words.card_heading(variant.name),
        "lines": [{"title": title, "text": text, "ruling": capital(ruling)} for title, text, ruling in lines],
        "close": close,
    }
