"""A picture of a `VBox` or an `HBox` that has a table in it, for a notebook whose kernel has gone."""

from html import escape
from typing import Any

from ipywidgets import HTML, Box, HBox, Password

TABLE = '<div class="sampan-in-box" style="flex:1 1 auto;min-width:0">'
"""It stands round each table's picture, so that the site can put the live table there."""


def leaves_of(widget: Any) -> list[Any]:
    if isinstance(widget, Box):
        return [leaf for child in widget.children for leaf in leaves_of(child)]
    return [widget]


def picture_boxes() -> None:
    """Have IPython store the picture beside each box that it shows. Other boxes are left as they are."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    if shell:
        shell.display_formatter.formatters["text/html"].for_type(Box, _box_html)


def _box_html(box: Any) -> str | None:
    return _html(box) if any(hasattr(leaf, "_still") for leaf in leaves_of(box)) else None


def _html(widget: Any) -> str:
    if isinstance(widget, Box):
        style = f"display:flex;gap:8px;flex-direction:{'row' if isinstance(widget, HBox) else 'column'}"
        return f'<div class="sampan-box" style="{style}">{"".join(map(_html, widget.children))}</div>'
    if hasattr(widget, "_still"):
        return f"{TABLE}{widget._still()['text/html']}</div>"
    if isinstance(widget, HTML):
        return f"<div>{widget.value}</div>"
    value = getattr(widget, "label", getattr(widget, "value", ""))
    shown = value if isinstance(value, str | int | float) and not isinstance(widget, Password) else ""
    return f"<div>{escape(getattr(widget, 'description', ''))} {escape(str(shown))}</div>"
