"""Carrying a notebook's own bots and games to the browser, with the names that they use.

A pickle holds only a function's name, and bytecode does not suit another Python. So functions and classes
travel as their source, and other values as they stand in the kernel.
"""

import ast
import io
import pickle
import symtable
import sys
from contextlib import suppress
from enum import EnumType
from types import FunctionType, ModuleType
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from ..errors import CourseError
from .left_out import LEFT_OUT, NOT_IN_A_WORKER

PROTOCOL = 4
_FILES_AND_KEYS = {"open", "read_text", "read_bytes", "input"}
_PLAIN = (bool, int, float, str, tuple, list, dict, set, frozenset)


class OwnCode:
    def __init__(self, cells: list[str], names: dict[str, Any]) -> None:
        self._names = names
        self._definitions: dict[str, ast.stmt] = {}
        self._imports: list[str] = []
        for cell in cells:
            with suppress(SyntaxError):
                statements = ast.parse(TransformerManager().transform_cell(cell)).body  # it may hold a magic
                kinds = ast.FunctionDef | ast.ClassDef
                self._definitions |= {each.name: each for each in statements if isinstance(each, kinds)}
                self._imports += [
                    n.name for each in statements if isinstance(each, ast.Import) for n in each.names
                ]
        self._seen: set[str] = set()
        self.statements: list[str] = []
        """What the worker must run before it opens the pickles, in order."""

    def pickled(self, thing: object, what: str) -> bytes:
        """Whatever it needs of the notebook's is added to `statements`."""
        with io.BytesIO() as file:
            pickler = _Pickler(file, PROTOCOL)
            try:
                pickler.dump(thing)
            except (pickle.PicklingError, AttributeError, TypeError) as error:
                if not (pickler.uses and pickler.uses[-1].__module__ == "__main__"):
                    raise CourseError(f"{what} cannot be carried to a browser: {error}.") from None
            data = file.getvalue()
        for used in pickler.uses:
            if used.__module__ != "__main__":
                _check_module(used.__module__, what)
            elif self._names.get(name := used.__qualname__) is used:
                self._carry(name)
            else:
                raise CourseError(
                    f"{what} uses “{used.__qualname__}”, which cannot be carried to a browser."
                    " Define it with def or class at the top of a cell, under a name that no later cell uses."
                )
        if not data.endswith(pickle.STOP):
            raise CourseError(f"{what} holds something that cannot be carried to a browser.")
        return data

    def _carry(self, name: str) -> None:
        if name in self._seen:
            return
        self._seen.add(name)
        value, what = self._names[name], f"“{name}”"
        if isinstance(value, ModuleType):
            _check_module(value.__name__, "The notebook’s own code")
            self.statements += [
                f"__import__({each!r})" for each in self._imports if each.startswith(f"{value.__name__}.")
            ]
            self.statements.append(f"{name} = __import__('importlib').import_module({value.__name__!r})")
        elif getattr(value, "__module__", "") == "__main__" and getattr(value, "__qualname__", "") == name:
            self._carry_definition(name)
        else:
            data = self.pickled(value, what)
            self.statements.append(f"{name} = __import__('pickle').loads({data!r})")

    def _carry_definition(self, name: str) -> None:
        if name not in self._definitions:
            raise CourseError(f"“{name}” cannot be carried to a browser. Define it at the top of a cell.")
        source = ast.unparse(definition := self._definitions[name])
        for node in ast.walk(definition):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for module in (
                    [node.module] if isinstance(node, ast.ImportFrom) else [n.name for n in node.names]
                ):
                    _check_module(module or "", f"“{name}”")
        used = _globals_in(symtable.symtable(source, name, "exec"))
        methods = {node.attr for node in ast.walk(definition) if isinstance(node, ast.Attribute)}
        if calls := sorted(_FILES_AND_KEYS & {*used, *methods} - self._names.keys()):
            raise CourseError(
                f"“{name}” calls {calls[0]}(), and a web page has no files or keyboard for it."
                " Read what it needs into a variable, outside the function."
            )
        for each in filter(self._names.__contains__, used):
            self._carry(each)
        self.statements.append(source)
        for attribute, value in _settings_of(self._names[name]).items():
            data = self.pickled(value, f"“{name}.{attribute}”")
            self.statements.append(f"{name}.{attribute} = __import__('pickle').loads({data!r})")


def _settings_of(defined: Any) -> dict[str, object]:
    """What the source alone would get wrong: defaults as they were then, and attributes set since."""
    if isinstance(defined, EnumType):
        return {}
    settings = {name: getattr(defined, name, None) for name in ("__defaults__", "__kwdefaults__")}
    plain = {name: value for name, value in vars(defined).items() if type(value) in _PLAIN and name[0] != "_"}
    return {name: value for name, value in settings.items() if value} | plain


class _Pickler(pickle.Pickler):
    """It notes each function and class that goes in by its name."""

    def __init__(self, file: io.BytesIO, protocol: int) -> None:
        super().__init__(file, protocol)
        self.uses: list[Any] = []

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, FunctionType | type):
            self.uses.append(thing)
        return NotImplemented


def _globals_in(scope: symtable.SymbolTable) -> list[str]:
    own = [each.get_name() for each in scope.get_symbols() if each.is_global() and each.is_referenced()]
    return own + [name for inner in scope.get_children() for name in _globals_in(inner)]


def _check_module(module: str, user: str) -> None:
    top, _, rest = module.partition(".")
    is_ours = top == "sampan_widget" and rest.partition(".")[0] not in NOT_IN_A_WORKER
    if not (is_ours or (top in sys.stdlib_module_names and {f"{top}/", f"{top}.py"}.isdisjoint(LEFT_OUT))):
        raise CourseError(
            f"{user} needs {module}, which a site does not have. A site has only the standard library and"
            " the engine: put that code in a cell, or work out plain numbers and lists beforehand."
        )
