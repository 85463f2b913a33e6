"""Analysis, a hint and a review, laid over a scene."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..engine.rules import Outcome
from ..engine.view import View
from ..thinking.advice.hint import Hint
from ..thinking.advice.reasons import Choice, Weighing, reason
from ..thinking.advice.review import Review
from ..words.advice import reasons as words
from ..words.advice.analysis import (
    analysis_for,
    at_move,
    badge,
    percent,
    result_line,
    reviewing,
    verdict_text,
)
from ..words.buttons import LABELS
from ..words.remark import fitted
from .status import set_status
from .types import Bar, Control, Graph, Intent, Note, Point, Scene, Tone

TONES: dict[str | None, Tone] = {"win": "good", "loss": "bad"}


def _offering(scene: Scene, move: str) -> list[Control]:
    cards = (card for seat in scene["seats"] for card in seat["cards"] or ())
    return [control for control in (*cards, *scene["actions"]) if control.get("move") == move]


def _rounded(interval: tuple[float, float]) -> list[float]:
    return [round(end, 3) for end in interval]


def add_analysis(
    scene: Scene, view: View, weighed: Weighing | None, *, done: bool, proof: Callable[[str], Intent] | None
) -> None:
    """With `proof`, a proved move offers the line that proves it."""
    notes, faces, name = scene["notes"], scene["faces"], view.players[view.to_act or 0]
    heading = analysis_for(name) if done else LABELS["thinking"]
    notes.append({"text": heading, "heading": True, "busy": not done})
    if weighed is None:
        return
    analysis = weighed.analysis
    # When every move has the same verdict, it is the chances that tell them apart.
    alike = len(analysis) > 1 and len({result.verdict for result in analysis.values()}) == 1
    for move, result in analysis.items():
        text, spoken = badge(replace(result, verdict=None) if alike else result, name)
        tone = "plain" if alike else TONES.get(result.verdict, "plain")
        for control in _offering(scene, move):
            # The buttons lie beside the nearest player's name, whoever is to move.
            if "card" in control or view.to_act == scene["bottom"]:
                control["badge"] = {"text": text, "spoken": spoken, "tone": tone}
    for choice in weighed.choices:
        note = _row(view, choice, faces, tagged=not weighed.all_lose)
        if done and proof and choice.result.verdict:  # until then the rows change places
            note["control"] = {"label": LABELS["proof"], "intent": proof(choice.moves[0])}
        notes.append(note)
    if done:
        fine = words.fine_print(analysis.assumptions, weighed.choices[0].result.hands)
        notes += [{"text": words.ALL_LOSE()}] if weighed.all_lose else []
        notes += [{"text": reason(weighed, faces)}, {"text": words.FINE_PRINT(), "folded": fine}]


def _row(view: View, choice: Choice, faces: str, *, tagged: bool) -> Note:
    result = choice.result
    bar: Bar = {
        "label": words.choice_label(view, choice.moves, faces),
        "figure": percent(result.chance) if result.hands else "…",
        "share": round(result.chance, 3),
    }
    if result.hands:
        bar["interval"] = _rounded(result.interval)
    verdict = result.verdict if tagged else None
    if verdict:
        bar["tag"] = verdict_text(verdict)
    text = result_line(choice.moves, result, view.players[view.to_act or 0], faces)
    return {"text": text, "tone": TONES.get(verdict, "plain"), "bar": bar}


def add_hint(scene: Scene, hint: Hint | None) -> None:
    set_status(scene, fitted(hint.reason if hint else LABELS["thinking"]), "good" if hint else "plain")
    for control in _offering(scene, hint.move)[:1] if hint else ():
        control.setdefault(
            "badge", {"text": LABELS["hint_badge"], "spoken": LABELS["hinted"], "tone": "good"}
        )


class Reviewed(NamedTuple):
    """The hand under review."""

    end: View
    length: int
    next_move: int | None
    """The number of the move that the table stands before; `None` when it has left the hand's line."""
    hidden: bool
    look: Callable[[int], Intent]
    called: Outcome | None


def add_review(
    scene: Scene,
    hand: Reviewed,
    reviews: Mapping[int, Review | None],
    close: Control,
    all_open: Control | None,
) -> None:
    """`reviews` are by seat, and `None` before their first slice."""
    progress = [review.done if review else 0 for review in reviews.values()]
    done = all(each == 1 for each in progress)
    heading = LABELS["review_heading"] if done else reviewing(sum(progress) / len(progress))
    notes: list[Note] = [{"text": heading, "heading": True, "control": close, "busy": not done}]
    for seat, review in reviews.items():
        notes += _review_of(hand, seat, review, scene["faces"]) if review else []
    if reviews:
        notes += [{"text": "", "control": all_open}] if all_open else []
        notes.append({"text": words.FINE_PRINT(), "folded": words.review_fine_print(hidden=hand.hidden)})
    else:
        notes.append({"text": words.NOBODY_TO_REVIEW()})
    # First, so that the notes of each move that is visited do not shift the graph under a finger.
    scene["notes"][:0] = notes


def _review_of(hand: Reviewed, seat: int, review: Review, faces: str) -> list[Note]:
    name = hand.end.players[seat]
    if not review.moments:
        return [{"text": words.had_no_choice(name)}] if review.done == 1 else []
    title = words.graph_title(name, hand.end.variant.getting_out_wins)
    notes: list[Note] = [{"text": title, "graph": _graph(hand, seat, review, faces)}]
    for finding in review.findings:
        again: Control = {"label": words.TRY_AGAIN(), "intent": hand.look(finding.number)}
        notes.append({"text": at_move(finding.number, finding.text), "control": again})
    if review.done == 1 and not review.findings:
        notes.append({"text": LABELS["nothing_to_review"]})
    return notes


def _graph(hand: Reviewed, seat: int, review: Review, faces: str) -> Graph:
    mistakes = {finding.number for finding in review.findings}
    points: list[Point] = [
        {
            "number": number,
            "text": words.point(number, played, result, faces),
            "share": round(result.chance, 3),
            "interval": _rounded(result.interval),
            "marked": number in mistakes,
        }
        for number, played, result in review.moments
    ]
    won, getting_out = review.succeeded, hand.end.variant.getting_out_wins
    ending = words.last_point(hand.end.players[seat], getting_out, succeeded=won)
    if hand.called and not won:
        won = seat in hand.called.winners or hand.called.loser not in (None, seat)
        ending = words.CALLED()
    points.append(
        {"number": hand.length + 1, "text": ending, "share": +won, "interval": [+won, +won], "marked": False}
    )
    graph: Graph = {
        "points": points,
        "intent": hand.look(0),
        "prompt": words.PICK_A_MOVE(),
        "earlier": words.EARLIER(),
        "later": words.NEXT(),
    }
    if hand.next_move:
        graph["here"] = hand.next_move
    return graph
