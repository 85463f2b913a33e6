"""The cards on the felt, as one viewer sees them. Every kind of scene starts from this."""

from collections.abc import Mapping

from ..engine.cards import FLIP, PASS, PICKUP, RANKS, Cards, Move
from ..engine.position import Position
from ..engine.rules import HundFamily, Rule, Variant, VollerHund
from ..engine.view import View
from ..words import table as words
from ..words.cards import move_text
from ..words.grammar import capital
from ..words.prompts import headline, prompt
from .types import Control, Scene, Seat


def board_scene(
    view: View,
    faces: Mapping[int, Cards],
    *,
    status: str,
    bottom: int = 0,
    you: int | None = None,
    pack: str = "french",
    show_turn: bool = True,
) -> Scene:
    """Seats, pile and stock, with nothing to click. `faces` are the hands that lie face up."""
    has_hund = isinstance(view.variant, HundFamily)
    seats: list[Seat] = [
        {
            "name": name,
            "count": view.counts[seat],
            "cards": fan(view.variant, faces[seat]) if seat in faces else None,
            "dealer": seat == view.dealer,
            "turn": show_turn and seat == view.to_act,
            "you": seat == you,
            "note": words.seat_note(view, seat),
        }
        for seat, name in enumerate(view.players)
    ]
    scene: Scene = {
        "title": view.variant.name,
        "subtitle": words.house_rules(view.variant),
        "pack": pack,
        "seats": seats,
        "bottom": bottom,
        "pile": list(view.pile),
        "hund": has_hund,
        "stock": None if has_hund else view.stock_size,
        "status": status,
    }
    if view.outcome:
        scene["banner"] = headline(view, you)
    return scene


def fan(variant: Variant, hand: Cards) -> list[Control]:
    """A hand sorted as its holder would: by rank where rank is what matches, and by suit otherwise."""
    by_rank = isinstance(variant, VollerHund)
    return [
        {"card": card}
        for card in (sorted(hand, key=lambda card: RANKS.index(card.rank)) if by_rank else hand)
    ]


def actions_on_offer(view: View) -> tuple[Move, ...]:
    """The actions to show beside the hand, legal or not, so that their being there gives nothing away."""
    if not isinstance(view.variant, HundFamily):
        return (FLIP,) if view.to_act == view.dealer and view.stock_size and not view.leading else ()
    if view.leading or not view.pile:
        return ()
    if len(view.pile) > 1:
        return (PICKUP,)
    return (PASS,) if view.variant.on_bare_hund(())[0] is Rule.NO_EIGHT else ()


def action_button(move: Move) -> Control:
    return {"label": capital(move_text(move)), "move": move}


def show_hints(scene: Scene, view: View) -> None:
    """Mark the legal moves of the viewer, whose hand is face up."""
    assert view.seat is not None
    legal = view.legal_moves()
    for control in (*(scene["seats"][view.seat]["cards"] or ()), *scene.get("actions", ())):
        if move := control.get("card") or control.get("move"):
            control["legal"] = move in legal


def position_scene(position: Position, pack: str = "french") -> Scene:
    """A position with every hand face up and the legal moves shown."""
    view = position.view(position.to_act)
    status = prompt(view, pack, by_name=True)
    scene = board_scene(view, dict(enumerate(position.hands)), status=status, pack=pack)
    if position.to_act is not None:
        scene["actions"] = [
            action_button(move) for move in view.legal_moves() if move in (FLIP, PICKUP, PASS)
        ]
        show_hints(scene, view)
    return scene
