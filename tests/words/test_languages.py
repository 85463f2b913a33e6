"""Nothing escapes the catalogues, and what is saved is the same in every language."""

import json
import re
from contextlib import chdir
from html import unescape
from random import Random

import nbformat
import pytest
from babel.messages.catalog import Message

import sampan_widget as sw
from sampan_widget.course.copying import copy_tutorials
from sampan_widget.course.page import prepare
from sampan_widget.course.steps import is_stored, steps_of
from sampan_widget.course.translation import translated, tutorial_files
from sampan_widget.widgets.surface import Surface
from sampan_widget.words.grammar import listed
from sampan_widget.words.language import add_language, language, languages, speaking, with_forms
from tests.helpers.cells import CELLS
from tests.helpers.driver import Page
from tests.helpers.languages import MADE_UP, made_up, made_up_catalogue
from tools import TUTORIALS
from tools.catalogues import faults
from tools.harness.tiny import run_cell

OTHERS = languages()[1:]
GAMES = ["sampan", "voller-hund", "goock", "hund"]
PAGES = [path for path in tutorial_files() if path.suffix == ".ipynb"]
SHOWN = {"title", "subtitle", "status", "explanation", "question", "said", "banner", "label", "tip", "why"}
SHOWN |= {"text", "spoken", "note", "folded", "fold", "figure", "tag", "reason", "verdict", "remark", "lines"}
SHOWN |= {
    "corner",
    "columns",
    "notes",
    "prompt",
    "earlier",
    "later",
    "ruling",
    "short",
    "comment",
    "interval",
}
NAMES = {"Sampan", "Voller", "Hund", "Gööck", "Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}
WORD = r"(?<![\w-])[A-Za-zö]{2,}(?![\w])"


@pytest.fixture
def in_the_made_up_language(quick_thinking):
    add_language(MADE_UP, made_up_catalogue())
    with speaking(MADE_UP):
        yield


def texts_in(value, is_shown=False):
    if isinstance(value, dict):
        for key, each in value.items():
            if key == "options":
                yield from (text for _, text in each)
            elif key not in ("kept", "intent", "played"):
                yield from texts_in(each, key in SHOWN)
    elif isinstance(value, list):
        for each in value:
            yield from texts_in(each, is_shown)
    elif is_shown and isinstance(value, str):
        yield value


def escaped(texts, own=""):
    """Each text with an English word that is no name, no card and not the cell's own."""
    allowed = NAMES | set(re.findall(WORD, own))
    return sorted(
        {
            text
            for text in texts
            if {w for w in re.findall(WORD, text) if not re.fullmatch("[JQKA][CDSH]", w)} - allowed
        }
    )


def walk(widget, steps, seed=0):
    page, rng = Page(widget), Random(seed)
    for _ in range(steps):
        if "timer" in page.scene or any("move" in each or "intent" in each for each in page.controls):
            page.deliver(page.random_intent(rng))
    assert not any("Error" in scene["status"] for scene in page.scenes)
    return page


def test_the_languages():
    assert languages() == ["en", "de", "zh"]
    for typed, code in [("de", "de"), (" DE-at ", "de"), ("zh_CN.UTF-8", "zh")]:
        with speaking(typed):
            assert language() == code
    with pytest.raises(ValueError, match=r"There is no language called “fr”\. Choose en, de or zh"):
        sw.set_language("fr")
    assert language() == "en"


def test_a_form_passes_through_a_list_and_a_name_has_none():
    king, nine = with_forms("der König", {"acc": "den König"}), with_forms("die Neun", {"dat": "der Neun"})
    assert f"{listed([king, nine, 'Bob']):acc,cap}" == "Den König, die Neun and Bob"


@pytest.mark.parametrize(
    ("string", "flags", "fault"),
    [("", (), "not translated"), ("{name} gewinnt", ("fuzzy",), "stale"), ("{Name} gewinnt", (), "places")],
)
def test_a_missing_stale_or_misplaced_translation_is_a_fault(string, flags, fault):
    assert fault in " ".join(faults(Message("{name} wins", string, flags=flags), "messages"))
    assert not [*faults(Message("{name} wins", "{name:cap} gewinnt"), "messages")]


@pytest.mark.usefixtures("in_the_made_up_language")
@pytest.mark.parametrize("game", GAMES)
def test_nothing_escapes_in_random_play(game):
    pack = "french" if game == "sampan" else "german"
    widgets = [
        sw.Table(game, players=3, seed=1, practice=True, pack=pack, show_deal=True),
        sw.Table(game, players=3, seed=2, practice=True, open_hands=True),
        sw.Quiz(game, seed=1),
        sw.Puzzle(game, seed=1),
    ]
    texts = [text for each in widgets for text in texts_in(walk(each, 150).scenes)]
    texts += (
        repr(sw.handout(game, seed=1)).splitlines() + repr(sw.analyse(sw.deal(game, 3, seed=1))).splitlines()
    )
    assert len(set(texts)) > 200
    assert escaped(texts) == []


@pytest.mark.usefixtures("in_the_made_up_language")
@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_nothing_escapes_on_any_page(path, tmp_path):
    (tmp_path / "hands").mkdir()
    for each in [path, *TUTORIALS.glob("hands/*.txt")]:
        text = translated(each, made_up, MADE_UP, {})
        (tmp_path / each.relative_to(TUTORIALS)).write_text(text, encoding="utf-8")
    notebook, names = nbformat.read(tmp_path / path.name, 4), {}
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    with chdir(tmp_path):
        shown = [
            run_cell(cell.source, names)
            for cell in code
            if not {"stored", "notebook-only"} & {*cell.metadata.get("tags", ())}
        ]
    texts = [text for each in shown if isinstance(each, Surface) for text in texts_in(walk(each, 12).scenes)]
    prepare(notebook, tmp_path / path.name)
    for step in (cell.metadata.step for cell in notebook.cells if "step" in cell.metadata):
        texts.append(unescape(re.sub(r"(?s)<(code|pre).*?</\1>|<[^>]*>", " ", step["text"] + step["more"])))
    words = notebook.metadata.course["plan"]["words"]
    texts += [re.sub(r"\{\w+\}", "", text) for key, text in words.items() if key != "voice_language"]
    assert (
        escaped(texts, own=" ".join(re.findall(r'name = "(.*)"|$', "\n".join(c.source for c in code)))) == []
    )


@pytest.mark.usefixtures("quick_thinking")
@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("cell", CELLS)
def test_what_is_kept_in_one_language_opens_in_another(cell, code):
    with speaking(code):
        page = walk(CELLS[cell](), 40)
        kept, cards = json.loads(json.dumps(page.widget._activity.keep())), page.scene["pile"]
    again = Page(CELLS[cell]())
    again.widget._runner.restore(kept)
    assert again.scene["pile"] == cards
    assert not re.search("[一-鿿]", again.status)


@pytest.mark.parametrize("code", OTHERS)
def test_saved_text_codes_and_rows_are_the_same(code):
    def saved():
        game = sw.Game(sw.deal("goock", 3, seed=7))
        game.play("8S")
        return (
            str(game),
            sw.simulate("hund", players=3, games=5, seed=1).rows,
            sw.SetMaker(str(game.start)).text,
        )

    english = saved()
    with speaking(code):
        assert saved() == english


@pytest.mark.parametrize("code", OTHERS)
def test_a_translated_course_has_the_same_steps_and_ticks_and_its_stored_outputs(code, tmp_path):
    def outline(folder, name):
        steps = steps_of(nbformat.read(folder / name, 4), folder)
        return [(step.slug, step.key, step.kind, step.is_task, step.optional) for step in steps]

    copy_tutorials(tmp_path, code)
    for path in PAGES:
        assert outline(tmp_path, path.name) == outline(TUTORIALS, path.name), path.name
        ours, theirs = (nbformat.read(folder / path.name, 4).cells for folder in (TUTORIALS, tmp_path))
        assert list(map(is_stored, theirs)) == list(map(is_stored, ours)), "Run python run.py translations"


def test_german_starts_with_the_german_pack_and_writes_numbers_its_own_way():
    with speaking("de"):
        assert [sw.Table(game).pack for game in GAMES[1:]] == ["german"] * 3
        assert sw.Table("sampan")._scene["faces"] == sw.Table("hund", pack="french").pack == "french"
        assert re.search(r"\d,\d\s%", repr(sw.simulate("hund", players=3, games=30, seed=1)))
