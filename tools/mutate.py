"""Break the rules in one small way at a time, and list each break that no test notices.

    python -m tools.mutate [PART OF A FILE NAME]

It works on a copy in a temporary folder, and needs a system that can fork.
"""

import ast
import multiprocessing
import os
import resource
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import hypothesis  # noqa: F401 (imported here once, not again for each mutant)
import pytest

from . import ROOT

TARGETS = ("sampan_widget/engine/rules/*.py", "sampan_widget/engine/state.py")
TESTS = ("rules", "rules_seen", "cases", "deal", "compatibility", "rules_changed")
MOST_SECONDS, MOST_BYTES = 20, 2**30  # a mutant may loop for ever

_PAIRS = (
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.And, ast.Or),
    (ast.BitOr, ast.BitAnd),
    (ast.LShift, ast.RShift),
)
_OTHER: dict[type, type] = {ast.Mod: ast.FloorDiv, **dict(_PAIRS), **{b: a for a, b in _PAIRS}}
_OTHER_NAME = {"min": "max", "any": "all", "all": "any", "rank": "suit", "suit": "rank"}


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """Each small slip that could be made in writing this node."""
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(str(value)):
            yield ast.Constant(value.partition(" ")[2] or value + "x")
        case ast.Compare(left, [op], right) if type(op) in _OTHER:
            yield ast.Compare(left, [_OTHER[type(op)]()], right)
        case ast.BinOp(left, op, right) if type(op) in _OTHER:
            yield ast.BinOp(left, _OTHER[type(op)](), right)
        case ast.BoolOp(op, values):
            yield ast.BoolOp(_OTHER[type(op)](), values)
            for dropped in values:
                yield ast.BoolOp(op, [value for value in values if value is not dropped])
        case ast.UnaryOp(ast.Not(), operand):
            yield operand
        case ast.If(_, body, orelse):
            yield from (ast.If(ast.Constant(always), body, orelse) for always in (True, False))
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.Name(name, ast.Load()) if name in _OTHER_NAME:
            yield ast.Name(_OTHER_NAME[name])
        case ast.Attribute(owner, name) if name in _OTHER_NAME:
            yield ast.Attribute(owner, _OTHER_NAME[name])
        case ast.AugAssign(target, _, value):
            yield from (ast.Pass(), ast.Assign([target], value, lineno=0))
        case ast.Expr(ast.Call()) | ast.Assign([ast.Attribute() | ast.Subscript()]) | ast.Break():
            yield ast.Pass()
        case ast.Return(value) if value and ast.unparse(value) != "None":
            yield ast.Return()


def places(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None]]:
    """Where each node hangs in the tree, apart from docstrings, types and lists of names."""
    for field, value in ast.iter_fields(parent):
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if not isinstance(node, ast.AST) or field in ("annotation", "returns"):
                continue
            docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if not (docstring or ast.unparse(node).startswith(("__all__", "__slots__", "if TYPE_CHECKING"))):
                yield parent, field, index
                yield from places(node)


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """What was changed, and the changed source."""
    tree = ast.parse(source)
    for parent, field, index in list(places(tree)):
        kept = getattr(parent, field)
        node = kept if index is None else kept[index]
        for new in replacements(node):
            setattr(parent, field, new if index is None else [*kept[:index], new, *kept[index + 1 :]])
            was, now = (ast.unparse(each).partition("\n")[0] for each in (node, new))
            yield f"{node.lineno}: {was}  →  {now}", ast.unparse(tree)
        setattr(parent, field, kept)


def _run_tests(copy: Path) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    os.chdir(copy)
    sys.path.insert(0, str(copy))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    import sampan_widget

    assert Path(sampan_widget.__file__).is_relative_to(copy)
    files = [f"tests/engine/test_{name}.py" for name in TESTS]
    os._exit(pytest.main(["-x", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", *files]))


def tests_pass(copy: Path) -> bool:
    process = multiprocessing.get_context("fork").Process(target=_run_tests, args=(copy,))
    process.start()
    process.join()
    return process.exitcode == 0


def main(only: str = "") -> None:
    tried = survived = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        for part in ("sampan_widget", "tests", "tools"):
            shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        if not tests_pass(copy):
            sys.exit("The tests fail before anything is changed.")
        for path in [path for target in TARGETS for path in sorted(copy.glob(target)) if only in path.name]:
            source = path.read_text(encoding="utf-8")
            for change, mutant in mutants(source):
                tried += 1
                path.write_text(mutant, encoding="utf-8")
                os.utime(path, (tried, tried))  # or Python might reuse the last mutant's bytecode
                if tests_pass(copy):
                    survived += 1
                    print(f"{path.name}:{change}", flush=True)
            path.write_text(source, encoding="utf-8")
    print(f"The tests noticed {tried - survived} of {tried} mutants.")


if __name__ == "__main__":
    main(*sys.argv[1:])
