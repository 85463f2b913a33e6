"""The start of a hand, told step by step."""

from ...engine.dealing import Deal
from ...engine.seating import Round
from ..cards import describe_pack, singular
from ..games import words_of
from ..grammar import counted, listed
from ..language import Text, Texts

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


def ordinary_pack(copies: int) -> str:
    packs = "an ordinary pack of 52 cards" if copies == 1 else "two ordinary packs of 52 cards, like this one"
    return f"Start with {packs}. Press Step to go on."


def sorting(deal: Deal, copies: int) -> str:
    return f"Keep {describe_pack(deal.pack)}" + (
        "." if copies == 1 else ". Do the same with the second pack."
    )


def pack_built(deal: Deal) -> str:
    return words_of(deal.variant).pack_built(deal.pack)


def german_pack(deal: Deal) -> str:
    return f"The German pack has acorns, bells, leaves and hearts. These {len(deal.pack)} cards are used."


def how_seats_are_settled(janken: bool, faces: str) -> str:
    if janken:
        return "Janken settles seats and dealer. Rock beats scissors, scissors beat paper, paper beats rock."
    highest = singular("A", faces)
    return f"A draw for the high card settles the seats and the dealer. The highest card is the {highest}."


def round_result(result: Round, janken: bool, repeats: int) -> str:
    """`repeats` is how many more ties follow this one and are not shown."""
    if len(result.places) == 1 and janken:
        why = (
            "Everyone threw the same"
            if len(set(result.shown.values())) == 1
            else "Rock, paper and scissors all came up"
        )
        return f"{why}, so it is a tie. Throw again." + (
            f" ({counted(repeats, 'more tie')} went by.)" if repeats else ""
        )
    ties = [listed(place) for place in result.places if len(place) > 1]
    if janken:
        best, worst = (result.shown[place[0]] for place in result.places)
        winners = result.places[0]
        verb = "beat" if best == "scissors" else "beats"
        ahead = f"{listed(winners)} {'is' if len(winners) == 1 else 'are'} ahead"
        told = f"{best.capitalize()} {verb} {worst}, so {ahead}."
        return " ".join([told, *(f"{tie} throw again." for tie in ties)])
    told = "" if len(result.places[0]) > 1 else f"{result.places[0][0]} has the highest card."
    again = [f"{tie} are tied, and draw again." for tie in ties]
    return " ".join([told, *again, "(Ruling: suits never break a tie.)" if ties else ""]).strip()


def seated(deal: Deal) -> str:
    dealer, others = deal.players[deal.dealer], deal.players[: deal.dealer]
    return f"{dealer} wins, and deals. From the dealer’s left, second place first: {listed(others)}."


def shuffle(deal: Deal) -> str:
    return f"The dealer, {deal.players[deal.dealer]}, shuffles."


def cut(deal: Deal) -> str:
    return f"{deal.players[deal.dealer - 1]}, on the dealer’s right, cuts: the top part goes under the rest."


def first_card(deal: Deal) -> str:
    left = deal.players[(deal.dealer + 1) % len(deal.players)]
    return f"The first card goes face down to {left}, on the dealer’s left."


def first_round() -> str:
    return "The deal goes clockwise, one card at a time."


def all_dealt(counts: tuple[int, ...], stock: int) -> str:
    if stock:
        each = counted(counts[0], "card")
        return f"Everyone has {each}. The other {stock} are the stock. Its top card starts the pile."
    return "All the cards are dealt." + (
        " Some players have one more than others." if len(set(counts)) > 1 else ""
    )
