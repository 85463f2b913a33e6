"""The felt while a real game is recorded. It is made from what was tapped, so it has no stand-in."""

from collections.abc import Callable, Sequence
from zlib import crc32

from ..engine.cards import Card, Cards
from ..engine.unknown_cards.partial_setup import Step, named
from ..engine.unknown_cards.recording import Recording
from ..engine.view import View
from ..words.grammar import dotted
from ..words.rules.narration import narrate
from ..words.still_picture import pile_label
from ..words.table import real_game as words
from .board import board_scene
from .types import Control, Intent, Log, LogLine, Scene, Tray

_PILE_SHOWN = 3


def recorder_scene(view: View, *, status: str, faces: str, show_turn: bool) -> Scene:
    """`view` is that of the one who records. The other seats are only plates, to leave room for the pack."""
    assert view.seat is not None
    hands: dict[int, Cards] = dict.fromkeys(range(len(view.players)), ())
    hands[view.seat] = named(view.hand)
    scene = board_scene(
        view, hands, status=status, bottom=view.seat, you=view.seat, faces=faces, show_turn=show_turn
    )
    scene.update({"subtitle": dotted(words.LABELS["title"], scene["subtitle"]), "trays": [], "actions": []})
    return scene


def pile_tray(view: View) -> Tray:
    return {
        "label": pile_label(len(view.pile)),
        "cards": [{"card": card} for card in view.pile[-_PILE_SHOWN:]],
    }


def pack_tray(pack: Cards, gone: Cards, tap: Callable[[Card], Intent]) -> Tray:
    """A card that is `gone` is dimmed and keeps its place, so that none moves under a finger."""
    cards: list[Control] = []
    for card in dict.fromkeys(pack):
        cards.append({"card": card, "intent": tap(card)})
        if gone.count(card) == pack.count(card):
            cards[-1]["legal"] = False
    return {"label": words.LABELS["pack"], "cards": cards}


def recorder_log(recording: Recording, later: Sequence[Step], you: int, faces: str) -> Log:
    """Every line, each time. The `later` moves have been set aside, so it is not known who made them."""
    made = [each for each in recording.now.back() if each.facing and each.move][::-1]
    texts = [
        words.unsigned_move(each.move, faces)
        if each.guessed
        else narrate(each.facing, each.move, each.position, faces, you)
        for each in made
        if each.facing and each.move
    ]
    texts += [words.later_move(step.move, faces) for step in later]
    moves = [step.move for step in (*recording.steps, *later)]
    lines: list[LogLine] = [
        {"id": at + 1, "parent": at, "move": move, "short": "", "text": text, "comment": "", "followed": True}
        for at, (move, text) in enumerate(zip(moves, texts, strict=True))
    ]
    here = len(made) + bool(later)
    edition = f"recorder {crc32(repr(texts).encode())}"
    return {
        "edition": edition,
        "size": len(lines),
        "here": here,
        "ahead": 0,
        "fresh": lines,
        "rescue": "",
        "mending": True,
    }
