"""Each game's rules in a few lines. The rule card, the first hint and a quiz's result all quote these."""

from ...engine.cards import RANKS
from ...engine.rules import Variant
from ..cards import singular
from ..games import WORDS, words_of
from .topics import RuleText, Topic


def setting_up(variant: Variant, faces: str = "french") -> list[RuleText]:
    counts, cards = variant.player_counts, variant.full_pack
    ranks = [rank for rank in RANKS[::-1] if any(card.rank == rank for card in cards)]
    if faces == "german":
        ranks = [rank if rank.isdigit() else singular(rank, faces) for rank in ranks]
    made_of, dealt = words_of(variant).pack_and_deal(variant, ranks[::-1], faces)
    janken = ", or play Janken (rock, paper, scissors)" if variant.seats_by_janken else ""
    return [
        RuleText("What you need", f"{counts[0]} to {counts[-1]} players and {len(cards)} cards: {made_of}"),
        RuleText(
            "Who deals",
            f"Draw for the highest card ({' '.join(ranks)}){janken}. The winner deals.",
            "the others sit from the dealer’s left, second place first. Suits never break a tie:"
            " those who tied draw again.",
        ),
        RuleText(
            "The deal",
            "The dealer shuffles and the player on the right cuts. Cards go out face down, one at a time,"
            f" clockwise, starting on the dealer’s left. {dealt}",
        ),
    ]


def aim(variant: Variant) -> str:
    return words_of(variant).aim


def has_rule_card(variant: Variant) -> bool:
    """The card of the game that it varies would be wrong about a game with changed rules."""
    return WORDS.exact(variant) is not None


def rules_of_play(variant: Variant, faces: str = "french") -> dict[Topic, RuleText]:
    """In the order in which a hand meets them, under the house rules in force."""
    return words_of(variant).rules_of_play(variant, faces)


def small_print(variant: Variant) -> list[RuleText]:
    return list(words_of(variant).small_print)


def other_ways(variant: Variant) -> list[str]:
    """The house rules that are on offer and not in force."""
    ways = words_of(variant).other_ways
    unused = (rule for rule in variant.house_rules if rule not in variant.changed_rules)
    return [f"if everyone agrees, {ways[rule]}" for rule in unused if rule in ways]


def when_something_goes_wrong(variant: Variant) -> list[RuleText]:
    slip = "a move against the rules is taken back if it is noticed before the next player acts."
    return [
        RuleText("A slip", "", f"{slip} After that it stands. There is no penalty."),
        *words_of(variant).mishaps(variant),
        RuleText("A misdeal", "", "the same dealer deals again."),
        RuleText("The pile", "", "anyone may look through it, without changing its order."),
    ]
