from collections.abc import Sequence
from itertools import groupby

from ...engine.cards import Cards
from ...engine.position import Position
from ...engine.rules import Rule, Variant
from ...engine.view import View
from ..cards import card_text, describe_pack, match_for
from ..grammar import Person, listed, sentences, with_commas
from ..language import Text, Texts, _, pgettext
from ..rules.speaker import by_person
from ..rules.topics import Point, RuleText, Topic
from .game_words import GameWords


class SampanWords(GameWords):
    house_rules = Texts(
        {
            ("empty_stock", "lead"): Text("no stock: the last to play leads", "house rule"),
            ("empty_stock", "fewest"): Text("no stock: the fewest cards win", "house rule"),
        }
    )
    other_ways = Texts(
        {
            "empty_stock": Text(
                "if everyone agrees, with no twin and no stock the hand ends, and the fewest cards win."
                " A tie is shared, and the same dealer deals again.",
                "after “House rule:”",
            )
        }
    )

    @property
    def turn_task(self) -> str:
        return _("Play until your move ends.")

    @property
    def win_idea(self) -> str:
        return _("Whoever holds the twin of your lead plays next. Find a lead that lets you play again.")

    def pack_and_deal(self, variant: Variant, ranks: Sequence[str], faces: str) -> tuple[str, str]:
        # Translators: {cards} is like "7 8 9 in every suit".
        needed = _(
            "{fewest} to {most} players and {count} cards: two each of {cards}."
            " Two cards that are just the same are twins.",
            fewest=variant.player_counts[0],
            most=variant.player_counts[-1],
            count=len(variant.full_pack),
            cards=describe_pack(variant.full_pack),
        )
        # Translators: {shares} is like "7 for 2 or 3 players, 5 for 4".
        dealt = _(
            "Cards each: {shares}. The rest is the stock; turn up its top card.", shares=_cards_each(variant)
        )
        return needed, dealt

    def pack_built(self, pack: Cards) -> str:
        return _(
            "That makes a pack of {count} cards: {pairs} pairs of twins.",
            count=len(pack),
            pairs=len(set(pack)),
        )

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        dry: dict[Topic, RuleText] = {
            Rule.LEAD_WITHOUT_STOCK: RuleText(
                pgettext("title of a rule", "No twin and no stock"),
                "",
                pgettext(
                    "after “Ruling:”",
                    "when nobody has the twin and the stock is empty, whoever played last leads."
                    " If nobody has played yet, the player on the dealer’s left does.",
                ),
            )
        }
        if variant.rules["empty_stock"] == "fewest":
            text = _(
                "With no twin and an empty stock, the hand ends. The fewest cards win, and a tie is shared."
            )
            again = pgettext("after “Ruling:”", "after a shared win, the same dealer deals again.")
            dry = {
                Rule.FEWEST_CARDS: RuleText(pgettext("title of a rule", "No twin and no stock"), text, again)
            }
        return {
            Rule.PLAY_TWIN: RuleText(
                pgettext("title of a rule", "Play the twin"),
                _("There are no turns: whoever holds the twin of the top card must play it."),
            ),
            Rule.LEAD_AFTER_MATCH: RuleText(
                pgettext("title of a rule", "Then lead"),
                _("After playing a twin, you lead: you put any one of your cards on top."),
                pgettext("after “Ruling:”", "you must lead; you may not skip it."),
            ),
            Point.OWN_PAIR: RuleText(
                pgettext("title of a rule", "Your own pair"),
                _("If you lead a card and hold its twin too, you play that twin and lead again."),
            ),
            Rule.FLIP: RuleText(
                pgettext("title of a rule", "No twin"),
                _("When nobody holds the twin, the dealer turns the next stock card onto the pile."),
            ),
            **dry,
            Rule.FIRST_OUT: RuleText(
                pgettext("title of a rule", "First out wins"),
                _("The first player with no cards wins at once, and deals the next hand."),
            ),
        }

    def open_prompt(self, view: View, who: Person, faces: str) -> str:
        if not view.pile:
            return by_person(
                who, Text("You must turn up the first card."), Text("{name} must turn up the first card.")
            )
        twin = match_for(view.variant, view.pile[-1], faces)
        # The seat that acts when nobody has the twin may also be the one that has it.
        if view.stock_size and view.to_act == view.dealer:
            return by_person(
                who,
                # Translators: {twin} is "the twin of 9♦" or "a match for 9♦".
                Text("You must play {twin}, or turn up a card if nobody has it."),
                Text("{name} must play {twin}, or turn up a card if nobody has it."),
                twin=twin,
            )
        leader = view.left_of(view.dealer) if view.last is None else view.last
        if not view.stock_size and view.to_act == leader and view.variant.rules["empty_stock"] == "lead":
            return by_person(
                who,
                Text("You must play {twin}, or lead if nobody has it."),
                Text("{name} must play {twin}, or lead if nobody has it."),
                twin=twin,
            )
        return by_person(
            who,
            Text("You hold {twin} and must play it."),
            Text("{name} holds {twin} and must play it."),
            twin=twin,
        )

    def where_to_look(self, view: View, faces: str) -> str:
        top = _("The top card is {card}.", card=card_text(view.pile[-1], faces))
        if view.seat == view.to_act and view.pile[-1] in view.hand:
            return sentences(top, _("Look for its twin among your cards."))
        return sentences(top, _("Look for its twin in every hand, and then look at the stock."))

    def mishaps(self, variant: Variant) -> list[RuleText]:
        ruling = pgettext(
            "after “Ruling:”",
            "a card that was turned up too soon goes back on the stock, if nobody has played since."
            " After that, the twin stays in its holder’s hand until they lead it.",
        )
        return [RuleText(pgettext("title of a rule", "A missed twin"), "", ruling)]

    def who_starts(self, faces: str) -> str:
        # Translators: D is the mark on the dealer’s name plate.
        return _("Look for the dealer’s D.")

    def unseen_story(self, position: Position, you: int | None) -> str:
        if position.stock or position.variant.rules["empty_stock"] == "fewest":
            return ""
        if position.last is None:
            return _("Nobody has played a card yet.")
        who = Person(position.players[position.last], position.last == you)
        return by_person(who, Text("You played last."), Text("{name} played last."))


def _cards_each(variant: Variant) -> str:
    groups = groupby(variant.player_counts, lambda players: variant.cards_each(players, variant.full_pack))
    first = Text("{cards} for {players} players", "cards each")
    later = Text("{cards} for {players}", "cards each")
    return with_commas(
        [
            (later if place else first)(cards=cards, players=listed([str(count) for count in counts], "or"))
            for place, (cards, counts) in enumerate(groups)
        ]
    )
