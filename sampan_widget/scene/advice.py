"""Analysis, a hint and a review, laid over a scene."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.view import View
from ..thinking.hint import Hint
from ..thinking.results import Analysis
from ..thinking.review import Review
from ..words.analysis import analysis_for, at_move, badge, result_line, reviewing
from ..words.buttons import LABELS
from .types import Control, Intent, Note, Scene, Tone

_TONES: dict[str | None, Tone] = {"win": "good", "loss": "bad"}


def _offering(scene: Scene, move: str) -> list[Control]:
    cards = (card for seat in scene["seats"] for card in seat["cards"] or ())
    return [control for control in (*cards, *scene["actions"]) if control.get("move") == move]


def add_analysis(
    scene: Scene, view: View, analysis: Analysis | None, *, done: bool, proof: Callable[[str], Intent] | None
) -> None:
    """With `proof`, a proved move offers the line that proves it."""
    notes = scene["notes"]
    name = view.players[view.to_act or 0]
    notes.append({"text": analysis_for(name) if done else LABELS["thinking"], "heading": True})
    if analysis is None:
        return
    # When every move has the same verdict, it is the chances that tell them apart.
    alike = len(analysis) > 1 and len({result.verdict for result in analysis.values()}) == 1
    for move, result in analysis.items():
        tone = _TONES.get(result.verdict, "plain")
        text, spoken = badge(replace(result, verdict=None) if alike else result, name)
        for control in _offering(scene, move):
            control["badge"] = {"text": text, "spoken": spoken, "tone": "plain" if alike else tone}
        # While it thinks, only the badges change: a screen reader would read out every new figure.
        if done:
            note: Note = {"text": result_line(move, result, name, scene["faces"]), "tone": tone}
            if proof and result.verdict:
                note["control"] = {"label": LABELS["proof"], "intent": proof(move)}
            notes.append(note)
    if done:
        notes.append({"text": analysis.assumptions})


def add_hint(scene: Scene, hint: Hint | None) -> None:
    scene.update({"status": hint.reason if hint else LABELS["thinking"], "tone": "good" if hint else "plain"})
    for control in _offering(scene, hint.move)[:1] if hint else ():
        control.setdefault(
            "badge", {"text": LABELS["hint_badge"], "spoken": LABELS["hinted"], "tone": "good"}
        )


def add_review(
    scene: Scene, review: Review | None, *, done: bool, close: Control, look: Callable[[int], Intent]
) -> None:
    notes = scene["notes"]
    heading = LABELS["review_heading"] if done else reviewing(review.done if review else 0)
    notes.append({"text": heading, "heading": True, "control": close})
    for finding in review.findings if review else ():
        control: Control = {"label": LABELS["look"], "intent": look(finding.number)}
        notes.append({"text": at_move(finding.number, finding.text), "control": control})
    if done and review and not review.findings:
        notes.append({"text": LABELS["nothing_to_review"]})
