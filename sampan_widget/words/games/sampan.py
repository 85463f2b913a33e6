from collections.abc import Sequence
from itertools import groupby

from ...engine.cards import Cards
from ...engine.position import Position
from ...engine.rules import Rule, Variant
from ...engine.view import View
from ..cards import card_text, describe_pack, match_for
from ..grammar import Person, listed
from ..rules.topics import Point, RuleText, Topic
from .game_words import GameWords


class SampanWords(GameWords):
    turn_task = "Play until your move ends."
    win_idea = "Whoever holds the twin of your lead plays next. Find a lead that lets you play again."
    house_rules = {
        ("empty_stock", "lead"): "no stock: the last to play leads",
        ("empty_stock", "fewest"): "no stock: the fewest cards win",
    }
    other_ways = {
        "empty_stock": "with no twin and no stock the hand ends, and the fewest cards win. A tie is shared,"
        " and the same dealer deals again."
    }

    def pack_and_deal(self, variant: Variant, ranks: Sequence[str], faces: str) -> tuple[str, str]:
        return (
            f"two each of {describe_pack(variant.full_pack)}. Two cards that are just the same are twins.",
            f"Cards each: {_cards_each(variant)}. The rest is the stock; turn up its top card.",
        )

    def pack_built(self, pack: Cards) -> str:
        return f"That makes a pack of {len(pack)} cards: {len(set(pack))} pairs of twins."

    def rules_of_play(self, variant: Variant, faces: str) -> dict[Topic, RuleText]:
        dry: dict[Topic, RuleText] = {
            Rule.LEAD_WITHOUT_STOCK: RuleText(
                "No twin and no stock",
                "",
                "when nobody has the twin and the stock is empty, whoever played last leads. If nobody has"
                " played yet, the player on the dealer’s left does.",
            )
        }
        if variant.rules["empty_stock"] == "fewest":
            text = (
                "With no twin and an empty stock, the hand ends. The fewest cards win, and a tie is shared."
            )
            again = "after a shared win, the same dealer deals again."
            dry = {Rule.FEWEST_CARDS: RuleText("No twin and no stock", text, again)}
        return {
            Rule.PLAY_TWIN: RuleText(
                "Play the twin",
                "There are no turns: whoever holds the twin of the top card must play it.",
            ),
            Rule.LEAD_AFTER_MATCH: RuleText(
                "Then lead",
                "After playing a twin, you lead: you put any one of your cards on top.",
                "you must lead; you may not skip it.",
            ),
            Point.OWN_PAIR: RuleText(
                "Your own pair",
                "If you lead a card and hold its twin too, you play that twin and lead again.",
            ),
            Rule.FLIP: RuleText(
                "No twin", "When nobody holds the twin, the dealer turns the next stock card onto the pile."
            ),
            **dry,
            Rule.FIRST_OUT: RuleText(
                "First out wins", "The first player with no cards wins at once, and deals the next hand."
            ),
        }

    def open_prompt(self, view: View, who: Person, faces: str) -> str:
        if not view.pile:
            return f"{who} must turn up the first card."
        twin = match_for(view.variant, view.pile[-1], faces)
        # The seat that acts when nobody has the twin may also be the one that has it.
        if view.stock_size and view.to_act == view.dealer:
            return f"{who} must play {twin}, or turn up a card if nobody has it."
        leader = view.left_of(view.dealer) if view.last is None else view.last
        if not view.stock_size and view.to_act == leader and view.variant.rules["empty_stock"] == "lead":
            return f"{who} must play {twin}, or lead if nobody has it."
        return f"{who.does('holds')} {twin} and must play it."

    def where_to_look(self, view: View, faces: str) -> str:
        top = card_text(view.pile[-1], faces)
        if view.seat == view.to_act and view.pile[-1] in view.hand:
            return f"The top card is {top}. Look for its twin among your cards."
        return f"The top card is {top}. Look for its twin in every hand, and then look at the stock."

    def mishaps(self, variant: Variant) -> list[RuleText]:
        ruling = (
            "a card that was turned up too soon goes back on the stock, if nobody has played since."
            " After that, the twin stays in its holder’s hand until they lead it."
        )
        return [RuleText("A missed twin", "", ruling)]

    def who_starts(self, faces: str) -> str:
        return "Look for the dealer’s D."

    def unseen_story(self, position: Position, you: int | None) -> str:
        if position.stock or position.variant.rules["empty_stock"] == "fewest":
            return ""
        if position.last is None:
            return "Nobody has played a card yet."
        return f"{Person(position.players[position.last], position.last == you)} played last."


def _cards_each(variant: Variant) -> str:
    groups = groupby(variant.player_counts, lambda players: variant.cards_each(players, variant.full_pack))
    first, *rest = (
        f"{cards} for {listed([str(count) for count in counts], 'or')}" for cards, counts in groups
    )
    return ", ".join([f"{first} players", *rest])
