"""Set up whatever is missing in .venv, then run the project. Needs only Python 3.11 or later, with pip."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
PATH = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
ENVIRONMENT = {**os.environ, "PATH": PATH, "PYTHONUTF8": "1"}
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
INCLUDE_LEARN = ("lite", "test", "bench")

REPORT = ".pytest_cache/report.xml"
# Three processes keep two cores busy, because a test in a browser spends some of its time waiting.
TESTS = f"pytest -n 3 --dist loadgroup --durations 10 --junitxml {REPORT}"
# These run one after another beside the tests.
CHECKS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "lint-imports",
    "npm run check",
    "python -m tools.catalogues --check",
    "pytest --nbval tutorials",
]


def lab(*options: str) -> int:
    """open the first tutorial in JupyterLab (the default)"""
    install("learn")
    return sampan("lab", str(ROOT), *options)


def course(*options: str) -> int:
    """open the course in Voila, with no code showing"""
    install("learn")
    translated = any(option.startswith("--language") for option in options)
    return sampan("course", *([] if translated else [str(ROOT)]), *options)


def test(*options: str) -> int:
    """run every check; with arguments, only pytest"""
    install("test")
    install_node_packages()
    install_browser()
    # The tests start many kernels. With PYTHONDONTWRITEBYTECODE set, each would compile the package afresh.
    call(PYTHON, "-m", "compileall", "-q", "sampan_widget")
    if options:
        return call(PYTHON, "-m", "pytest", *options)
    with ThreadPoolExecutor(1) as beside:
        results = beside.map(call_quietly, CHECKS)
        print(f"== {TESTS}", flush=True)
        failed = [TESTS] if call(*TESTS.split()) else []
        for check, result in zip(CHECKS, results, strict=True):
            print(f"\n== {check}\n{result.stdout}{result.stderr}", end="", flush=True)
            failed += [check] if result.returncode else []
    print("\n" + ("\n".join(f"Failed: {check}" for check in failed) or "No check failed."), flush=True)
    call(PYTHON, "-m", "tools.skipped", REPORT)
    return 1 if failed else 0


def tutorials(*paths: str) -> int:
    """regenerate the stored outputs of the tutorials, or of the notebooks named"""
    install("learn")
    return call(PYTHON, "-m", "tools.regenerate", *(str(Path(path).resolve()) for path in paths))


def translations(*codes: str) -> int:
    """compile the catalogues and store their outputs; a new language's code starts its catalogues"""
    install("learn")
    return call(PYTHON, "-m", "tools.catalogues", *codes) or call(
        PYTHON, "-m", "tools.regenerate", "--translations"
    )


def lite(*options: str) -> int:
    """build the JupyterLite site in build/lite"""
    install("lite")
    return call(PYTHON, "-m", "tools.lite", *options)


def site(*options: str) -> int:
    """build the course as plain files in build/site, or the notebooks named"""
    install("learn")
    return sampan("site", f"--out={ROOT / 'build' / 'site'}", *options)


def bench(*options: str) -> int:
    """run the benchmarks"""
    install("bench")
    install_browser()
    return call(PYTHON, "-m", "benchmarks", *options)


COMMANDS = {
    command.__name__: command for command in (lab, course, test, tutorials, translations, site, lite, bench)
}


def sampan(*arguments: str) -> int:
    return call(PYTHON, "-m", "sampan_widget", *arguments, folder=Path.cwd())


def install(requirements: str) -> None:
    """Install one file of requirements/, and this package."""
    if not Path(PYTHON).exists():
        make_venv()
    inputs = [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements/*.txt"))]
    command = [PYTHON, "-m", "pip", "install", "--quiet", "-r", f"requirements/{requirements}.txt", "-e", "."]
    if requirements == "learn" and any(is_done(VENV / f"{more}.done", inputs) for more in INCLUDE_LEARN):
        return
    set_up_once(VENV / f"{requirements}.done", inputs, command)


def make_venv() -> None:
    if any(VENV.glob("*")) and not (VENV / "pyvenv.cfg").exists():
        sys.exit(f"{VENV} is not a Python environment. Move it or delete it, then run this again.")
    if call(sys.executable, "-m", "venv", "--clear", str(VENV)) != 0:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make the folder .venv. On Debian or Ubuntu, install python3-venv first.")


def install_node_packages() -> None:
    if not has_node():
        install("node")
    command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"]
    set_up_once(ROOT / "node_modules" / "npm.done", [ROOT / "package.json"], command)


def install_browser() -> None:
    """With none to be had, the tests that need one say so."""
    call(PYTHON, "-m", "tools.find_browser")


def has_node() -> bool:
    node = shutil.which("node", path=PATH)
    if not node or not shutil.which("npm", path=PATH):
        return False
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.removeprefix("v").partition(".")[0]
    return major.isdigit() and int(major) >= OLDEST_NODE


def set_up_once(receipt: Path, inputs: "list[Path]", command: "list[str]") -> None:
    """Run the command, unless the receipt shows that it has run in this folder with these inputs."""
    if is_done(receipt, inputs):
        return
    print(f"Setting up ({receipt.stem}). This needs the internet, once, and can take minutes.", flush=True)
    if call(*command) != 0:
        sys.exit("Setting up failed, for the reason above. Check the connection, then run this again.")
    receipt.write_text(digest(inputs))


def is_done(receipt: Path, inputs: "list[Path]") -> bool:
    return receipt.exists() and receipt.read_text() == digest(inputs)


def digest(inputs: "list[Path]") -> str:
    return hashlib.sha256(b"".join([os.fsencode(ROOT), *map(Path.read_bytes, inputs)])).hexdigest()


def call(program: str, *arguments: str, folder: Path = ROOT) -> int:
    """Run a program as if .venv were activated, and give its exit status."""
    process = subprocess.Popen([on_path(program), *arguments], cwd=folder, env=ENVIRONMENT)
    interrupted = False
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:
            # The program got the same Ctrl+C, and Jupyter asks before it stops.
            interrupted = True
    if interrupted:
        sys.exit(130)
    return process.returncode


def call_quietly(check: str) -> "subprocess.CompletedProcess[str]":
    program, *arguments = check.split()
    command = [on_path(program), *arguments]
    return subprocess.run(command, cwd=ROOT, env=ENVIRONMENT, capture_output=True, encoding="utf-8")


def on_path(program: str) -> str:
    return shutil.which(program, path=PATH) or program


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or later, and was started with {sys.version.split()[0]}.")
    parser = argparse.ArgumentParser(
        usage="python run.py [command] [arguments]",
        description=__doc__,
        epilog="commands:\n" + "\n".join(f"  {name:<11}{run.__doc__}" for name, run in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    arguments = sys.argv[1:]
    name = arguments.pop(0) if arguments and not arguments[0].startswith("-") else "lab"
    if name not in COMMANDS:
        parser.error(f"there is no command {name!r}; choose from {', '.join(COMMANDS)}")
    _, options = parser.parse_known_args(arguments)
    return COMMANDS[name](*options)


if __name__ == "__main__":
    sys.exit(main())
