"""What is said alike of Voller Hund, Gööck and Hund."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from ...engine.cards import HUND, PASS, Cards
from ...engine.rules import LEADS, HundFamily, Variant
from ...engine.view import View
from ..cards import card_text, wanted
from ..grammar import Person
from ..language import Text
from ..rules.topics import RuleText
from .game_words import GameWords

FIRST_LEAD = RuleText(
    "The first lead", "Straight after the Hund, the same player leads: puts any one card on top of it."
)
CLOCKWISE = RuleText(
    "Round the table", "A lead ends your turn. Play goes clockwise, to the player on your left."
)
BARE_HUND = RuleText(
    "The bare Hund",
    "When the Hund lies alone, there is nothing to match. Lead any one card. That is your turn.",
)
THEN_LEAD = Text("After a match, you lead: you put any one of your cards on top.")


_MATCHING = {
    "rank": RuleText(
        "Match the rank",
        "If you hold a card of the same rank as the top card, you must play one. Suits do not matter.",
    ),
    "suit": RuleText(
        "Match the suit",
        "If you hold a card of the same suit as the top card, you must play one. Ranks do not matter.",
    ),
    "either": RuleText(
        "Match the rank or the suit",
        "If you hold a card of the same rank or the same suit as the top card, you must play one.",
    ),
}


def matching(variant: Variant) -> RuleText:
    return _MATCHING[variant.rules["match"]]


def picking_up(variant: Variant) -> RuleText:
    count, stuck = variant.rules["pick_up"], "If a card lies on the Hund and you cannot match the top one"
    if count == 1:
        text = "If you cannot match, pick up the top card, and only that one. You keep it."
    elif count == "all":
        text = f"{stuck}, pick up the whole pile except the Hund. You keep those cards."
    else:
        text = f"{stuck}, pick up the top {count} cards, or as many as lie on the Hund if that is fewer."
        text += " You keep them."
    return RuleText("No match", f"{text} That is your turn.")


def hund_starts(faces: str) -> RuleText:
    return RuleText(
        "The Hund starts",
        f"Whoever holds the Hund, {card_text(HUND, faces)}, plays it first."
        " It never leaves the bottom of the pile.",
    )


class HundFamilyWords(GameWords):
    turn_task = "Play your whole turn."
    win_idea = (
        "Your lead decides what the next player must do: match it and lead, or pick up and lose the turn."
    )
    house_rules: ClassVar[Mapping[tuple[str, object], str]] = {
        ("match", "rank"): "match the rank",
        ("match", "suit"): "match the suit",
        ("match", "either"): "match the rank or the suit",
        ("pick_up", 1): "pick up 1 card",
        ("pick_up", 2): "pick up 2 cards",
        ("pick_up", 3): "pick up 3 cards",
        ("pick_up", "all"): "pick up the pile",
    }
    small_print = (
        RuleText(
            "Again and again", "", "the same cards may be played and picked up again and again. Play goes on."
        ),
    )

    def pack_and_deal(self, variant: Variant, ranks: Sequence[str], faces: str) -> tuple[str, str]:
        return (
            f"{' '.join(ranks)} in every suit. The Hund is {card_text(HUND, faces)}.",
            "Deal them all. Some players may get one more than others.",
        )

    def pack_built(self, pack: Cards) -> str:
        return f"That makes a pack of {len(pack)} cards. One of them is the Hund, the dog."

    def open_prompt(self, view: View, who: Person, faces: str) -> str:
        if not view.pile:
            return f"{who} must open with the Hund."
        if len(view.pile) > 1:
            return f"{who} must play {wanted(view.variant, view.pile[-1], faces)[0]} or pick up."
        if PASS in view.variant.actions():
            return f"The Hund is bare. {who} must play an eight or pass."
        return f"The Hund is bare. {who} must lead a card."

    def where_to_look(self, view: View, faces: str) -> str:
        top = view.pile[-1]
        if len(view.pile) > 1:
            matches = wanted(view.variant, top, faces)[1]
            return f"The top card is {card_text(top, faces)}. Look for {matches} in your hand."
        if view.rule in LEADS:
            return "Look at the pile: the Hund lies alone. Is any of your cards ruled out?"
        return "Look at the pile: the Hund lies alone. Now look for eights in your hand."

    def mishaps(self, variant: Variant) -> list[RuleText]:
        decides = "the most cards loses" if variant.last_one_loses else "the fewest cards wins"
        ruling = (
            f"you may all agree to stop a hand that drags on. Whoever holds {decides}; a tie gives no result."
        )
        return [RuleText("Calling a hand", "", ruling)]

    def who_starts(self, faces: str) -> str:
        return f"Look for {card_text(HUND, faces)} in every hand."

    def why_a_lead(self, variant: Variant, who: Person) -> str:
        if any(map(cast(HundFamily, variant).earns_lead, LEADS)):  # a changed game: perhaps not by a match
            return f"{who.does('has')} earned a lead."
        return super().why_a_lead(variant, who)
