"""The `sampan` command."""

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from ..words.language import ENGLISH, languages, set_language
from .copying import copy_every_language, copy_tutorials
from .errors import CourseError
from .paths import HOME, JUPYTER
from .translation import tutorials_in

OWN_COPY = "sampan-tutorials"
"""Where `sampan lab` puts the tutorials, since JupyterLab saves what it opens."""
_COURSE_EXTRA = ("jupyterlab", "voila", "latex2mathml", "matplotlib", "pandas")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    own, for_jupyter = _split(sys.argv[1:] if arguments is None else list(arguments))
    asked = parser.parse_args(own)
    language = getattr(asked, "language", None) or ""
    try:
        if asked.command is None:
            parser.print_help()
        elif asked.command == "copy":
            _copy(asked.folder, language or ENGLISH)
        elif asked.command == "site":
            _site(asked.notebooks, asked.out, language)
        else:
            return _serve(asked.command, asked.folder, language, for_jupyter)
    except CourseError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.", file=sys.stderr)
        return 1
    return 0


def _split(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Ours, and Jupyter's. After `lab` or `course`, only the language and then the first word are ours."""
    if arguments[:1] not in (["lab"], ["course"]) or {"-h", "--help"} & set(arguments):
        return arguments, []
    language = argparse.ArgumentParser(prog="sampan", add_help=False, allow_abbrev=False)
    language.add_argument("--language")
    chosen, rest = language.parse_known_args(arguments)
    count = 2 if rest[1:] and not rest[1].startswith("-") else 1
    return [*rest[:count], *([f"--language={chosen.language}"] if chosen.language else [])], rest[count:]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sampan", description="Learn and teach four card games in Jupyter.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("copy", help="write the tutorials into a folder").add_argument("folder", type=Path)
    for name, what in (("lab", "in JupyterLab"), ("course", "a step at a time, with no code showing")):
        serve = commands.add_parser(
            name,
            help=f"open the tutorials, or your own notebooks, {what}",
            epilog="Other options go to Jupyter, as in --port=9000.",
        )
        serve.add_argument("folder", nargs="?", type=Path, help="your notebooks, or the one to start with")
    site = commands.add_parser("site", help="build the tutorials, or your own notebooks, as a web site")
    site.add_argument("notebooks", nargs="*", type=Path, help="your own; the first becomes index.html")
    site.add_argument("--out", type=Path, default=Path("build", "site"), help="the folder to write")
    for command in commands.choices.values():
        command.add_argument(
            "--language", type=str.casefold, choices=languages(), help="of the tutorials and the tables"
        )
    return parser


def _copy(folder: Path, language: str) -> None:
    written, differing = copy_tutorials(folder, language)
    files = "1 file" if len(written) == 1 else f"{len(written)} files"
    print(f"Wrote {files} into {folder}." if written else f"{folder} has the tutorials already.")
    if differing:
        print("These were changed, or are in another language, and were left as they are.")
        print("To get ours, name another folder, or rename yours and copy again:")
        print(*(f"  {name}" for name in differing), sep="\n")
    print(f"To open them: sampan lab {_typed(folder)}")


def _site(notebooks: list[Path], out: Path, language: str) -> None:
    _need_extra("site")
    from .site.build import build, build_course

    _tell_kernels(language if notebooks else ENGLISH)  # each translated tutorial chooses its own
    sources = [path.resolve() for path in notebooks]
    for warning in build(sources, out.resolve()) if sources else build_course(out.resolve(), language):
        print(warning)
    print(f"Built {out}. To try it:\n  python -m http.server --bind 127.0.0.1 --directory {_typed(out)}")


def _serve(command: str, folder: Path | None, language: str, options: list[str]) -> int:
    _need_extra(command)
    query = ""
    if folder:
        _tell_kernels(language)
    elif command == "lab":
        folder = Path(OWN_COPY if language in ("", ENGLISH) else f"{OWN_COPY}-{language}")
        copy_tutorials(folder, language or ENGLISH)
        print(f"Your copy of the tutorials is in {folder.resolve()}.", flush=True)
    else:
        folder, query = _every_language(), language and f"?language={language}"
    folder, first = _first_notebook(folder)
    if command == "course" and not first:
        raise CourseError(f"There is no notebook in {folder}. Save one there, or leave the folder out.")
    page = f"/{'voila/render' if command == 'course' else 'lab/tree'}/{quote(first)}{query}"
    # In a container, root is often the only user there is.
    settings = [
        "--allow-root",
        f"--config={JUPYTER / 'jupyter_server_config.py'}",
        f"--LabApp.default_url={page}",
    ]
    if not any(option.startswith(("--notebook-dir", "--ServerApp.root_dir")) for option in options):
        settings.append(f"--ServerApp.root_dir={folder}")
    jupyter = [sys.executable, "-m", "jupyterlab", *settings, *options]
    if os.name == "posix":  # so that Ctrl+C and any other signal are Jupyter's alone
        os.execv(sys.executable, jupyter)
    return subprocess.call(jupyter)


def _tell_kernels(language: str) -> None:
    """For notebooks that choose no language themselves."""
    if language:
        set_language(language)
        os.environ["SAMPAN_LANGUAGE"] = language


def _every_language() -> Path:
    """A folder that is named after what it holds, so that no update finds older files in it."""
    from platformdirs import user_cache_path

    contents = (content for code in languages() for _, content in tutorials_in(code))
    folder = user_cache_path("sampan_widget") / f"course-{sha256(b''.join(contents)).hexdigest()[:10]}"
    copy_every_language(folder)
    return folder


def _first_notebook(given: Path) -> tuple[Path, str]:
    """The folder to serve, and the path in it of the page to open, if there is one."""
    if (given := given.resolve()).is_file():
        return given.parent, given.name
    if not given.is_dir():
        raise CourseError(f"There is no folder called {given}. Check its name, or make it with sampan copy.")
    names = (f"{HOME}.ipynb", f"tutorials/{HOME}.ipynb", *sorted(path.name for path in given.glob("*.ipynb")))
    return given, next((name for name in names if (given / name).is_file()), "")


def _need_extra(command: str) -> None:
    if missing := [name for name in _COURSE_EXTRA if not find_spec(name)]:
        raise CourseError(
            f"sampan {command} needs the extra “course” ({', '.join(missing)} not found). Install the package"
            ' again as you did before, with the extra:\n  pip install "sampan_widget[course] @ git+ADDRESS"'
            '\nor, in a clone:\n  pip install ".[course]"'
        )


def _typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
