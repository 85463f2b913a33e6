"""What every widget shares: anywidget carries an activity's messages, and one front end paints them."""

import uuid
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from inspect import signature
from pathlib import Path
from typing import Any, Generic

import anywidget
import traitlets
from ipywidgets import Layout

from ..activities.runner import A, Runner
from ..engine.errors import SetupError
from ..scene.text import describe
from ..words.widgets import fixed_option, misspelt_option
from .boxes import picture_boxes
from .layout import LayoutLike, checked_layout

_BUNDLE = Path(__file__).parent.parent / "frontend" / "bundle"


@cache
def _options_of(constructor: Callable[..., None]) -> frozenset[str]:
    """A user's subclass with a constructor of its own may keep what it likes."""
    is_ours = constructor.__module__.startswith(f"{__package__}.")
    return frozenset(signature(constructor).parameters if is_ours else ())


class Surface(anywidget.AnyWidget, Generic[A]):
    # Given a path, anywidget would watch the file for each widget, and so never let one go.
    _esm = (_BUNDLE / "index.js").read_text(encoding="utf-8")
    _css = (_BUNDLE / "index.css").read_text(encoding="utf-8")
    _scene = traitlets.Dict().tag(sync=True)
    _kit = traitlets.Dict().tag(sync=True)
    _own_id = traitlets.Unicode().tag(sync=True)  # for frontend/hosts/slow_start.js

    _own_layout: Layout | None = None

    def __init__(self, activity: A, layout: LayoutLike = None) -> None:
        self._runner = runner = Runner(activity, self._show, lambda reply: self.send(reply))
        own_id = uuid.uuid4().hex
        checked = checked_layout(layout)
        self._own_layout = None if checked is layout else checked
        super().__init__(
            model_id=own_id,
            layout=checked,
            _dom_classes=["sampan-host"],
            _own_id=own_id,
            _scene=runner.scene,
            _kit=runner.kit,
        )
        self.on_msg(lambda _widget, message, _buffers: runner.receive(message))
        picture_boxes()

    def __setattr__(self, name: str, value: object) -> None:
        """An option that is not a trait, or is misspelt, would otherwise be set in vain."""
        if name[0] != "_" and not self.has_trait(name):
            for option in get_close_matches(name, _options_of(type(self).__init__), n=1, cutoff=0.85):
                is_trait = self.has_trait(option)
                raise SetupError(
                    misspelt_option(name, option) if is_trait else fixed_option(type(self).__name__, option)
                )
        super().__setattr__(name, value)

    def close(self) -> None:
        """Take the widget off the page, and let its memory go."""
        super().close()
        if self._own_layout is not None:
            self._own_layout.close()

    @property
    def _activity(self) -> A:
        return self._runner.activity

    def _show(self) -> None:
        if self._kit is not self._runner.kit:
            self._kit = self._runner.kit
        self._scene = self._runner.scene

    def __repr__(self) -> str:
        return describe(self._activity.draw())

    def _still(self) -> dict[str, str]:
        from ..drawing.display import display_scene

        return display_scene(self._activity.draw())

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, and a still picture for a notebook that has not been run."""
        live, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return live | self._still(), metadata
