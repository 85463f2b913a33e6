"""The names of cards, ranks and suits, in the French packs and the German one."""

from ..engine.cards import CARDS, RANKS, SUITS, Card, Cards
from ..engine.rules import Variant
from .grammar import listed

_SYMBOLS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}
_NUMBERS = "two three four five six seven eight nine ten"
_FRENCH_RANKS = dict(zip(RANKS, f"{_NUMBERS} jack queen king ace".split(), strict=True))
_GERMAN_RANKS = dict(zip(RANKS, f"{_NUMBERS} Unter Ober König Daus".split(), strict=True))
_FRENCH = _FRENCH_RANKS | {"C": "club", "D": "diamond", "S": "spade", "H": "heart"}
_GERMAN = _GERMAN_RANKS | {"C": "acorn", "D": "bell", "S": "leaf", "H": "heart"}
_PLURALS = {"six": "sixes", "leaf": "leaves", "Daus": "Dauses"}


def singular(rank_or_suit: str, faces: str = "french") -> str:
    """ "nine" or "club"."""
    return (_GERMAN if faces == "german" else _FRENCH)[rank_or_suit]


def plural(rank_or_suit: str, faces: str = "french") -> str:
    name = singular(rank_or_suit, faces)
    return _PLURALS.get(name, name + "s")


def one(rank_or_suit: str, faces: str = "french") -> str:
    """ "a nine" or "an acorn"."""
    name = singular(rank_or_suit, faces)
    return f"{'an' if name[0] in 'aeOU' else 'a'} {name}"


def card_name(card: str, faces: str = "french") -> str:
    """As it is spoken: "ten of hearts"."""
    return f"{singular(CARDS[card].rank, faces)} of {plural(CARDS[card].suit, faces)}"


def card_text(card: str, faces: str = "french") -> str:
    """As it stands in a sentence: "10♥", or "the Ober of acorns"."""
    return (
        f"the {card_name(card, faces)}"
        if faces == "german"
        else CARDS[card].rank + _SYMBOLS[CARDS[card].suit]
    )


def move_text(move: str, faces: str = "french") -> str:
    """A move on its own, as in a list."""
    if move in CARDS:
        return card_name(move, faces) if faces == "german" else card_text(move, faces)
    return {"pickup": "pick up", "flip": "turn up a card", "pass": "pass"}[move]


def cards_text(cards: tuple[str, ...], faces: str = "french", joiner: str = "and") -> str:
    return listed([card_text(card, faces) for card in cards], joiner)


def wanted(variant: Variant, top: Card, faces: str = "french") -> tuple[str, str]:
    """What matches the top card, as one and as several: "a club" and "clubs"."""
    kind = variant.asks_for(top)
    if by_rank_or_suit(variant):
        return f"{one(top.rank, faces)} or {one(top.suit, faces)}", (
            f"{plural(top.rank, faces)} or {plural(top.suit, faces)}"
        )
    if isinstance(kind, Card):
        return "a matching card", "matching cards"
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
    return ", and ".join(
        f"{ranks} in {'every suit' if len(suits) == len(SUITS) else listed(suits)}"
        for ranks, suits in suits_with.items()
    )


def match_for(variant: Variant, top: Card, faces: str) -> str:
    """ "the twin of 9♦"."""
    return f"{'the twin of' if by_twins(variant, top) else 'a match for'} {card_text(top, faces)}"
