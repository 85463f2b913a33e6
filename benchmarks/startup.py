"""`import sampan_widget` and a first `Table` in a fresh Python, beside a trivial anywidget."""

import subprocess
import sys
import tempfile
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


def measure(cell: str, cache: str) -> tuple[float, float]:
    """Milliseconds of process time, and megabytes."""
    *lines, last = cell.strip().splitlines()
    code = _MEASURED.format(make="\n".join([*lines, f"widget = {last}"]))
    # -E, so that both run from compiled bytecode, as installed packages do, whatever the environment says.
    command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", code]
    seconds, size = subprocess.run(command, capture_output=True, check=True).stdout.split()
    return 1000 * float(seconds), float(size) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        rounds = [(measure(COUNTER, cache), measure(TABLE, cache)) for _ in range(ROUNDS + 1)][1:]
    (base_time, base_size), (time, size) = (
        [median(figures) for figures in zip(*each, strict=True)] for each in zip(*rounds, strict=True)
    )
    print(f"counter {base_time:6.0f} ms        {base_size:5.1f} MB")
    print(f"table   {time:6.0f} ms {time / base_time:5.2f}× {size:5.1f} MB {size - base_size:+.1f} MB")
