"""The `layout=` that every widget takes."""

from collections.abc import Mapping

from ipywidgets import Layout
from traitlets import TraitError

from ..engine.errors import SetupError
from ..words.widgets import not_a_layout

LayoutLike = Layout | Mapping[str, str | None] | None


def checked_layout(layout: object) -> Layout:
    if isinstance(layout, Layout):
        return layout
    settings = {} if layout is None else layout
    # ipywidgets itself lets a misspelt name pass.
    if isinstance(settings, Mapping) and set(settings) <= {"border", *Layout.class_trait_names(sync=True)}:
        try:
            return Layout(**settings)
        except TraitError:
            pass
    raise SetupError(not_a_layout(layout))
