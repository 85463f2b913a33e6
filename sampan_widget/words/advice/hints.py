"""Why a hinted move is a good one. Each sentence states only what it is given as a fact."""

from collections.abc import Sequence

from ...engine.cards import CARDS, Card
from ...engine.rules import Variant
from ..cards import card_text, move_text, one, wanted
from ..grammar import listed, sentences
from ..language import Text, _, ngettext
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
    if move in CARDS:
        return _("Try {card}.", card=card_text(move, faces))
    return _("Choose “{move}”.", move=move_text(move, faces))


def sure_win(moves: int, getting_out: bool) -> str:
    if getting_out:
        return ngettext(
            "Whatever the others do, you can get out within {count:,} move, counting theirs.",
            "Whatever the others do, you can get out within {count:,} moves, counting theirs.",
            moves,
        )
    return ngettext(
        "Whatever the others do, you can win within {count:,} move, counting theirs.",
        "Whatever the others do, you can win within {count:,} moves, counting theirs.",
        moves,
    )


def drawn_ending(losing: Sequence[str], faces: str) -> str:
    """`losing` has one card of each rank that loses."""
    drawn = _("If you both play your best, this hand never ends.")
    if not losing:
        return sentences(drawn, _("No lead loses here."))
    ranks = listed([one(CARDS[card].rank, faces) for card in losing], "or")
    # Translators: {card} is such as "a nine or a ten".
    return sentences(drawn, _("But you can be beaten if you lead {card}.", card=ranks))


def cannot_match(name: str, variant: Variant, card: Card, faces: str) -> str:
    return _(
        "{name} has no {cards}, and will have to pick up.", name=name, cards=wanted(variant, card, faces)[1]
    )


def must_match(name: str, variant: Variant, card: Card, faces: str) -> str:
    # Translators: {card} is such as "a club".
    return _(
        "{name} has {card} and must match, so the pile keeps growing.",
        name=name,
        card=wanted(variant, card, faces)[0],
    )


def commonest(variant: Variant, card: Card, held: int, faces: str) -> str:
    # Translators: such as "You have 3 clubs".
    return _(
        "You have {held} {cards}, so you can spare one and still match them.",
        held=held,
        cards=wanted(variant, card, faces)[1],
    )


def came_back(variant: Variant, card: Card, faces: str) -> str:
    return _(
        "You led {card} here before, and every card came back to where it was.",
        card=one_like(variant, card, faces),
    )


def uphill(getting_out: bool) -> str:
    if getting_out:
        return _("It looks hard to get out from here, but keep going: a hand can turn.")
    return _("It looks hard to win from here, but keep going: a hand can turn.")


def twin_with(name: str | None) -> str:
    if name is None:
        return _("Nobody holds its twin, so nobody can match it.")
    return _("{name} holds its twin, and must play it.", name=name)


def trial(result: Figures, getting_out: bool) -> str:
    if getting_out:
        return ngettext(
            "After this move, a bot in your seat got out in {percent} of {count:,} trial hand.",
            "After this move, a bot in your seat got out in {percent} of {count:,} trial hands.",
            result.hands,
            percent=percent(result.chance),
        )
    return ngettext(
        "After this move, a bot in your seat won in {percent} of {count:,} trial hand.",
        "After this move, a bot in your seat won in {percent} of {count:,} trial hands.",
        result.hands,
        percent=percent(result.chance),
    )
