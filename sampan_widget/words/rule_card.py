"""Each game's rules in a few lines. The rule card, the first hint and a quiz's result all quote these."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from ..engine.cards import HUND, RANKS
from ..engine.rules import Goock, Hund, HundFamily, Rule, Sampan, Variant
from .cards import card_text, describe_pack, singular
from .grammar import listed

RULING = "Ruling"
HOUSE_RULE = "House rule"
RULING_NOTE = "A ruling is our answer to a case that the traditional rules leave open."


class Point(Enum):
    """What a learner must know about whose turn it is, beside the duties and endings in `Rule`."""

    CLOCKWISE = auto()
    GOING_OUT = auto()
    HUND_ALONE = auto()
    OWN_PAIR = auto()


Topic = Rule | Point


class Line(NamedTuple):
    title: str
    text: str
    ruling: str = ""

    @property
    def gist(self) -> str:
        """Without a ruling that only adds a detail."""
        return self.text or str(self)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.text, self.ruling and f"{RULING}: {self.ruling}")))


def aim(variant: Variant) -> str:
    if isinstance(variant, Sampan | Hund):
        return "Be the first to play all your cards."
    return "Get rid of your cards. Do not be the last one holding any."


def setting_up(variant: Variant, pack: str = "french") -> list[Line]:
    counts, cards = variant.player_counts, variant.full_pack
    ranks = [rank for rank in RANKS[::-1] if any(card.rank == rank for card in cards)]
    if pack == "german":
        ranks = [rank if rank.isdigit() else singular(rank, pack) for rank in ranks]
    if isinstance(variant, HundFamily):
        made_of = f"{' '.join(ranks[::-1])} in every suit. The Hund is {card_text(HUND, pack)}."
        dealt = "Deal them all. Some players may get one more than others."
    else:
        made_of = f"two each of {describe_pack(cards)}. Two cards that are just the same are twins."
        dealt = f"Cards each: {_cards_each(variant)}. The rest is the stock; turn up its top card."
    janken = ", or play Janken (rock, paper, scissors)" if isinstance(variant, Sampan) else ""
    return [
        Line("What you need", f"{counts[0]} to {counts[-1]} players and {len(cards)} cards: {made_of}"),
        Line(
            "Who deals",
            f"Draw for the highest card ({' '.join(ranks)}){janken}. The winner deals.",
            "the others sit from the dealer’s left, second place first. Suits never break a tie:"
            " those who tied draw again.",
        ),
        Line(
            "The deal",
            "The dealer shuffles and the player on the right cuts. Cards go out face down, one at a time,"
            f" clockwise, starting on the dealer’s left. {dealt}",
        ),
    ]


def _cards_each(variant: Variant) -> str:
    groups = groupby(variant.player_counts, lambda players: variant.cards_each(players, variant.full_pack))
    first, *rest = (
        f"{cards} for {listed([str(count) for count in counts], 'or')}" for cards, counts in groups
    )
    return ", ".join([f"{first} players", *rest])


def rules_of_play(variant: Variant, pack: str = "french") -> dict[Topic, Line]:
    """In the order in which a hand meets them, under the house rules in force."""
    if isinstance(variant, Sampan):
        return _sampan(variant)
    start = Line(
        "The Hund starts",
        f"Whoever holds the Hund, {card_text(HUND, pack)}, plays it first."
        " It never leaves the bottom of the pile.",
    )
    return {Rule.OPEN_WITH_HUND: start} | (_hund(variant) if isinstance(variant, Hund) else _by_rank(variant))


def _sampan(variant: Variant) -> dict[Topic, Line]:
    dry: dict[Topic, Line] = {
        Rule.LEAD_WITHOUT_STOCK: Line(
            "No twin and no stock",
            "",
            "when nobody has the twin and the stock is empty, whoever played last leads. If nobody has"
            " played yet, the player on the dealer’s left does.",
        )
    }
    if variant.rules["empty_stock"] == "fewest":
        text = "With no twin and an empty stock, the hand ends. The fewest cards win, and a tie is shared."
        again = "after a shared win, the same dealer deals again."
        dry = {Rule.FEWEST_CARDS: Line("No twin and no stock", text, again)}
    return {
        Rule.PLAY_TWIN: Line(
            "Play the twin",
            "There are no turns: whoever holds the twin of the top card must play it.",
        ),
        Rule.LEAD_AFTER_MATCH: Line(
            "Then lead",
            "After playing a twin, you lead: you put any one of your cards on top.",
            "you must lead; you may not skip it.",
        ),
        Point.OWN_PAIR: Line(
            "Your own pair", "If you lead a card and hold its twin too, you play that twin and lead again."
        ),
        Rule.FLIP: Line(
            "No twin", "When nobody holds the twin, the dealer turns the next stock card onto the pile."
        ),
        **dry,
        Rule.FIRST_OUT: Line(
            "First out wins", "The first player with no cards wins at once, and deals the next hand."
        ),
    }


_FIRST_LEAD = Line(
    "The first lead", "Straight after the Hund, the same player leads: puts any one card on top of it."
)
_CLOCKWISE = Line(
    "Round the table", "A lead ends your turn. Play goes clockwise, to the player on your left."
)
_BARE_HUND = Line(
    "The bare Hund",
    "When the Hund lies alone, there is nothing to match. Lead any one card. That is your turn.",
)
_THEN_LEAD = "After a match, you lead: you put any one of your cards on top."


def _by_rank(variant: Variant) -> dict[Topic, Line]:
    turn: dict[Topic, Line] = {
        Rule.MATCH: Line(
            "Match the rank",
            "If you hold a card of the same rank as the top card, you must play one. Suits do not matter.",
        ),
        Rule.LEAD_AFTER_MATCH: Line("Then lead", _THEN_LEAD),
        Point.CLOCKWISE: _CLOCKWISE,
        Rule.PICK_UP: Line(
            "No match",
            "If a card lies on the Hund and you cannot match the top one, pick up the whole pile except the"
            " Hund. You keep those cards. That is your turn.",
        ),
    }
    end: dict[Topic, Line] = {
        Point.GOING_OUT: Line(
            "Going out",
            "A player with no cards is out, and is skipped while the others play on.",
            "you may go out on a match; the next player must match that card or pick up.",
        ),
        Rule.LAST_WITH_CARDS: Line(
            "Last one loses",
            "The hand ends when only one player has cards. That player loses.",
            "the loser deals the next hand.",
        ),
    }
    if not isinstance(variant, Goock):
        return {Rule.OPENING_LEAD: _FIRST_LEAD, **turn, Rule.LEAD_ON_BARE_HUND: _BARE_HUND, **end}
    eight = "Whenever the Hund lies alone, only an eight may go on it. If you have any, you must play one."
    return {
        Point.HUND_ALONE: Line("No first lead", "Playing the Hund is your whole turn. No lead follows."),
        Rule.EIGHT_ON_HUND: Line("An eight on the Hund", eight, "that eight is a match, so a lead follows.")
        if variant.rules["eight_earns_lead"]
        else Line("An eight on the Hund", f"{eight} That is your turn."),
        Rule.NO_EIGHT: Line("No eight", "If the Hund lies alone and you have no eight, you pass."),
        **turn,
        **end,
        Rule.BLOCKED: Line(
            "Blocked",
            "",
            "if the Hund lies alone and nobody holds an eight, the hand ends with no winner and no loser."
            " The same dealer deals again. A real deal never blocks.",
        ),
    }


def _hund(variant: Variant) -> dict[Topic, Line]:
    return {
        Rule.OPENING_LEAD: _FIRST_LEAD,
        Rule.MATCH: Line(
            "Match the suit",
            "If you hold a card of the same suit as the top card, you must play one. Ranks do not matter.",
        ),
        Rule.LEAD_AFTER_MATCH: Line("Then lead", "", "after a match, you lead: you put any one card on top.")
        if variant.rules["match_earns_lead"]
        else Line("One card a turn", "A match is your whole turn. No lead follows it."),
        Point.CLOCKWISE: _CLOCKWISE,
        Rule.PICK_UP: Line(
            "No match",
            "If you cannot match, pick up the top card, and only that one. You keep it. That is your turn.",
        ),
        Rule.LEAD_ON_BARE_HUND: _BARE_HUND,
        Rule.FIRST_OUT: Line(
            "First out wins",
            "The first player with no cards wins at once.",
            "you may go out on a match, and the winner deals the next hand.",
        ),
    }


def small_print(variant: Variant) -> list[Line]:
    circling = Line(
        "Again and again", "", "the same cards may be played and picked up again and again. Play goes on."
    )
    return [circling] if isinstance(variant, HundFamily) else []


_OTHER_WAYS = {
    "empty_stock": "with no twin and no stock the hand ends, and the fewest cards win. A tie is shared,"
    " and the same dealer deals again.",
    "eight_earns_lead": "no lead follows an eight on the Hund.",
    "match_earns_lead": "a match ends your turn, with no lead. Such a hand seldom ends.",
}


def other_ways(variant: Variant) -> list[str]:
    """The house rules that are on offer and not in force."""
    unused = (rule for rule in variant.house_rules if rule not in variant.changed_rules)
    return [f"if everyone agrees, {_OTHER_WAYS[rule]}" for rule in unused if rule in _OTHER_WAYS]
