"""Giving someone their own copy of the tutorials."""

from pathlib import Path

from ..words.language import ENGLISH, languages
from .errors import CourseError
from .translation import tutorials_in


def copy_tutorials(folder: Path, language: str = ENGLISH) -> tuple[list[str], list[str]]:
    """The files that were written, and those that differ from ours and were left alone."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for the tutorials.")
    written, differing = [], []
    for name, ours in tutorials_in(language):
        theirs = folder / name
        if not (theirs.exists() or theirs.is_symlink()):
            theirs.parent.mkdir(parents=True, exist_ok=True)
            theirs.write_bytes(ours)
            written.append(name)
        elif not theirs.is_file() or theirs.read_bytes() != ours:
            differing.append(name)
    return written, differing


def copy_every_language(folder: Path) -> dict[str, Path]:
    """English in the folder, and each other language in a folder of its name inside it."""
    folders = {code: folder if code == ENGLISH else folder / code for code in languages()}
    for code, each in folders.items():
        copy_tutorials(each, code)
    return folders
