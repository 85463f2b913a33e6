"""The cards on the felt, as one viewer sees them. Every kind of scene starts from this."""

from collections.abc import Mapping

from ..engine.cards import FLIP, PASS, PICKUP, RANKS, Cards, Move
from ..engine.position import Position
from ..engine.rules import Variant
from ..engine.unknown_cards.partial_setup import named
from ..engine.view import View
from ..words.cards import move_text
from ..words.grammar import capital
from ..words.rules.prompts import headline, prompt
from ..words.table import felt as words
from ..words.table.real_game import not_known
from .types import Control, Scene, Seat


def board_scene(
    view: View,
    face_up: Mapping[int, Cards],
    *,
    status: str,
    bottom: int = 0,
    you: int | None = None,
    faces: str = "french",
    show_turn: bool = True,
) -> Scene:
    """Seats, pile and stock, with nothing to click. `face_up` are the hands that show."""
    seats: list[Seat] = [
        {
            "name": name,
            "count": view.counts[seat],
            "cards": fan(view.variant, face_up[seat]) if seat in face_up else None,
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
        "faces": faces,
        "seats": seats,
        "bottom": bottom,
        "pile": list(view.pile),
        "hund": view.variant.has_hund,
        "stock": view.stock_size if view.variant.has_stock else None,
        "status": status,
    }
    if view.outcome:
        scene["banner"] = headline(view, you)
    return scene


def show_in_part(scene: Scene, variant: Variant, hands: Mapping[int, Cards]) -> None:
    """Hands that would lie face up, but are not all known. Each unknown card stays face down."""
    for seat, hand in hands.items():
        known = fan(variant, named(hand))
        if unknown := len(hand) - len(known):
            scene["seats"][seat]["note"] = scene["seats"][seat]["note"] or not_known(unknown)
        backs: list[Control] = [{"card": "back"} for _ in range(unknown)]
        scene["seats"][seat]["cards"] = known + backs if known else None


def fan(variant: Variant, hand: Cards) -> list[Control]:
    """A hand sorted as its holder would: by rank where rank is what matches, and by suit otherwise."""
    by_rank = variant.fans_by_rank
    return [
        {"card": card}
        for card in (sorted(hand, key=lambda card: RANKS.index(card.rank)) if by_rank else hand)
    ]


def action_button(move: Move) -> Control:
    return {"label": capital(move_text(move)), "move": move}


def show_hints(scene: Scene, view: View) -> None:
    """Mark the legal moves of the viewer, whose hand is face up."""
    assert view.seat is not None
    legal = view.legal_moves()
    for control in (*(scene["seats"][view.seat]["cards"] or ()), *scene.get("actions", ())):
        if move := control.get("card") or control.get("move"):
            control["legal"] = move in legal


def position_scene(position: Position, faces: str = "french") -> Scene:
    """A position with every hand face up and the legal moves shown."""
    view = position.view(position.to_act)
    status = prompt(view, faces, by_name=True)
    scene = board_scene(view, dict(enumerate(position.hands)), status=status, faces=faces)
    if position.to_act is not None:
        scene["actions"] = [
            action_button(move) for move in view.legal_moves() if move in (FLIP, PICKUP, PASS)
        ]
        show_hints(scene, view)
    return scene
