"""Write frontend/types.d.ts from scene/types.py. With --check, write nothing, and fail if it is stale.

`npm run build` and `npm run check` run this, so it needs only the standard library.
"""

import ast
import json
import sys
from collections.abc import Iterator
from itertools import pairwise

from . import ROOT

PACKAGE = ROOT / "sampan_widget"
SOURCES = [PACKAGE / "words" / "tone.py", PACKAGE / "scene" / "types.py"]
TARGET = PACKAGE / "frontend" / "types.d.ts"
HEADER = '// Generated from scene/types.py by "npm run build". Do not edit it.\n'

SIMPLE = {"str": "string", "int": "number", "float": "number", "bool": "boolean", "Any": "unknown"}
# Python has no way to say "this key, and any others".
OVERRIDES = {"Intent": "{ type: string } & Record<string, unknown>"}


def typescript(annotation: ast.expr) -> str:
    match annotation:
        case ast.Name(name):
            return SIMPLE.get(name, name)
        case ast.Constant(str() | None as value):
            return json.dumps(value)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{typescript(left)} | {typescript(right)}"
        case ast.Subscript(ast.Name("Literal"), ast.Tuple(choices)):
            return " | ".join(map(typescript, choices))
        case ast.Subscript(ast.Name("Literal" | "Required" | "NotRequired"), inner):
            return typescript(inner)
        case ast.Subscript(ast.Name("Annotated"), ast.Tuple([inner, *_])):
            return typescript(inner)
        case ast.Subscript(ast.Name("list"), item):
            return f"({text})[]" if "|" in (text := typescript(item)) else f"{text}[]"
        case ast.Subscript(ast.Name("dict"), ast.Tuple([key, item])):
            return f"Record<{typescript(key)}, {typescript(item)}>"
    raise ValueError(f"Line {annotation.lineno}: no TypeScript is known for {ast.unparse(annotation)}")


def is_required(annotation: ast.expr, total: bool) -> bool:
    match annotation:
        case ast.Subscript(ast.Name("Annotated"), ast.Tuple([_, ast.Constant("always sent")])):
            return True
        case ast.Subscript(ast.Name("Required" | "NotRequired" as marker)):
            return marker == "Required"
    return total


def comment(text: object, indent: str = "") -> str:
    return f"{indent}/** {text} */\n" if text else ""


def interface(shape: ast.ClassDef, lines: list[bytes]) -> str:
    total = "total=False" not in map(ast.unparse, shape.keywords)
    bases = ", ".join(name for name in map(ast.unparse, shape.bases) if name != "TypedDict")
    body = ""
    for field in shape.body:
        if isinstance(field, ast.AnnAssign):
            # A column in the syntax tree counts bytes.
            remark = lines[(field.end_lineno or 0) - 1][field.end_col_offset :].decode().lstrip(" #")
            name = ast.unparse(field.target) + ("" if is_required(field.annotation, total) else "?")
            body += f"{comment(remark, '  ')}  {name}: {typescript(field.annotation)};\n"
    head = f"{shape.name} extends {bases}" if bases else shape.name
    return f"{comment(ast.get_docstring(shape))}export interface {head} {{\n{body}}}\n"


def declarations(source: bytes) -> Iterator[str]:
    for statement, following in pairwise([*ast.parse(source).body, None]):
        match statement:
            case ast.ClassDef():
                yield interface(statement, source.splitlines())
            case ast.Assign([ast.Name(name)], value):
                doc = ast.literal_eval(following.value) if isinstance(following, ast.Expr) else ""
                yield f"{comment(doc)}export type {name} = {OVERRIDES.get(name) or typescript(value)};\n"


def main(arguments: list[str]) -> None:
    text = "\n".join([HEADER, *(each for path in SOURCES for each in declarations(path.read_bytes()))])
    if "--check" not in arguments:
        TARGET.write_bytes(text.encode())
    elif not TARGET.exists() or TARGET.read_bytes() != text.encode():
        sys.exit(f'frontend/{TARGET.name} is stale: run "npm run build" and commit it.')


if __name__ == "__main__":
    main(sys.argv[1:])
