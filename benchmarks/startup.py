"""`import sampan_widget` and a first `Table` in a fresh Python, beside a trivial anywidget."""

import subprocess
import sys
import tempfile
from statistics import median

from .clicks import COUNTER, TABLE

ROUNDS = 41

_MEASURED = """
import time
start = time.process_time()
{make}
made = time.process_time() - start
widget._repr_mimebundle_()
shown = time.process_time() - start
import psutil
print(1000 * made, 1000 * shown, psutil.Process().memory_info().rss / 1e6)
"""


def measure(cell: str, cache: str) -> list[float]:
    """Milliseconds of process time until the widget is made and until its output is, and megabytes."""
    *lines, last = cell.strip().splitlines()
    code = _MEASURED.format(make="\n".join([*lines, f"widget = {last}"]))
    # -E, so that both run from compiled bytecode, as installed packages do, whatever the environment says.
    command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", code]
    return list(map(float, subprocess.run(command, capture_output=True, check=True).stdout.split()))


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        rounds = [(measure(COUNTER, cache), measure(TABLE, cache)) for _ in range(ROUNDS + 1)][1:]
    counter, table = (
        [median(figures) for figures in zip(*each, strict=True)] for each in zip(*rounds, strict=True)
    )
    print(f"{'':26}{'counter':>8}{'table':>8}")
    for row, label in enumerate(("import and make, ms", "with the still picture, ms")):
        print(f"{label:26}{counter[row]:8.0f}{table[row]:8.0f}{table[row] / counter[row]:7.2f}×")
    print(f"{'memory, MB':26}{counter[2]:8.1f}{table[2]:8.1f}{table[2] - counter[2]:+7.1f}")
