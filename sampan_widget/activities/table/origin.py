"""Where a game's cards came from, which decides how its start is kept."""

from dataclasses import replace
from typing import Literal, NamedTuple

from ...engine.errors import NotationError, SetupError
from ...engine.game import Game
from ...engine.match import Match
from ...engine.notation.text import LONGEST_RECORD
from ...engine.position import Position
from ...engine.rules import Outcome, Rule
from ...engine.setup import Setup
from ...engine.unknown_cards.known_facts import KnownFacts
from ...engine.unknown_cards.partial_setup import without
from ..keeping.cards import MOST_SEATS, keep_deal, keep_setup, read_deal, read_setup, view_digest
from ..keeping.reading import Data, Kept, cards_in, refuse, refusing, require
from .cell_inputs import CellInputs

Source = Literal["cell", "page", "editor"]

_MOST_HANDS = 10_000


class Origin(NamedTuple):
    """A position from a cell is kept by how it looks from the seat `viewer`; one from the page, whole."""

    source: Source
    viewer: int | None = None
    match: Match | None = None


def keep_start(game: Game, origin: Origin) -> Data:
    source, viewer, match = origin
    if match:
        results = list(map(keep_outcome, match.results))
        return {"deal": keep_deal(match.deal), "length": match.length, "results": results}
    if real := game.real:
        if source == "page":
            return {"record": real.source, "imagining": real.imagining}
        return {"look": view_digest(real.first, viewer), "seat": viewer, "imagining": real.imagining}
    if source == "cell":
        return {"look": view_digest(game.start, viewer), "seat": viewer}
    position = keep_setup(Setup.of(game.start))
    return {"position": position, "edited": source == "editor", "seen": _keep_seen(game.start)}


def _keep_seen(start: Position) -> Data | None:
    """A what if starts in the middle of a hand, with all that the players had seen by then."""
    view = start.view(None)
    if not any((*view.known, *view.unmatched)) and view.pack == start.variant.full_pack:
        return None
    known, unmatched = (list(map(" ".join, each)) for each in (view.known, view.unmatched))
    return {"known": known, "unmatched": unmatched, "pack": " ".join(view.pack)}


def _with_seen(start: Position, kept: Kept) -> Position:
    from ...engine.swapping import remembering

    seats, full, pack = len(start.players), start.variant.full_pack, cards_in(kept.text("pack"))
    known, unmatched = (tuple(map(cards_in, kept.each(key, str, seats))) for key in ("known", "unmatched"))
    require(len(known) == len(unmatched) == seats and not without(pack, full))
    require(not any(map(without, known, start.hands)) and all({*tops} <= {*full} for tops in unmatched))
    return remembering(replace(start.view(None), known=known, unmatched=unmatched, pack=pack), start)


def read_start(kept: Kept, inputs: CellInputs) -> tuple[Game, Origin]:
    if kept.has("deal"):
        deal = read_deal(kept.part("deal"), inputs.variant)
        results = tuple(read_outcome(each, len(deal.players)) for each in kept.parts("results", _MOST_HANDS))
        match = Match(deal, kept.below_or_none("length", _MOST_HANDS), results)
        return Game.dealt(deal), Origin("page", None, match)
    seat = kept.below_or_none("seat", MOST_SEATS)
    with refusing(SetupError):
        if kept.has("imagining"):
            real = _real(kept, inputs, seat).imagined(kept.below("imagining", 10**9))
            return Game.standing_in(real), Origin("cell" if kept.has("look") else "page", seat)
        if kept.has("look"):
            start = inputs.position(kept.text("look"), seat)
            require(not inputs.record_behind(start), "kept_elsewhere")
            return Game(start), Origin("cell", seat)
        position = read_setup(kept.part("position"), inputs.variant).position()
    if kept.has("seen"):
        position = _with_seen(position, kept.part("seen"))
    return Game(position), Origin("editor" if kept.flag("edited") else "page")


def _real(kept: Kept, inputs: CellInputs, seat: int | None) -> KnownFacts:
    if kept.has("look"):
        return inputs.record_behind(inputs.position(kept.text("look"), seat)) or refuse("kept_elsewhere")
    with refusing(NotationError):
        return Game.parse(kept.text("record", LONGEST_RECORD)).real or refuse()


def keep_outcome(outcome: Outcome) -> Data:
    return {"winners": list(outcome.winners), "loser": outcome.loser, "reason": outcome.reason.name}


def read_outcome(kept: Kept, seats: int) -> Outcome:
    reason = Rule[kept.one_of("reason", Rule.__members__)]
    return Outcome(kept.seats("winners", seats), kept.below_or_none("loser", seats), reason)
