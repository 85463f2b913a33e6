"""A progress bar for long runs in a notebook. It is plain HTML, and it wipes itself away."""

import sys
from secrets import token_hex
from time import monotonic
from typing import Any

from ...words.advice.simulation import progress_text

_QUIET, _EVERY = 0.7, 0.2  # seconds


class Progress:
    def __init__(self, total: int) -> None:
        self._total, self._next, self._shown = total, monotonic() + _QUIET, False
        self._publisher, self._name = _watched_notebook(), token_hex(8)

    def show(self, done: int) -> None:
        if self._publisher and monotonic() >= self._next:
            self._next = monotonic() + _EVERY
            bar = f'<progress value="{done}" max="{self._total}" style="vertical-align:middle"></progress>'
            self._publish({"text/html": f"{bar} {progress_text(done, self._total)}"})

    def close(self) -> None:
        if self._shown:
            self._publish({})

    def _publish(self, data: dict[str, str]) -> None:
        update, self._shown = self._shown, True
        self._publisher.publish(data, transient={"display_id": self._name}, update=update)


def _watched_notebook() -> Any:
    """Where a notebook's outputs go, if a person is running it. Tools that store outputs allow no input."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None or not hasattr(shell, "kernel"):
        return None
    request = getattr(shell, "parent_header", None) or {}
    return shell.display_pub if request.get("content", {}).get("allow_stdin", True) else None
