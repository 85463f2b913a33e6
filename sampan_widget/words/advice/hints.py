"""Why a hinted move is a good one. Each sentence states only what it is given as a fact."""

from collections.abc import Sequence

from ...engine.cards import CARDS, Card
from ...engine.rules import Variant
from ..cards import card_text, move_text, one, wanted
from ..grammar import counted, listed
from ..language import Text
from ..table.stalemate import one_like
from .analysis import Figures, percent

ALL_THE_SAME = Text("It does not matter which.")
RUNS_OUT = Text("You can play all your cards now, before anyone else gets a turn.")
HOLDS = Text("Every other sort of move loses to best play. This one holds the draw.")
LOST = Text("No move succeeds if the others all play their best against you, so hope for a slip.")
BREAKS_IT = Text("A different lead breaks that circle.")
NONE_BETTER = Text("No other move is known to be better.")
OWN_PAIR = Text("You hold both twins, so you will match it yourself and lead again.")
NO_PAIR = Text(
    "You hold no pair, and you cannot tell where the twins are, so any card is as good as another."
)


def suggest(move: str, faces: str) -> str:
    return f"Try {card_text(move, faces)}." if move in CARDS else f"Choose “{move_text(move, faces)}”."


def sure_win(moves: int, getting_out: bool) -> str:
    end = "get out" if getting_out else "win"
    return f"Whatever the others do, you can {end} within {counted(moves, 'move')}, counting theirs."


def drawn_ending(losing: Sequence[str], faces: str) -> str:
    """`losing` has one card of each rank that loses."""
    drawn = "If you both play your best, this hand never ends."
    if not losing:
        return f"{drawn} No lead loses here."
    ranks = listed([one(CARDS[card].rank, faces) for card in losing], "or")
    return f"{drawn} But you can be beaten if you lead {ranks}."


def cannot_match(name: str, variant: Variant, card: Card, faces: str) -> str:
    return f"{name} has no {wanted(variant, card, faces)[1]}, and will have to pick up."


def must_match(name: str, variant: Variant, card: Card, faces: str) -> str:
    return f"{name} has {wanted(variant, card, faces)[0]} and must match, so the pile keeps growing."


def commonest(variant: Variant, card: Card, held: int, faces: str) -> str:
    return f"You have {held} {wanted(variant, card, faces)[1]}, so you can spare one and still match them."


def came_back(variant: Variant, card: Card, faces: str) -> str:
    return f"You led {one_like(variant, card, faces)} here before, and every card came back to where it was."


def uphill(getting_out: bool) -> str:
    end = "get out" if getting_out else "win"
    return f"It looks hard to {end} from here, but keep going: a hand can turn."


def twin_with(name: str | None) -> str:
    if name is None:
        return "Nobody holds its twin, so nobody can match it."
    return f"{name} holds its twin, and must play it."


def trial(result: Figures, getting_out: bool) -> str:
    end = "got out" if getting_out else "won"
    hands = counted(result.hands, "trial hand")
    return f"After this move, a bot in your seat {end} in {percent(result.chance)} of {hands}."
