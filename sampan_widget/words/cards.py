"""The names of cards, ranks and suits, in the French packs and the German one."""

from functools import reduce
from typing import NamedTuple

from ..engine.cards import CARDS, SUITS, Card, Cards
from ..engine.rules import Variant
from .grammar import in_a_row, listed
from .language import Text, Texts, _, pgettext

_SYMBOLS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}


class _Kind(NamedTuple):
    singular: Text
    one: Text
    plural: Text


_FRENCH = {
    "2": _Kind(Text("two", "one card"), Text("a two", "one card"), Text("twos", "several cards")),
    "3": _Kind(Text("three", "one card"), Text("a three", "one card"), Text("threes", "several cards")),
    "4": _Kind(Text("four", "one card"), Text("a four", "one card"), Text("fours", "several cards")),
    "5": _Kind(Text("five", "one card"), Text("a five", "one card"), Text("fives", "several cards")),
    "6": _Kind(Text("six", "one card"), Text("a six", "one card"), Text("sixes", "several cards")),
    "7": _Kind(Text("seven", "one card"), Text("a seven", "one card"), Text("sevens", "several cards")),
    "8": _Kind(Text("eight", "one card"), Text("an eight", "one card"), Text("eights", "several cards")),
    "9": _Kind(Text("nine", "one card"), Text("a nine", "one card"), Text("nines", "several cards")),
    "10": _Kind(Text("ten", "one card"), Text("a ten", "one card"), Text("tens", "several cards")),
    "J": _Kind(Text("jack", "one card"), Text("a jack", "one card"), Text("jacks", "several cards")),
    "Q": _Kind(Text("queen", "one card"), Text("a queen", "one card"), Text("queens", "several cards")),
    "K": _Kind(Text("king", "one card"), Text("a king", "one card"), Text("kings", "several cards")),
    "A": _Kind(Text("ace", "one card"), Text("an ace", "one card"), Text("aces", "several cards")),
    "C": _Kind(Text("club", "one card"), Text("a club", "one card"), Text("clubs", "several cards")),
    "D": _Kind(Text("diamond", "one card"), Text("a diamond", "one card"), Text("diamonds", "several cards")),
    "S": _Kind(Text("spade", "one card"), Text("a spade", "one card"), Text("spades", "several cards")),
    "H": _Kind(Text("heart", "one card"), Text("a heart", "one card"), Text("hearts", "several cards")),
}
_GERMAN = _FRENCH | {
    "J": _Kind(Text("Unter", "one card"), Text("an Unter", "one card"), Text("Unters", "several cards")),
    "Q": _Kind(Text("Ober", "one card"), Text("an Ober", "one card"), Text("Obers", "several cards")),
    "K": _Kind(Text("König", "one card"), Text("a König", "one card"), Text("Königs", "several cards")),
    "A": _Kind(Text("Daus", "one card"), Text("a Daus", "one card"), Text("Dauses", "several cards")),
    "C": _Kind(Text("acorn", "one card"), Text("an acorn", "one card"), Text("acorns", "several cards")),
    "D": _Kind(Text("bell", "one card"), Text("a bell", "one card"), Text("bells", "several cards")),
    "S": _Kind(Text("leaf", "one card"), Text("a leaf", "one card"), Text("leaves", "several cards")),
}
_ACTIONS = Texts(
    {"pickup": Text("pick up", "move"), "flip": Text("turn up a card", "move"), "pass": Text("pass", "move")}
)


def _kind(rank_or_suit: str, faces: str) -> _Kind:
    return (_GERMAN if faces == "german" else _FRENCH)[rank_or_suit]


def singular(rank_or_suit: str, faces: str = "french") -> str:
    """ "nine" or "club"."""
    return _kind(rank_or_suit, faces).singular()


def plural(rank_or_suit: str, faces: str = "french") -> str:
    return _kind(rank_or_suit, faces).plural()


def one(rank_or_suit: str, faces: str = "french") -> str:
    """ "a nine" or "an acorn"."""
    return _kind(rank_or_suit, faces).one()


def card_name(card: str, faces: str = "french") -> str:
    """As it is spoken: "ten of hearts"."""
    return pgettext(
        "card",
        "{rank} of {suits}",
        rank=singular(CARDS[card].rank, faces),
        suits=plural(CARDS[card].suit, faces),
    )


def card_text(card: str, faces: str = "french") -> str:
    """As it stands in a sentence: "10♥", or "the Ober of acorns"."""
    rank, suit = CARDS[card].rank, CARDS[card].suit
    if faces != "german":
        return rank + _SYMBOLS[suit]
    return pgettext("card", "the {rank} of {suits}", rank=singular(rank, faces), suits=plural(suit, faces))


def move_text(move: str, faces: str = "french") -> str:
    """A move on its own, as in a list."""
    if move in CARDS:
        return card_name(move, faces) if faces == "german" else card_text(move, faces)
    return _ACTIONS[move]


def cards_text(cards: tuple[str, ...], faces: str = "french", joiner: str = "and") -> str:
    return listed([card_text(card, faces) for card in cards], joiner)


def wanted(variant: Variant, top: Card, faces: str = "french") -> tuple[str, str]:
    """What matches the top card, as one and as several: "a club" and "clubs"."""
    kind = variant.asks_for(top)
    if by_rank_or_suit(variant):
        kinds = top.rank, top.suit
        return listed([one(each, faces) for each in kinds], "or"), listed(
            [plural(each, faces) for each in kinds], "or"
        )
    if isinstance(kind, Card):
        return pgettext("one card", "a matching card"), pgettext("several cards", "matching cards")
    return one(kind, faces), plural(kind, faces)


def by_rank_or_suit(variant: Variant) -> bool:
    return variant.rules.get("match") == "either"


def by_twins(variant: Variant, top: Card) -> bool:
    """Whether only its twin matches the top card. In a game that someone has changed, others may."""
    return variant.answers(top) == {top}


def describe_pack(cards: Cards) -> str:
    """ "7 8 9 10 in every suit", or the ranks suit by suit."""
    suits_with: dict[str, list[str]] = {}
    for suit in SUITS:
        if ranks := " ".join(dict.fromkeys(card.rank for card in cards if card.suit == suit)):
            suits_with.setdefault(ranks, []).append(plural(suit))
    parts = [
        _("{ranks} in every suit", ranks=in_a_row(ranks.split()))
        if len(suits) == len(SUITS)
        else _("{ranks} in {suits}", ranks=in_a_row(ranks.split()), suits=listed(suits))
        for ranks, suits in suits_with.items()
    ]
    return reduce(lambda first, last: pgettext("list", "{first}, and {last}", first=first, last=last), parts)


def match_for(variant: Variant, top: Card, faces: str) -> str:
    """ "the twin of 9♦"."""
    card = card_text(top, faces)
    return (
        _("the twin of {card}", card=card) if by_twins(variant, top) else _("a match for {card}", card=card)
    )
