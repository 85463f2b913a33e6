"""What is said alike of Voller Hund, Gööck and Hund."""

from collections.abc import Sequence
from typing import cast

from ...engine.cards import HUND, PASS, Cards
from ...engine.rules import LEADS, HundFamily, Variant
from ...engine.view import View
from ..cards import card_text, wanted
from ..grammar import Person, in_a_row, sentences
from ..language import Text, Texts, _, pgettext
from ..rules.speaker import by_person
from ..rules.topics import RuleText
from .game_words import GameWords


def first_lead() -> RuleText:
    return RuleText(
        pgettext("title of a rule", "The first lead"),
        _("Straight after the Hund, the same player leads: puts any one card on top of it."),
    )


def clockwise() -> RuleText:
    return RuleText(
        pgettext("title of a rule", "Round the table"),
        _("A lead ends your turn. Play goes clockwise, to the player on your left."),
    )


def bare_hund() -> RuleText:
    return RuleText(
        pgettext("title of a rule", "The bare Hund"),
        _("When the Hund lies alone, there is nothing to match. Lead any one card. That is your turn."),
    )


def matching(variant: Variant) -> RuleText:
    return {
        "rank": RuleText(
            pgettext("title of a rule", "Match the rank"),
            _("If you hold a card of the same rank as the top card, you must play one. Suits do not matter."),
        ),
        "suit": RuleText(
            pgettext("title of a rule", "Match the suit"),
            _("If you hold a card of the same suit as the top card, you must play one. Ranks do not matter."),
        ),
        "either": RuleText(
            pgettext("title of a rule", "Match the rank or the suit"),
            _("If you hold a card of the same rank or the same suit as the top card, you must play one."),
        ),
    }[variant.rules["match"]]


def picking_up(variant: Variant) -> RuleText:
    count = variant.rules["pick_up"]
    if count == 1:
        text = _("If you cannot match, pick up the top card, and only that one. You keep it.")
    elif count == "all":
        text = _(
            "If a card lies on the Hund and you cannot match the top one, pick up the whole pile except the"
            " Hund. You keep those cards."
        )
    else:
        text = _(
            "If a card lies on the Hund and you cannot match the top one, pick up the top {count} cards,"
            " or as many as lie on the Hund if that is fewer. You keep them.",
            count=count,
        )
    return RuleText(pgettext("title of a rule", "No match"), sentences(text, _("That is your turn.")))


def hund_starts(faces: str) -> RuleText:
    return RuleText(
        pgettext("title of a rule", "The Hund starts"),
        _(
            "Whoever holds the Hund, {card}, plays it first. It never leaves the bottom of the pile.",
            card=card_text(HUND, faces),
        ),
    )


class HundFamilyWords(GameWords):
    house_rules = Texts(
        {
            ("match", "rank"): Text("match the rank", "house rule"),
            ("match", "suit"): Text("match the suit", "house rule"),
            ("match", "either"): Text("match the rank or the suit", "house rule"),
            ("pick_up", 1): Text("pick up 1 card", "house rule"),
            ("pick_up", 2): Text("pick up 2 cards", "house rule"),
            ("pick_up", 3): Text("pick up 3 cards", "house rule"),
            ("pick_up", "all"): Text("pick up the pile", "house rule"),
        }
    )

    @property
    def turn_task(self) -> str:
        return _("Play your whole turn.")

    @property
    def win_idea(self) -> str:
        return _(
            "Your lead decides what the next player must do: match it and lead, or pick up and lose the turn."
        )

    def small_print(self) -> list[RuleText]:
        return [
            RuleText(
                pgettext("title of a rule", "Again and again"),
                "",
                pgettext(
                    "after “Ruling:”",
                    "the same cards may be played and picked up again and again. Play goes on.",
                ),
            ),
        ]

    def pack_and_deal(self, variant: Variant, ranks: Sequence[str], faces: str) -> tuple[str, str]:
        needed = _(
            "{fewest} to {most} players and {count} cards: {ranks} in every suit. The Hund is {card}.",
            fewest=variant.player_counts[0],
            most=variant.player_counts[-1],
            count=len(variant.full_pack),
            ranks=in_a_row(ranks),
            card=card_text(HUND, faces),
        )
        return needed, _("Deal them all. Some players may get one more than others.")

    def pack_built(self, pack: Cards) -> str:
        return _("That makes a pack of {count} cards. One of them is the Hund, the dog.", count=len(pack))

    def open_prompt(self, view: View, who: Person, faces: str) -> str:
        if not view.pile:
            return by_person(
                who, Text("You must open with the Hund."), Text("{name} must open with the Hund.")
            )
        if len(view.pile) > 1:
            return by_person(
                who,
                # Translators: {match} is "a nine", "a club" or "a nine or a club".
                Text("You must play {match} or pick up."),
                Text("{name} must play {match} or pick up."),
                match=wanted(view.variant, view.pile[-1], faces)[0],
            )
        if PASS in view.variant.actions():
            duty = Text("You must play an eight or pass."), Text("{name} must play an eight or pass.")
        else:
            duty = Text("You must lead a card."), Text("{name} must lead a card.")
        return sentences(_("The Hund is bare."), by_person(who, *duty))

    def where_to_look(self, view: View, faces: str) -> str:
        top = view.pile[-1]
        if len(view.pile) > 1:
            return sentences(
                _("The top card is {card}.", card=card_text(top, faces)),
                _("Look for {matches} in your hand.", matches=wanted(view.variant, top, faces)[1]),
            )
        if view.rule in LEADS:
            return _("Look at the pile: the Hund lies alone. Is any of your cards ruled out?")
        return _("Look at the pile: the Hund lies alone. Now look for eights in your hand.")

    def mishaps(self, variant: Variant) -> list[RuleText]:
        if variant.last_one_loses:
            ruling = pgettext(
                "after “Ruling:”",
                "you may all agree to stop a hand that drags on."
                " Whoever holds the most cards loses; a tie gives no result.",
            )
        else:
            ruling = pgettext(
                "after “Ruling:”",
                "you may all agree to stop a hand that drags on."
                " Whoever holds the fewest cards wins; a tie gives no result.",
            )
        # Translators: to call a hand is to stop it by agreement.
        return [RuleText(pgettext("title of a rule", "Calling a hand"), "", ruling)]

    def who_starts(self, faces: str) -> str:
        return _("Look for {card} in every hand.", card=card_text(HUND, faces))

    def why_a_lead(self, variant: Variant, who: Person) -> str:
        if any(map(cast(HundFamily, variant).earns_lead, LEADS)):  # a changed game: perhaps not by a match
            return by_person(who, Text("You have earned a lead."), Text("{name} has earned a lead."))
        return super().why_a_lead(variant, who)
