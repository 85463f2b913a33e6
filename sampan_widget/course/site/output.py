"""Putting a build into its folder. Only what an earlier build wrote is ever deleted or replaced."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..errors import CourseError

RECORD = "built-files.json"
"""Each file that a build wrote, with its digest."""
_OF_A_REPOSITORY = re.compile(r"\.|CNAME$|README|LICEN[CS]E\b|desktop\.ini$|Thumbs\.db$", re.IGNORECASE)

Unrecorded = Callable[[Path], Iterable[str]]
"""Names the files of a build in this folder from version 1.1 or before, which left no record."""


class BuildError(CourseError):
    """Nothing was written."""


def check_folder(folder: Path, names: Iterable[str], unrecorded: Unrecorded) -> set[str]:
    """Refuse a folder where files of these names would harm another's, and give the files that are ours."""
    if any(path.is_file() for path in (folder, *folder.parents)):
        raise BuildError(f"{folder} is not a folder. Choose an empty or a new folder.")
    ours = _ours(folder, unrecorded)
    if not ours and any(not _OF_A_REPOSITORY.match(path.name) for path in folder.glob("*")):
        raise BuildError(
            f"{folder} holds other files, and no earlier build. Choose an empty or a new folder."
        )
    if taken := sorted(name for name in {*names, RECORD} - ours if _is_taken(folder, name)):
        listed = ", ".join(taken[:5]) + ", …" * (len(taken) > 5)
        raise BuildError(
            f"The build would replace what somebody else has put or changed in {folder}: {listed}. "
            "Move that away, or choose another folder."
        )
    return ours


def install(draft: Path, folder: Path, unrecorded: Unrecorded) -> None:
    """Swap the earlier build's files for the draft's. If that fails, the folder is as it was."""
    digests = {name: _digest(draft / name) for name in files_in(draft)}
    (draft / RECORD).write_text(json.dumps({"sampan": 1, "files": digests}, indent=0), encoding="utf-8")
    ours = check_folder(folder, digests, unrecorded)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # On the same disk, so that it is full, if at all, before anything has been moved.
        with tempfile.TemporaryDirectory(prefix=".building-", dir=folder) as work:
            old, new = Path(work, "old"), Path(work, "new")
            shutil.copytree(draft, new)
            _move_all(
                [(folder / name, old / name) for name in sorted(ours)]
                + [(new / name, folder / name) for name in (RECORD, *digests)]
            )
    except OSError as error:
        raise BuildError(f"{folder} could not be written, and is as it was. {error}") from None
    finally:
        _remove_empty_folders(folder, [*ours, *digests])


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _ours(folder: Path, unrecorded: Unrecorded) -> set[str]:
    """A file that has been edited since the build is its editor's."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        record = json.loads((folder / RECORD).read_bytes())
        if record["sampan"] == 1:
            there = {name: digest for name, digest in record["files"].items() if _is_file_in(folder, name)}
            return {RECORD, *(name for name, digest in there.items() if _digest(folder / name) == digest)}
    return {name for name in unrecorded(folder) if _is_file_in(folder, name)}


def _is_file_in(folder: Path, name: str) -> bool:
    """Not by way of a link, or of `..`."""
    path = folder.resolve() / name
    return path.is_file() and path.resolve() == path and path.is_relative_to(folder.resolve())


def _is_taken(folder: Path, name: str) -> bool:
    above = [folder / parent for parent in Path(name).parents[:-1]]
    path = folder / name
    return path.exists() or path.is_symlink() or any(each.is_symlink() or each.is_file() for each in above)


def _digest(path: Path) -> str:
    # Git may change the ends of lines.
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All or none."""
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.rename(source)
        raise


def _remove_empty_folders(folder: Path, names: list[str]) -> None:
    for parent in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
