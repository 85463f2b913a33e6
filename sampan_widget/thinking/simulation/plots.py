"""A simulation's two plots. Importing this file needs matplotlib."""

from io import BytesIO
from statistics import median

from ...words.advice import simulation as words
from ...words.advice.analysis import with_per_cent_sign
from ...words.errors import message
from ...words.language import number
from ..report import Bar

try:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.font_manager import fontManager
    from matplotlib.text import Text
    from matplotlib.ticker import Formatter, MaxNLocator, ScalarFormatter
except ImportError as error:
    raise ImportError(message("no_matplotlib")) from error

_GREEN, _INK = "#2e8b57", "#1c2b24"
_MOST_BINS = 40
_USUAL_FONT = "DejaVu Sans"


class Plot(Figure):
    """A figure that shows itself once in a notebook, with no need for pyplot."""

    def _repr_png_(self) -> bytes:
        picture = BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()

    def __repr__(self) -> str:
        return f"<Plot: {self.axes[0].get_title(loc='left') if self.axes else ''}>"


class _Shares(Formatter):
    """Ticks are written only as a plot is drawn, so it notes the language's form at once."""

    def __init__(self) -> None:
        self._form = with_per_cent_sign("{:.0f}")

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self._form.format(100 * x)


class _Counts(ScalarFormatter):
    """An axis that spans less than two whole numbers gets decimals."""

    def __init__(self) -> None:
        super().__init__()
        self._point = number(0.5)[1]

    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos).replace(".", self._point)


def win_shares(ax: Axes | None, title: str, labels: list[str], bars: list[Bar], won: str) -> Figure | None:
    figure, ax = _canvas(ax, title)
    places, shares = range(len(bars)), [bar.share for bar in bars]
    errors = [[bar.share - bar.low for bar in bars], [bar.high - bar.share for bar in bars]]
    ax.bar(places, shares, 0.6, yerr=errors, capsize=5, color=_GREEN, ecolor=_INK)
    for place, bar in enumerate(bars):
        ax.annotate(bar.label, (place, bar.high), (0, 4), textcoords="offset points", ha="center")
    ax.axhline(sum(shares) / len(shares), color=_INK, linestyle="--", linewidth=1, zorder=0.9)
    ax.set_xticks(places, labels, parse_math=False, fontsize=10 if len(bars) < 7 else 8)
    ax.set_ylim(0, 1.15 * max(bar.high for bar in bars))
    ax.set_yticks([tick for tick in ax.get_yticks() if tick <= min(1, ax.get_ylim()[1])])
    ax.yaxis.set_major_formatter(_Shares())
    ax.set_ylabel(won)
    ax.set_xlabel(words.WINS_KEY())
    _add_fonts(ax)
    return figure


def hand_lengths(ax: Axes | None, title: str, lengths: list[int], unfinished: int) -> Figure | None:
    figure, ax = _canvas(ax, title)
    if lengths:
        width = (max(lengths) - min(lengths)) // _MOST_BINS + 1  # whole moves, or the bars would comb
        edges = [edge - 0.5 for edge in range(min(lengths), max(lengths) + width + 1, width)]
        ax.hist(lengths, edges, color=_GREEN, edgecolor="white", linewidth=0.5)
        middle = median(lengths)
        ax.axvline(middle, color=_INK, linestyle="--", linewidth=1, label=words.median(middle))
        ax.legend(frameon=False)
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
        axis.set_major_formatter(_Counts())
    ax.set_xlabel(words.moves_axis(unfinished))
    ax.set_ylabel(words.HANDS())
    _add_fonts(ax)
    return figure


def _add_fonts(ax: Axes) -> None:
    """For the letters that the plot's own font lacks. matplotlib complains of any that is not installed."""
    installed = {font.name for font in fontManager.ttflist} - {_USUAL_FONT}
    if fonts := [name for name in words.fonts() if name in installed]:
        for text in ax.findobj(Text):
            text.set_fontfamily([*text.get_fontfamily(), *fonts])


def _canvas(ax: Axes | None, title: str) -> tuple[Figure | None, Axes]:
    figure = None
    if ax is None:
        figure = Plot(figsize=(6.8, 3.6), layout="constrained")
        ax = figure.subplots()
    ax.set_title(title, loc="left", parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    return figure, ax
