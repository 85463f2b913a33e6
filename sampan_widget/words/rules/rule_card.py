"""Each game's rules in a few lines. The rule card, the first hint and a quiz's result all quote these."""

from ...engine.cards import RANKS
from ...engine.rules import Variant
from ..cards import singular
from ..games import WORDS, words_of
from ..grammar import in_a_row, sentences
from ..language import _, pgettext
from .topics import RuleText, Topic


def setting_up(variant: Variant, faces: str = "french") -> list[RuleText]:
    cards = variant.full_pack
    ranks = [rank for rank in RANKS[::-1] if any(card.rank == rank for card in cards)]
    if faces == "german":
        ranks = [rank if rank.isdigit() else singular(rank, faces) for rank in ranks]
    needed, dealt = words_of(variant).pack_and_deal(variant, ranks[::-1], faces)
    order = in_a_row(ranks)
    if variant.seats_by_janken:
        draw = _("Draw for the highest card ({ranks}), or play Janken (rock, paper, scissors).", ranks=order)
    else:
        draw = _("Draw for the highest card ({ranks}).", ranks=order)
    dealing = _(
        "The dealer shuffles and the player on the right cuts. Cards go out face down, one at a time,"
        " clockwise, starting on the dealer’s left."
    )
    return [
        RuleText(_("What you need"), needed),
        RuleText(
            _("Who deals"),
            sentences(draw, _("The winner deals.")),
            pgettext(
                "after “Ruling:”",
                "the others sit from the dealer’s left, second place first. Suits never break a tie:"
                " those who tied draw again.",
            ),
        ),
        RuleText(_("The deal"), sentences(dealing, dealt)),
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
    return words_of(variant).small_print()


def other_ways(variant: Variant) -> list[str]:
    """The house rules that are on offer and not in force."""
    ways = words_of(variant).other_ways
    unused = (rule for rule in variant.house_rules if rule not in variant.changed_rules)
    return [ways[rule] for rule in unused if rule in ways]


def when_something_goes_wrong(variant: Variant) -> list[RuleText]:
    slip = pgettext(
        "after “Ruling:”",
        "a move against the rules is taken back if it is noticed before the next player acts."
        " After that it stands. There is no penalty.",
    )
    return [
        RuleText(_("A slip"), "", slip),
        *words_of(variant).mishaps(variant),
        RuleText(_("A misdeal"), "", pgettext("after “Ruling:”", "the same dealer deals again.")),
        RuleText(
            _("The pile"),
            "",
            pgettext("after “Ruling:”", "anyone may look through it, without changing its order."),
        ),
    ]
