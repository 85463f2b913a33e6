"""Verdicts, chances, and the findings of a review."""

from collections.abc import Sequence
from typing import Protocol

from ...engine.cards import CARDS
from ...engine.view import View
from ..cards import card_text, move_text
from ..grammar import listed, sentences
from ..language import Text, Texts, _, ngettext, number, pgettext

MOVE, CHANCE, INTERVAL = Text("Move", "column"), Text("Chance", "column"), Text("95% interval")
HANDS = Text("Hands", "how many were played")
ANALYSIS_COLUMNS = (MOVE, Text("Verdict", "column"), CHANCE, INTERVAL, HANDS)

_VERDICTS = Texts(
    {
        # Translators: it is a badge on a card too, so at most five letters, or two Chinese characters.
        "win": Text("win", "verdict"),
        # Translators: neither side can win. At most five letters, or two Chinese characters.
        "draw": Text("draw", "verdict"),
        # Translators: at most five letters, or two Chinese characters.
        "loss": Text("loss", "verdict"),
    }
)
_SPOKEN = {
    "win": Text("a proved win for {name}"),
    "draw": Text("a proved draw for {name}"),
    "loss": Text("a proved loss for {name}"),
}
_PROVED = {
    "win": Text("{moves:cap}: a proved win for {name}, whatever the others do."),
    "draw": Text(
        "{moves:cap}: a proved draw for {name}: with best play the hand goes round for ever, or is blocked."
    ),
    "loss": Text("{moves:cap}: a proved loss for {name}, if the others play their best."),
    None: Text("{moves:cap}: not proved either way."),
}
_PROOF = {
    "win": Text("The proof that {move} is a win for {name}: both sides play their best."),
    "draw": Text("The proof that {move} is a draw for {name}: both sides play their best."),
    "loss": Text("The proof that {move} is a loss for {name}: both sides play their best."),
}
_SLIPS: dict[tuple[str | None, str], Text] = {
    ("win", "draw"): Text("{name} played {move}, which turned a win into a draw."),
    ("win", "loss"): Text("{name} played {move}, which turned a win into a loss."),
    ("draw", "loss"): Text("{name} played {move}, which turned a draw into a loss."),
    (None, "loss"): Text("{name} played {move}, which loses to best play."),
}
# By the better move's verdict, and whether it was found with the other hands hidden.
_MISSED = {
    ("win", True): Text("{move:cap} was a sure win."),
    ("win", False): Text("With all hands open, {move} was a sure win."),
    ("draw", True): Text("{move:cap} would have held the draw."),
    ("draw", False): Text("With all hands open, {move} would have held the draw."),
}


class Figures(Protocol):
    """What an analysis found for one move."""

    @property
    def verdict(self) -> str | None: ...
    @property
    def chance(self) -> float: ...
    @property
    def interval(self) -> tuple[float, float]: ...
    @property
    def hands(self) -> int: ...


def with_per_cent_sign(figure: str) -> str:
    # Translators: a percentage. If a space goes before the sign, make it a no-break space.
    return pgettext("per cent", "{number}%", number=figure)


def _hundredths(share: float, digits: int) -> str:
    step = 0.01 / 10**digits
    return number(100 * (min(max(share, step), 1 - step) if 0 < share < 1 else share), f".{digits}f")


def percent(share: float, digits: int = 0) -> str:
    """Never 0% or 100% by rounding alone, since those read as "never" and "always"."""
    return with_per_cent_sign(_hundredths(share, digits))


def span(interval: tuple[float, float], digits: int = 0) -> str:
    low, high = (_hundredths(end, digits) for end in interval)
    return pgettext("per cent", "{low}–{high}%", low=low, high=high)


def verdict_text(verdict: str | None) -> str:
    return _VERDICTS[verdict] if verdict else _("not proved")


def badge(result: Figures, name: str) -> tuple[str, str]:
    """At most five characters to put on a card, and how they are spoken."""
    if result.verdict:
        return verdict_text(result.verdict), _SPOKEN[result.verdict](name=name)
    if not result.hands:
        return "…", _("still thinking")
    chance = percent(result.chance)
    return chance, _("{name}’s chance of success {chance}", name=name, chance=chance)


def result_line(moves: Sequence[str], result: Figures, name: str, faces: str = "french") -> str:
    line = _PROVED[result.verdict](moves=listed([move_text(move, faces) for move in moves], "or"), name=name)
    if not result.hands:
        return line
    odds = ngettext(
        "Chance {chance} (95% interval {interval}), from {count:,} hand.",
        "Chance {chance} (95% interval {interval}), from {count:,} hands.",
        result.hands,
        chance=percent(result.chance),
        interval=span(result.interval),
    )
    return sentences(line, odds)


def analysis_for(name: str) -> str:
    return _("Analysis of {name}’s moves", name=name)


def proof_note(view: View, move: str, verdict: str, faces: str) -> str:
    name = view.players[view.to_act or 0]
    return sentences(_PROOF[verdict](move=named(move, faces), name=name), _("Press Step to follow it."))


def at_move(number: int, finding: str) -> str:
    return _("Move {number}: {sentence}", number=number, sentence=finding)


def analysis_title(view: View) -> str:
    if view.to_act is None:
        return _("The hand is over.")
    return _("{game}: the moves for {name}", game=view.variant.name, name=view.players[view.to_act])


def assumptions(view: View, getting_out: bool, hidden: bool) -> str:
    if view.to_act is None:
        return _("There is no move to analyse. Go back to an earlier position.")
    cards = (
        Text(
            "Only what {name} has seen is used: the unseen cards are dealt afresh for each trial hand, "
            "and a verdict holds wherever they lie."
        )
        if hidden
        else Text("The cards are taken as they really lie.")
    )
    verdict = Text("For a verdict, the others see every card and play their best against {name}.")
    chance = (
        Text(
            "The chance is how often {name} gets out when sensible bots, which see only their own "
            "cards and make mistakes, play on in every seat."
        )
        if getting_out
        else Text(
            "The chance is how often {name} wins when sensible bots, which see only their own "
            "cards and make mistakes, play on in every seat."
        )
    )
    return sentences(*(text(name=view.players[view.to_act]) for text in (cards, verdict, chance)))


def lost_verdict(
    view: View, played: str, better: str, verdicts: tuple[str | None, str, str], faces: str, *, hidden: bool
) -> str:
    """The verdicts are the position's (if it is proved), the played move's and the better move's."""
    was, got, could = verdicts
    slip = _SLIPS[was, got](name=view.players[view.to_act or 0], move=named(played, faces))
    return sentences(slip, _MISSED[could, hidden](move=named(better, faces)))


def lost_odds(
    view: View, played: str, better: str, got: Figures, could: Figures, faces: str, *, hidden: bool
) -> str:
    name = view.players[view.to_act or 0]
    slip = _(
        "{name} played {move}, with a chance of {chance}.",
        name=name,
        move=named(played, faces),
        chance=percent(got.chance),
    )
    places = {"name": name, "move": named(better, faces), "chance": percent(could.chance)}
    if hidden:
        missed = ngettext(
            "On what {name} could see, {move} gave {chance} ({count:,} trial hand each).",
            "On what {name} could see, {move} gave {chance} ({count:,} trial hands each).",
            could.hands,
            **places,
        )
    else:
        missed = ngettext(
            "As the cards lay, {move} gave {chance} ({count:,} trial hand each).",
            "As the cards lay, {move} gave {chance} ({count:,} trial hands each).",
            could.hands,
            **places,
        )
    return sentences(slip, missed)


def named(move: str, faces: str) -> str:
    if move in CARDS:
        return card_text(move, faces)
    # Translators: a move that is not a card, such as "pick up", as it stands in a sentence.
    return _("“{move}”", move=move_text(move, faces))


def reviewing(done: float) -> str:
    return _("Reviewing… {percent}", percent=percent(round(done, 1)))
