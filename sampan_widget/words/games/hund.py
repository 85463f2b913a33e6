from ...engine.rules import Rule, Variant
from ..rules.topics import Point, RuleText, Topic
from .hund_family import BARE_HUND, CLOCKWISE, FIRST_LEAD, HundFamilyWords, hund_starts, matching, picking_up


class HundWords(HundFamilyWords):
    house_rules = {
        **HundFamilyWords.house_rules,
        ("match_earns_lead", True): "a match earns a lead",
        ("match_earns_lead", False): "one card a turn (seldom ends)",
    }
    other_ways = {"match_earns_lead": "a match ends your turn, with no lead. Such a hand seldom ends."}

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        return {
            Rule.OPEN_WITH_HUND: hund_starts(faces),
            Rule.OPENING_LEAD: FIRST_LEAD,
            Rule.MATCH: matching(variant),
            Rule.LEAD_AFTER_MATCH: RuleText(
                "Then lead", "", "after a match, you lead: you put any one card on top."
            )
            if variant.rules["match_earns_lead"]
            else RuleText("One card a turn", "A match is your whole turn. No lead follows it."),
            Point.CLOCKWISE: CLOCKWISE,
            Rule.PICK_UP: picking_up(variant),
            Rule.LEAD_ON_BARE_HUND: BARE_HUND,
            Rule.FIRST_OUT: RuleText(
                "First out wins",
                "The first player with no cards wins at once.",
                "you may go out on a match, and the winner deals the next hand.",
            ),
        }
