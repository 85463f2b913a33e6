"""The test command on a machine with no browser."""

import os
import subprocess
import sys

import pytest

from tools import ROOT
from tools.skipped import summary

TESTS = [
    "tests/drawing/test_picture.py::test_right_to_left_names_keep_their_order_in_a_sentence",
    "tests/course/test_steps.py::test_a_step_is_a_heading_and_one_output",
]
NO_BROWSER = """
import shutil, sys, pytest
shutil.which = lambda *_, **__: None
sys.exit(pytest.main(sys.argv[1:]))
"""


@pytest.mark.parametrize("ci", ["", "true"], ids=["at home", "in CI"])
def test_a_missing_browser_is_reported_and_fails_only_in_ci(ci, tmp_path):
    report = tmp_path / "report.xml"
    command = [sys.executable, "-c", NO_BROWSER, *TESTS, f"--junitxml={report}"]
    bare = os.environ | {"CI": ci, "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path)}
    result = subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True)
    assert "1 passed" in result.stdout
    if ci:
        assert result.returncode == 1 and "no Chrome, Chromium or Edge" in result.stdout
        assert summary(report) == ""
    else:
        assert result.returncode == 0
        assert "1 in tests/drawing/test_picture.py" in summary(report) and "apt-get install" in summary(
            report
        )
