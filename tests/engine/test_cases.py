"""The cases that come with the rules, in `cases/`."""

import tomllib

import pytest

import sampan_widget as sw
from tests.helpers.samples import CASES

RULES = tomllib.loads((CASES / "rules.toml").read_text(encoding="utf-8"))["case"]
TYPED = tomllib.loads((CASES / "typed.toml").read_text(encoding="utf-8"))
PASTED = tomllib.loads((CASES / "pasted.toml").read_text(encoding="utf-8"))["text"]


@pytest.mark.parametrize("case", RULES, ids=lambda case: case["name"])
def test_rule(case):
    position = sw.Position.parse(case["position"].replace(" / ", "\n"))
    for move in case.get("play", []):
        position = position.play(move)
    names, outcome = position.players, position.outcome
    found = {
        "to_act": None if outcome else names[position.to_act],
        "legal": sorted(position.legal_moves()),
        "pile": list(position.pile),
        "winners": outcome and [names[seat] for seat in outcome.winners],
        "loser": names[outcome.loser] if outcome and outcome.loser is not None else None,
    }
    expected = {key: value for key, value in case.items() if key not in ("name", "position", "play")}
    if "legal" in expected:
        expected["legal"] = sorted(expected["legal"])
    assert {key: found[key] for key in expected} == expected
    assert sw.Position.parse(str(position)) == position


@pytest.mark.parametrize(("old", "new"), TYPED["same"])
def test_typed_another_way(old, new):
    assert old in TYPED["position"]
    assert sw.Position.parse(TYPED["position"].replace(old, new)) == sw.Position.parse(TYPED["position"])


@pytest.mark.parametrize(("old", "new", "cause"), TYPED["refused"])
def test_typed_wrongly(old, new, cause):
    with pytest.raises(sw.NotationError, match=cause):
        sw.Position.parse(TYPED["position"].replace(old, new))


def pasted(kind):
    return [pytest.param(text["base"], *case, id=ascii(case[1])) for text in PASTED for case in text[kind]]


@pytest.mark.parametrize(("base", "old", "new"), pasted("same"))
def test_pasted_another_way(base, old, new):
    assert old in base
    assert sw.Game.parse(base.replace(old, new)) == sw.Game.parse(base)


@pytest.mark.parametrize(("base", "old", "new", "cause"), pasted("refused") + pasted("either"))
def test_pasted_with_a_line_in_doubt(base, old, new, cause):
    with pytest.raises(sw.NotationError, match=cause):
        sw.Game.parse(base.replace(old, new))
