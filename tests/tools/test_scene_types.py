"""The browser's types follow Python's, and the check notices when they have not."""

import pytest

from tools import scene_types


def test_the_check_fails_until_a_changed_shape_is_written_out(tmp_path, monkeypatch):
    source, target = tmp_path / "types.py", tmp_path / "types.d.ts"
    monkeypatch.setattr(scene_types, "SOURCES", [source])
    monkeypatch.setattr(scene_types, "TARGET", target)
    shape = 'class Hand(TypedDict):\n    """Held cards."""\n    size: int\n'
    source.write_text(shape, encoding="utf-8")
    scene_types.main([])
    source.write_text(shape + '    suits: NotRequired[list[Literal["♠", "#"]]]  # if known', encoding="utf-8")
    with pytest.raises(SystemExit, match="stale"):
        scene_types.main(["--check"])
    scene_types.main([])
    scene_types.main(["--check"])
    assert target.read_text(encoding="utf-8").splitlines()[2:] == [
        "/** Held cards. */",
        "export interface Hand {",
        "  size: number;",
        "  /** if known */",
        '  suits?: ("\\u2660" | "#")[];',
        "}",
    ]


def test_a_type_with_no_translation_is_refused():
    with pytest.raises(ValueError, match=r"set\[int\]"):
        list(scene_types.declarations(b"Seats = set[int]"))
