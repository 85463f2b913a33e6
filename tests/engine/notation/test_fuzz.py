"""Whatever the readers are given, they return a position or a game, or raise `NotationError`."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sampan_widget as sw
from sampan_widget.engine.notation.labels import POSITION_KEYS, RECORD_KEYS
from tests.helpers.samples import FIXTURES
from tests.helpers.strategies import AWKWARD_NAMES, at

SAMPLES = [
    *((FIXTURES / name).read_text(encoding="utf-8") for name in ("position-1.txt", "record-1.txt")),
    str(at("sampan / Ann: 9D 2C / Bob: 3C / pile: 4H / stock: 9D / last: Bob / turn: Bob")),
    "game: sampan\nrules: empty_stock=fewest\nplayers: 2\nseed: 1\npack: practice\nmoves:",
]
WORDS = [
    *sorted(POSITION_KEYS | RECORD_KEYS),
    *AWKWARD_NAMES,
    *["hund", "goock", "sampan", "Ann", "Bob", "Zoë", "8S", "9D", "7H", "pickup", "pass", "flip", "leads"],
    *["0", "1", "99", "²", "٣", "[ask]", "1.", "as", "♥", "ß", "İ"],
    *'\n\r\t :,#=(){}[]\\"\0\ufeff\u2028\ud800\u0301',
    "",
]
words = st.sampled_from(WORDS) | st.text(max_size=3)


@st.composite
def damaged(draw):
    """A good text with a few slips: words put in, parts cut out, lines added, lost or moved."""
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        lines = text.split("\n")
        line, place = draw(st.integers(0, len(lines) - 1)), draw(st.integers(0, len(text)))
        match draw(st.integers(0, 4)):
            case 0:
                lines = [text[:place] + draw(words) + text[place + draw(st.integers(0, 4)) :]]
            case 1:
                lines.insert(line, f"{draw(words)}: {draw(words)} {draw(words)}")
            case 2:
                lines[line] = f"{lines[line].partition(':')[0]}: {draw(words)}"
            case 3:
                del lines[line]
            case 4:
                lines.insert(draw(st.integers(0, len(lines))), lines.pop(line))
        text = "\n".join(lines)
    return text


def check(given):
    for kind in (sw.Position, sw.Game):
        try:
            found = kind.parse(given)
        except sw.NotationError as error:
            assert 10 < len(str(error).encode()) < 1000
        else:
            assert kind.parse(str(found).encode()) == found


@settings(max_examples=600)
@given(damaged())
def test_a_damaged_text(text):
    check(text)


@given(st.text() | st.binary() | st.lists(words).map("".join))
def test_any_text_or_bytes(given):
    check(given)


@given(damaged(), st.sampled_from(["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"]), st.integers(1, 900))
def test_a_file_that_was_cut_short(text, encoding, size):
    check(text.encode(encoding, errors="replace")[:size])


@given(st.lists(words, max_size=3).map(" ".join))
def test_any_text_as_a_move(text):
    position = sw.deal("hund", seed=1)
    assert position.why_not(text) or position.play(text) == position.play("8S")


HOSTILE = r"""
import sampan_widget as sw

HEAD = "game: hund\nAnn: 8S 9C\nBob: KC\nCy: QC\n"
RUNS = [" ", "„", '\\"', "„,", ", ", "a", "to ", "pick ", "1", "a-", "\u0301\u0316", "\u0f73", "[", "{", "\\"]
PLACES = ["", "game: ", *(HEAD + key for key in ("", "Di: ", 'turn: "', "out: ", "rules: ", "moves: "))]
texts = [place + run * (99_000 // len(run)) + ":" for place in PLACES for run in RUNS]
PASTED = {"": ["> ", "\u200e", "`", "*"], "out: ": ["and "], "Di: ": ["♠K", "a of "], "moves: ": ["1) "]}
texts += [HEAD + key + run * (99_000 // len(run)) + ":" for key, runs in PASTED.items() for run in runs]
texts += [run * (99_000 // len(run)) + "\n" + HEAD for run in (" ", "a ", "9C ", ", ")]
texts += [HEAD + "Di:\n" * 10_000, "x y\n" * 5_000 + HEAD]
texts += [HEAD + "moves: {" + "x" * 9_000 + "}" + "{}" * 100_000]
for text in texts:
    try:
        sw.Game.parse(text)
    except sw.NotationError:
        pass
print(len(texts))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a process's CPU time")
def test_hostile_text_is_never_quadratic():
    # This is no race: all the texts take a few seconds, and one quadratic search would pass the limit alone.
    limit = "import resource; resource.setrlimit(resource.RLIMIT_CPU, (20, 20))"
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-"], input=(limit + HOSTILE).encode(), capture_output=True
    )
    assert run.stdout.split() == [b"135"], run.stderr
