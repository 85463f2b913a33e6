"""A box with a table in it is saved with a picture."""

from types import SimpleNamespace

import ipywidgets as w
from IPython.core import getipython
from IPython.core.formatters import DisplayFormatter

import sampan_widget as sw


def test_a_box_is_pictured_only_if_it_holds_a_table_and_gives_no_password_away(monkeypatch):
    shell = SimpleNamespace(display_formatter=DisplayFormatter())
    monkeypatch.setattr(getipython, "get_ipython", lambda: shell)
    others = [w.Label("<b>"), w.Password(value="hunter2"), w.Dropdown(options=[("Easy", object())])]
    shown, _ = shell.display_formatter.format(w.VBox([*others, w.HBox([sw.Table("hund", seed=1)])]))
    html = shown["text/html"]
    assert html.count("<img") == 1 and "&lt;b&gt;" in html and "Easy" in html and "hunter2" not in html
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert "text/html" not in shell.display_formatter.format(w.VBox(others))[0]
