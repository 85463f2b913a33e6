"""The start of a hand, told step by step."""

from ...engine.dealing import Deal
from ...engine.seating import Round
from ..cards import describe_pack, singular
from ..games import words_of
from ..grammar import listed, sentences
from ..language import Text, Texts, _, ngettext

LABELS = Texts(
    {
        "title": Text("the start of a hand"),
        "skip": Text("Skip to the first move"),
        "kept": Text("The pack"),
        "left_out": Text("Left out"),
        "top_half": Text("Top part"),
        "bottom_half": Text("Bottom part"),
        "stock": Text("Stock"),
    }
)

_AHEAD = {
    "rock": (
        Text("Rock beats scissors, so {name} is ahead."),
        Text("Rock beats scissors, so {names} are ahead."),
    ),
    "paper": (
        Text("Paper beats rock, so {name} is ahead."),
        Text("Paper beats rock, so {names} are ahead."),
    ),
    "scissors": (
        Text("Scissors beat paper, so {name} is ahead."),
        Text("Scissors beat paper, so {names} are ahead."),
    ),
}


def ordinary_pack(copies: int) -> str:
    if copies == 1:
        return _("Start with an ordinary pack of 52 cards. Press Step to go on.")
    return _("Start with two ordinary packs of 52 cards, like this one. Press Step to go on.")


def sorting(deal: Deal, copies: int) -> str:
    # Translators: {cards} is such as "7 8 9 10 in every suit".
    keep = _("Keep {cards}.", cards=describe_pack(deal.pack))
    return sentences(keep, "" if copies == 1 else _("Do the same with the second pack."))


def pack_built(deal: Deal) -> str:
    return words_of(deal.variant).pack_built(deal.pack)


def german_pack(deal: Deal) -> str:
    return _(
        "The German pack has acorns, bells, leaves and hearts. These {total} cards are used.",
        total=len(deal.pack),
    )


def how_seats_are_settled(janken: bool, faces: str) -> str:
    if janken:
        return _(
            "Janken settles seats and dealer. Rock beats scissors, scissors beat paper, paper beats rock."
        )
    return _(
        "A draw for the high card settles the seats and the dealer. The highest card is the {rank}.",
        rank=singular("A", faces),
    )


def round_result(result: Round, janken: bool, repeats: int) -> str:
    """`repeats` is how many more ties follow this one and are not shown."""
    if len(result.places) == 1 and janken:
        if len(set(result.shown.values())) == 1:
            tie = _("Everyone threw the same, so it is a tie. Throw again.")
        else:
            tie = _("Rock, paper and scissors all came up, so it is a tie. Throw again.")
        more = ngettext("({count:,} more tie went by.)", "({count:,} more ties went by.)", repeats)
        return sentences(tie, more if repeats else "")
    best, ties = result.places[0], [listed(place) for place in result.places if len(place) > 1]
    if janken:
        throw_again = (_("{names} throw again.", names=tie) for tie in ties)
        return sentences(_ahead(result.shown[best[0]], best), *throw_again)
    return sentences(
        "" if len(best) > 1 else _("{name} has the highest card.", name=best[0]),
        *(_("{names} are tied, and draw again.", names=tie) for tie in ties),
        _("(Ruling: suits never break a tie.)") if ties else "",
    )


def _ahead(throw: str, winners: tuple[str, ...]) -> str:
    one, several = _AHEAD[throw]
    return one(name=winners[0]) if len(winners) == 1 else several(names=listed(winners))


def seated(deal: Deal) -> str:
    dealer, others = deal.players[deal.dealer], deal.players[: deal.dealer]
    return _(
        "{name} wins, and deals. From the dealer’s left, second place first: {names}.",
        name=dealer,
        names=listed(others),
    )


def shuffle(deal: Deal) -> str:
    return _("The dealer, {name}, shuffles.", name=deal.players[deal.dealer])


def cut(deal: Deal) -> str:
    return _(
        "{name}, on the dealer’s right, cuts: the top part goes under the rest.",
        name=deal.players[deal.dealer - 1],
    )


def first_card(deal: Deal) -> str:
    left = deal.players[(deal.dealer + 1) % len(deal.players)]
    return _("The first card goes face down to {name}, on the dealer’s left.", name=left)


def first_round() -> str:
    return _("The deal goes clockwise, one card at a time.")


def all_dealt(counts: tuple[int, ...], stock: int) -> str:
    if stock:
        return sentences(
            ngettext("Everyone has {count:,} card.", "Everyone has {count:,} cards.", counts[0]),
            _("The other {stock} are the stock. Its top card starts the pile.", stock=stock),
        )
    uneven = len(set(counts)) > 1
    return sentences(
        _("All the cards are dealt."), _("Some players have one more than others.") if uneven else ""
    )


THROWS = Texts({"rock": Text("rock"), "paper": Text("paper"), "scissors": Text("scissors")})
