"""Giving someone their own copy of the tutorials."""

from pathlib import Path

from .errors import CourseError
from .paths import TUTORIALS


def copy_tutorials(folder: Path) -> tuple[list[str], list[str]]:
    """The files that were written, and those that differ from ours and were left alone."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for the tutorials.")
    written, differing = [], []
    for ours in sorted([*TUTORIALS.glob("*.ipynb"), *TUTORIALS.glob("*.md"), *TUTORIALS.glob("hands/*.txt")]):
        name = ours.relative_to(TUTORIALS).as_posix()
        theirs = folder / name
        if not (theirs.exists() or theirs.is_symlink()):
            theirs.parent.mkdir(parents=True, exist_ok=True)
            theirs.write_bytes(ours.read_bytes())
            written.append(name)
        elif not theirs.is_file() or theirs.read_bytes() != ours.read_bytes():
            differing.append(name)
    return written, differing
