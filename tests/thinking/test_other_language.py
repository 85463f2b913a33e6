"""Reports and plots follow the language, and the data do not."""

from gettext import NullTranslations

import pytest

import sampan_widget as sw
from sampan_widget.thinking.report import Report
from sampan_widget.words import language
from sampan_widget.words.advice.analysis import percent, span
from sampan_widget.words.language import speaking

WORDS = {
    "1,234.5": "1.234,5",
    "{number}%": "{number} %",
    "{low}–{high}%": "{low}–{high} %",
    "sensible": "klug",
    "DejaVu Sans": "No Such Font, DejaVu Serif",
}


class MadeUp(NullTranslations):
    def pgettext(self, context, message):
        return WORDS.get(message, message)


@pytest.fixture(autouse=True)
def made_up_language(monkeypatch):
    monkeypatch.setitem(language._catalogues, "xx", MadeUp())


@pytest.fixture(scope="module")
def run():
    return sw.simulate("hund", players=3, games=4, seed=1)


def test_numbers_and_bots_are_shown_in_the_language(run):
    rows = run.rows
    with speaking("xx"):
        assert (percent(0.125, 1), span((0.1, 0.255), 1)) == ("12,5 %", "10,0–25,5 %")
        assert "klug" in repr(run)
        assert (run.bots, run.rows) == (("sensible",) * 3, rows)


def test_a_plot_keeps_its_language_and_adds_only_installed_fonts(run):
    matplotlib = pytest.importorskip("matplotlib")
    usual = list(matplotlib.rcParams["font.family"])
    with speaking("xx"):
        figure = run.plot_wins()
    figure._repr_png_()
    (ax,) = figure.axes
    assert ax.get_yticklabels()[0].get_text() == "0 %"
    assert all(label.get_fontfamily() == [*usual, "DejaVu Serif"] for label in ax.get_xticklabels())
    assert matplotlib.rcParams["font.family"] == usual
    assert run.plot_wins().axes[0].xaxis.label.get_fontfamily() == usual


def test_a_wide_character_takes_two_columns():
    assert Report("", ["Name", "N"], [["小明", "1"]], []).text().splitlines()[1:] == ["Name  N", "小明  1"]
