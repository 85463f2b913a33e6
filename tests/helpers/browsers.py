"""What happens to a test whose browser is missing."""

import os
from contextlib import ExitStack

import pytest

from tools.find_browser import NoBrowser


def started(browser):
    """For a fixture. With `CI` set a missing browser fails the test, and otherwise skips it."""
    with ExitStack() as stack:
        try:
            running = stack.enter_context(browser)
        except NoBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
        yield running
