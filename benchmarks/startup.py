"""`import sampan_widget` and a first `Table` in a fresh Python, beside a trivial anywidget."""

import subprocess
import sys
from statistics import median

from .clicks import COUNTER, TABLE

ROUNDS = 21

# Each widget is also asked for its output, as a notebook would ask.
_MEASURED = """
import time
start = time.process_time()
{make}
widget._repr_mimebundle_()
spent = time.process_time() - start
import psutil
print(spent, psutil.Process().memory_info().rss)
"""


def measure(cell: str) -> tuple[float, float]:
    """Milliseconds of process time, and megabytes."""
    *lines, last = cell.strip().splitlines()
    code = _MEASURED.format(make="\n".join([*lines, f"widget = {last}"]))
    seconds, size = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, check=True
    ).stdout.split()
    return 1000 * float(seconds), float(size) / 1e6


def main() -> None:
    rounds = [(measure(COUNTER), measure(TABLE)) for _ in range(ROUNDS)]
    (base_time, base_size), (time, size) = (
        [median(figures) for figures in zip(*each, strict=True)] for each in zip(*rounds, strict=True)
    )
    print(f"counter {base_time:6.0f} ms        {base_size:5.1f} MB")
    print(f"table   {time:6.0f} ms {time / base_time:5.2f}× {size:5.1f} MB {size - base_size:+.1f} MB")
