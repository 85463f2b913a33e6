"""Reading a file, and writing one so that half a file is never left."""

import os
from pathlib import Path

from .errors import NotationError
from .lazy_imports import say

_LONGEST_PART = 255  # bytes in the name of one file or folder, on the common file systems


def read(name: object, most_bytes: int) -> bytes:
    path = _file_named(name)
    try:
        with path.open("rb") as file:
            return file.read(most_bytes)
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(say("no_file", path=path)) from None


def write(name: object, text: str) -> None:
    """Whatever goes wrong, the file is either the old one or the whole new one."""
    path = _file_named(name)
    target = path.resolve()  # a link stays a link
    if not target.parent.is_dir():
        raise FileNotFoundError(say("no_folder", path=path.parent))
    draft = target.with_name(f".{os.urandom(6).hex()}.saving")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _file_named(name: object) -> Path:
    text = os.fsdecode(name) if isinstance(name, str | os.PathLike) else ""
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises for "~draft.txt")
    too_long = any(len(part.encode(errors="replace")) > _LONGEST_PART for part in path.parts)
    if not text or too_long or "\n" in text or "\0" in text:
        raise NotationError(say("not_a_path", text=name))
    if path.is_dir():
        raise NotationError(say("folder_not_file", path=path))
    return path
