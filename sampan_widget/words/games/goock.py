from ...engine.rules import Rule, Variant
from ..rules.topics import Point, RuleText, Topic
from .hund_family import hund_starts
from .voller_hund import END, VollerHundWords, turn


class GoockWords(VollerHundWords):
    house_rules = {
        **VollerHundWords.house_rules,
        ("eight_earns_lead", True): "the eight earns a lead",
        ("eight_earns_lead", False): "the eight earns no lead",
    }
    other_ways = {"eight_earns_lead": "no lead follows an eight on the Hund."}

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        eight = (
            "Whenever the Hund lies alone, only an eight may go on it. If you have any, you must play one."
        )
        return {
            Rule.OPEN_WITH_HUND: hund_starts(faces),
            Point.HUND_ALONE: RuleText(
                "No first lead", "Playing the Hund is your whole turn. No lead follows."
            ),
            Rule.EIGHT_ON_HUND: RuleText(
                "An eight on the Hund", eight, "that eight is a match, so a lead follows."
            )
            if variant.rules["eight_earns_lead"]
            else RuleText("An eight on the Hund", f"{eight} That is your turn."),
            Rule.NO_EIGHT: RuleText("No eight", "If the Hund lies alone and you have no eight, you pass."),
            **turn(variant),
            **END,
            Rule.BLOCKED: RuleText(
                "Blocked",
                "",
                "if the Hund lies alone and nobody holds an eight, the hand ends with no winner and no loser."
                " The same dealer deals again. A real deal never blocks.",
            ),
        }
