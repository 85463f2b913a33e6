import argparse
import sys
from pathlib import Path

from .build import build, course
from .output import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python run.py site", description="Build the course as plain files."
    )
    parser.add_argument("notebooks", nargs="*", type=Path, help="your own; the first becomes index.html")
    parser.add_argument(
        "--out", type=Path, default=Path("build", "site").resolve(), help="the folder to write"
    )
    asked = parser.parse_args()
    try:
        for warning in build(asked.notebooks or course(), asked.out):
            print(warning)
    except BuildError as error:
        sys.exit(str(error))
    print(f"Built {asked.out}. To try it:\n  python -m http.server --bind 127.0.0.1 --directory {asked.out}")


main()
