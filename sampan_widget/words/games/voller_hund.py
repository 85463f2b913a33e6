from ...engine.rules import Rule, Variant
from ..rules.topics import Point, RuleText, Topic
from .hund_family import (
    BARE_HUND,
    CLOCKWISE,
    FIRST_LEAD,
    THEN_LEAD,
    HundFamilyWords,
    hund_starts,
    matching,
    picking_up,
)

END: dict[Topic, RuleText] = {
    Point.GOING_OUT: RuleText(
        "Going out",
        "A player with no cards is out, and is skipped while the others play on.",
        "you may go out on a match; the next player must match that card or pick up.",
    ),
    Rule.LAST_WITH_CARDS: RuleText(
        "Last one loses",
        "The hand ends when only one player has cards. That player loses.",
        "the loser deals the next hand.",
    ),
}


def turn(variant: Variant) -> dict[Topic, RuleText]:
    return {
        Rule.MATCH: matching(variant),
        Rule.LEAD_AFTER_MATCH: RuleText("Then lead", THEN_LEAD()),
        Point.CLOCKWISE: CLOCKWISE,
        Rule.PICK_UP: picking_up(variant),
    }


class VollerHundWords(HundFamilyWords):
    aim = "Get rid of your cards. Do not be the last one holding any."
    goal = "get out"

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        return {
            Rule.OPEN_WITH_HUND: hund_starts(faces),
            Rule.OPENING_LEAD: FIRST_LEAD,
            **turn(variant),
            Rule.LEAD_ON_BARE_HUND: BARE_HUND,
            **END,
        }
