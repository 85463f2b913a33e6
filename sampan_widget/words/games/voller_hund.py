from ...engine.rules import Rule, Variant
from ..language import _, pgettext
from ..rules.topics import Point, RuleText, Topic
from .hund_family import HundFamilyWords, bare_hund, clockwise, first_lead, hund_starts, matching, picking_up


def end() -> dict[Topic, RuleText]:
    return {
        Point.GOING_OUT: RuleText(
            pgettext("title of a rule", "Going out"),
            _("A player with no cards is out, and is skipped while the others play on."),
            pgettext(
                "after “Ruling:”",
                "you may go out on a match; the next player must match that card or pick up.",
            ),
        ),
        Rule.LAST_WITH_CARDS: RuleText(
            pgettext("title of a rule", "Last one loses"),
            _("The hand ends when only one player has cards. That player loses."),
            pgettext("after “Ruling:”", "the loser deals the next hand."),
        ),
    }


def turn(variant: Variant) -> dict[Topic, RuleText]:
    return {
        Rule.MATCH: matching(variant),
        Rule.LEAD_AFTER_MATCH: RuleText(
            pgettext("title of a rule", "Then lead"),
            _("After a match, you lead: you put any one of your cards on top."),
        ),
        Point.CLOCKWISE: clockwise(),
        Rule.PICK_UP: picking_up(variant),
    }


class VollerHundWords(HundFamilyWords):
    @property
    def aim(self) -> str:
        return _("Get rid of your cards. Do not be the last one holding any.")

    @property
    def win_task(self) -> str:
        return _("Find the way to get out.")

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        return {
            Rule.OPEN_WITH_HUND: hund_starts(faces),
            Rule.OPENING_LEAD: first_lead(),
            **turn(variant),
            Rule.LEAD_ON_BARE_HUND: bare_hund(),
            **end(),
        }
