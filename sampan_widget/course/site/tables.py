"""Taking a notebook's tables out of its kernel, each with its first scene."""

import ast
import gc
import json
import pickle
from base64 import b64encode
from contextlib import suppress
from typing import Any

from ...activities.runner import Runner
from ...widgets.surface import Surface

PROTOCOL = 4


def report() -> None:
    """Run in the kernel after the last cell. A table that cannot be pickled is left out."""
    tables: dict[str, Any] = {}
    for widget in [each for each in gc.get_objects() if issubclass(type(each), Surface) and each.comm]:
        with suppress(pickle.PicklingError, AttributeError, TypeError):
            packed = pickle.dumps(widget._activity, PROTOCOL)
            # As the worker will make it, so that the page's first scene is the worker's too.
            runner = Runner(pickle.loads(packed), lambda: None, lambda _: None)
            tables[widget.model_id] = {
                "packed": b64encode(packed).decode(),
                "scene": runner.scene,
                "kit": runner.kit,
            }
    print(json.dumps(tables))


def definitions(sources: list[str]) -> str:
    """The cells' functions and classes, with the imports and plain constants that those may need."""
    statements: list[ast.stmt] = []
    for source in sources:
        with suppress(SyntaxError):
            statements += ast.parse(source).body
    kept = (ast.unparse(each) for each in statements if _defines(each))
    # A library that is not in the browser must not stop the tables that do without it.
    return "\n".join(f"try: exec({code!r})\nexcept Exception: pass" for code in kept)


def _defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return not any(isinstance(node, ast.Call) for node in ast.walk(statement))
    return isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)
