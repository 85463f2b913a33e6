from ...engine.rules import Rule, Variant
from ..language import Text, Texts, _, pgettext
from ..rules.topics import Point, RuleText, Topic
from .hund_family import HundFamilyWords, bare_hund, clockwise, first_lead, hund_starts, matching, picking_up


class HundWords(HundFamilyWords):
    house_rules = Texts(
        {
            **HundFamilyWords.house_rules.texts,
            ("match_earns_lead", True): Text("a match earns a lead", "house rule"),
            ("match_earns_lead", False): Text("one card a turn (seldom ends)", "house rule"),
        }
    )
    other_ways = Texts(
        {
            "match_earns_lead": Text(
                "if everyone agrees, a match ends your turn, with no lead. Such a hand seldom ends.",
                "after “House rule:”",
            )
        }
    )

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        return {
            Rule.OPEN_WITH_HUND: hund_starts(faces),
            Rule.OPENING_LEAD: first_lead(),
            Rule.MATCH: matching(variant),
            Rule.LEAD_AFTER_MATCH: RuleText(
                pgettext("title of a rule", "Then lead"),
                "",
                pgettext("after “Ruling:”", "after a match, you lead: you put any one card on top."),
            )
            if variant.rules["match_earns_lead"]
            else RuleText(
                pgettext("title of a rule", "One card a turn"),
                _("A match is your whole turn. No lead follows it."),
            ),
            Point.CLOCKWISE: clockwise(),
            Rule.PICK_UP: picking_up(variant),
            Rule.LEAD_ON_BARE_HUND: bare_hund(),
            Rule.FIRST_OUT: RuleText(
                pgettext("title of a rule", "First out wins"),
                _("The first player with no cards wins at once."),
                pgettext("after “Ruling:”", "you may go out on a match, and the winner deals the next hand."),
            ),
        }
