"""The test command on a machine with no browser."""

import os
import subprocess
import sys

import pytest

from tools import ROOT
from tools.skipped import summary

TESTS = [
    "tests/drawing/test_picture.py::test_right_to_left_names_keep_their_order_in_a_sentence",
    "tests/drawing/test_picture.py::test_a_typical_picture_is_small",
]
NO_BROWSER = """
import shutil, sys, pytest
shutil.which = lambda *_, **__: None
sys.exit(pytest.main(sys.argv[1:]))
"""


def run_without_a_browser(folder, ci, *options):
    # nbval takes seconds to load.
    command = [sys.executable, "-c", NO_BROWSER, "-p", "no:nbval", *TESTS, *options]
    bare = os.environ | {"CI": ci, "PLAYWRIGHT_BROWSERS_PATH": str(folder)}
    return subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True)


@pytest.mark.parametrize("ci", ["", "true"], ids=["at home", "in CI"])
def test_a_missing_browser_is_reported_and_fails_only_in_ci(ci, tmp_path):
    report = tmp_path / "report.xml"
    result = run_without_a_browser(tmp_path, ci, f"--junitxml={report}")
    skipped = summary(report)
    assert "1 passed" in result.stdout
    if ci:
        assert result.returncode == 1 and "no Chrome, Chromium or Edge" in result.stdout
        assert skipped == ""
    else:
        assert result.returncode == 0
        assert "1 in tests/drawing/test_picture.py" in skipped and "apt-get install" in skipped


def test_the_tests_that_need_a_browser_can_be_left_out(tmp_path):
    result = run_without_a_browser(tmp_path, "true", "-m", "not browser")
    assert result.returncode == 0 and "1 passed, 1 deselected" in result.stdout
