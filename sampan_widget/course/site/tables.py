"""Taking a notebook's tables out of its kernel, each with its first scene and its stored answers."""

import gc
import json
import pickle
import sys
from base64 import b64decode, b64encode
from typing import Any

from ipywidgets import HTML, Box, Label, Widget

from ...activities.runner import Runner
from ...widgets.boxes import leaves_of
from ...widgets.surface import Surface
from ...words.language import language
from ..errors import CourseError
from .answers import stored_answers
from .own_code import OwnCode


def report(cells: list[str], shown: list[str], for_newcomers: bool) -> None:
    """Run in the kernel after the last cell. `shown` has the model of each widget that a cell has shown."""
    try:
        print(json.dumps(_tables(cells, shown, for_newcomers)))
    except CourseError as error:
        print(json.dumps({"error": str(error)}))


def _tables(cells: list[str], shown: list[str], for_newcomers: bool) -> dict[str, Any]:
    widgets = {
        each.model_id: each for each in gc.get_objects() if issubclass(type(each), Widget) and each.comm
    }
    own_code = OwnCode(cells, vars(sys.modules["__main__"]))
    tables: dict[str, Any] = {}
    contents: dict[str, Any] = {}
    for model in filter(widgets.__contains__, shown):
        leaves = leaves_of(widgets[model])
        contents[model] = {
            "is_box": isinstance(widgets[model], Box),
            "tables": [each.model_id for each in leaves if isinstance(each, Surface)],
            "still": [type(each).__name__ for each in leaves if not isinstance(each, Surface | Label | HTML)],
        }
        for table in (each for each in leaves if isinstance(each, Surface) and each.model_id not in tables):
            packed = own_code.pickled(table._activity, "A table")
            # As the worker will make it, so that the page's first scene is the worker's too.
            runner = Runner(pickle.loads(packed), lambda: None, lambda _: None)
            tables[table.model_id] = {
                "packed": b64encode(packed).decode(),
                "scene": runner.scene,
                "kit": runner.kit,
            }
    # Only now, since a notebook's own bot may change the values that are carried with it.
    for place, table in enumerate(tables.values()):
        table["answers"] = stored_answers(b64decode(table["packed"]), place, for_newcomers=for_newcomers)
    code = "\n".join(own_code.statements)
    return {"tables": tables, "contents": contents, "own_code": code, "language": language()}
