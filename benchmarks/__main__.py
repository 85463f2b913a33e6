"""Run the benchmarks named, or all but the slow studies, which `SLOW` lists."""

import sys
from importlib import import_module

USUAL = ("opening", "clicks", "first_figures", "engine", "startup", "messages", "scaling", "classroom")
SLOW = ("bots", "puzzles", "reach", "stalemate", "verdicts")


def main(names: list[str]) -> None:
    names = ["stalemate" if name == "dragging" else name for name in names]  # its released name
    if unknown := [name for name in names if name not in USUAL + SLOW]:
        sys.exit(f"There is no benchmark called {unknown[0]}. Choose from {', '.join(USUAL + SLOW)}.")
    for name in names or USUAL:
        print(f"\n== {name}", flush=True)
        import_module(f"benchmarks.{name}").main()


main(sys.argv[1:])
