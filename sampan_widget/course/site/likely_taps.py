"""What a learner may do next at a scene, and how likely each is. It knows no game."""

from collections.abc import Iterator

from ...scene.types import Control, Intent, Scene

# How often each is tapped, beside a card or a button on the felt.
_UNDER_THE_FELT = 0.3
_IN_THE_HEADER = 0.03
_PRIMARY = 10


def likely_taps(scene: Scene) -> list[tuple[Intent, float]]:
    """Each intent, once, with its chance. The timer's is certain, and few tap while it runs."""
    weighted = [
        (intent, weight * (_PRIMARY if control.get("primary") else 1))
        for control, weight in _controls(scene)
        if (intent := _intent_of(control))
    ]
    timer = [(scene["timer"]["intent"], 1.0)] if "timer" in scene else []
    # Where only lesser buttons are left, most learners go on to the next step.
    total = max(1, sum(weight for _, weight in weighted)) * (10 if timer else 1)
    taps = timer + [(intent, weight / total) for intent, weight in weighted]
    return [tap for place, tap in enumerate(taps) if all(tap[0] != earlier for earlier, _ in taps[:place])]


def _controls(scene: Scene) -> Iterator[tuple[Control, float]]:
    for holder in [*scene["seats"], *scene.get("trays", ())]:
        yield from ((card, 1) for card in holder["cards"] or ())
        if "control" in holder:
            yield holder["control"], 1
    yield from ((control, 1) for control in scene.get("actions", ()))
    if "rule_card" in scene:
        yield scene["rule_card"]["close"], _PRIMARY
    yield from ((control, _UNDER_THE_FELT) for control in scene.get("controls", ()))
    yield from ((control, _IN_THE_HEADER) for control in scene.get("switches", ()))


def _intent_of(control: Control) -> Intent | None:
    """None if the page sends nothing, or adds to the intent what cannot be known now."""
    if any(map(control.get, ("disabled", "why", "kind", "dated"))):
        return None
    return {"type": "move", "move": control["move"]} if "move" in control else control.get("intent")
