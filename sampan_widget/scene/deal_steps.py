"""The start of a hand as a row of scenes: the pack, the draw for seats, the shuffle, the cut and the deal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from ..engine.cards import CARDS
from ..engine.dealing import Deal
from ..engine.seating import Seating
from ..words.grammar import dotted
from ..words.table import start_of_hand as words
from ..words.table.felt import subtitle
from ..words.table.start_of_hand import LABELS
from .packs import laid_out, tray
from .types import Scene, Seat, Tray


def deal_scenes(seating: Seating, faces: str, you: str | None, *, with_seed: bool = True) -> list[Scene]:
    """No card of the deal shows in any of them."""
    deal = seating.deal
    blank = laid_out(deal.variant, [], faces)
    blank["subtitle"] = dotted(LABELS["title"], subtitle(deal, with_seed=with_seed))
    scenes: list[Scene] = []
    for status, seats, trays in (*_building(deal, faces), *_drawing(seating, faces), *_dealing(deal)):
        for seat in seats:
            seat["you"] = seat["name"] == you
        bottom = next((place for place, seat in enumerate(seats) if seat["you"]), 0)
        scenes.append({**blank, "status": status, "seats": seats, "trays": trays, "bottom": bottom})
    return scenes


Step = tuple[str, list[Seat], list[Tray]]


def _tray(label: str, cards: Iterable[str]) -> Tray:
    return tray(LABELS[label], cards)


def _seat(name: str, count: int = 0, *, dealer: bool = False, turn: bool = False, note: str = "") -> Seat:
    return {
        "name": name,
        "count": count,
        "cards": None,
        "dealer": dealer,
        "turn": turn,
        "you": False,
        "note": note,
    }


def _building(deal: Deal, faces: str) -> Iterator[Step]:
    if faces == "german":
        yield words.german_pack(deal), [], [_tray("kept", deal.pack)]
        return
    kept = dict.fromkeys(deal.pack)
    copies = len(deal.pack) // len(kept)
    yield words.ordinary_pack(copies), [], [_tray("kept", CARDS), _tray("left_out", ())]
    left_out = _tray("left_out", (card for card in CARDS if card not in kept))
    yield words.sorting(deal, copies), [], [_tray("kept", kept), left_out]
    yield words.pack_built(deal), [], [_tray("kept", deal.pack)]


def _drawing(seating: Seating, faces: str) -> Iterator[Step]:
    def showing(shown: Mapping[str, str], ahead: Sequence[str] = ()) -> list[Seat]:
        seats = [_seat(name, turn=name in ahead) for name in seating.arrivals]
        for seat in seats:
            if seating.janken:
                seat["throws"] = shown.get(seat["name"], "")
                seat["note"] = words.THROWS.get(seat["throws"], "")
            elif seat["name"] in shown:
                seat.update({"count": 1, "cards": [{"card": shown[seat["name"]]}]})
        return seats

    if not seating.rounds:
        return
    yield words.how_seats_are_settled(seating.janken, faces), showing({}), []
    # At a big table Janken ties again and again, so a run of ties is one step.
    for _, same in groupby(seating.rounds, key=lambda each: each.places if seating.janken else id(each)):
        first, *repeats = same
        status = words.round_result(first, seating.janken, len(repeats))
        yield status, showing(first.shown, first.places[0] if len(first.places) > 1 else ()), []
    deal = seating.deal
    seats = [
        _seat(name, dealer=seat == deal.dealer, turn=seat == deal.dealer)
        for seat, name in enumerate(deal.players)
    ]
    yield words.seated(deal), seats, []


def _dealing(deal: Deal) -> Iterator[Step]:
    seats, size = len(deal.players), len(deal.pack)
    left = (deal.dealer + 1) % seats

    def holding(counts: Sequence[int], acting: int) -> list[Seat]:
        return [
            _seat(name, counts[seat], dealer=seat == deal.dealer, turn=seat == acting)
            for seat, name in enumerate(deal.players)
        ]

    def backs(label: str, count: int) -> list[Tray]:
        return [_tray(label, ["back"] * count)]

    empty = [0] * seats
    counts = deal.position().view(None).counts
    stock = size - sum(counts)
    yield words.shuffle(deal), holding(empty, deal.dealer), backs("kept", size)
    halves = backs("top_half", size // 3) + backs("bottom_half", size - size // 3)
    yield words.cut(deal), holding(empty, (deal.dealer - 1) % seats), halves
    first = [int(seat == left) for seat in range(seats)]
    yield words.first_card(deal), holding(first, deal.dealer), backs("kept", size - 1)
    yield words.first_round(), holding([1] * seats, deal.dealer), backs("kept", size - seats)
    yield (
        words.all_dealt(counts, stock),
        holding(counts, deal.dealer),
        backs("stock" if stock else "kept", stock),
    )
