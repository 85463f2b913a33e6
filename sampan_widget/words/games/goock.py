from ...engine.rules import Rule, Variant
from ..grammar import sentences
from ..language import Text, Texts, _, pgettext
from ..rules.topics import Point, RuleText, Topic
from .hund_family import hund_starts
from .voller_hund import VollerHundWords, end, turn


class GoockWords(VollerHundWords):
    house_rules = Texts(
        {
            **VollerHundWords.house_rules.texts,
            ("eight_earns_lead", True): Text("the eight earns a lead", "house rule"),
            ("eight_earns_lead", False): Text("the eight earns no lead", "house rule"),
        }
    )
    other_ways = Texts(
        {
            "eight_earns_lead": Text(
                "if everyone agrees, no lead follows an eight on the Hund.", "after “House rule:”"
            )
        }
    )

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        eight = _(
            "Whenever the Hund lies alone, only an eight may go on it. If you have any, you must play one."
        )
        return {
            Rule.OPEN_WITH_HUND: hund_starts(faces),
            Point.HUND_ALONE: RuleText(
                pgettext("title of a rule", "No first lead"),
                _("Playing the Hund is your whole turn. No lead follows."),
            ),
            Rule.EIGHT_ON_HUND: RuleText(
                pgettext("title of a rule", "An eight on the Hund"),
                eight,
                pgettext("after “Ruling:”", "that eight is a match, so a lead follows."),
            )
            if variant.rules["eight_earns_lead"]
            else RuleText(
                pgettext("title of a rule", "An eight on the Hund"), sentences(eight, _("That is your turn."))
            ),
            Rule.NO_EIGHT: RuleText(
                pgettext("title of a rule", "No eight"),
                _("If the Hund lies alone and you have no eight, you pass."),
            ),
            **turn(variant),
            **end(),
            Rule.BLOCKED: RuleText(
                pgettext("title of a rule", "Blocked"),
                "",
                pgettext(
                    "after “Ruling:”",
                    "if the Hund lies alone and nobody holds an eight, the hand ends with no winner"
                    " and no loser. The same dealer deals again. A real deal never blocks.",
                ),
            ),
        }
