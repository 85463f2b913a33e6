"""Each way of installing gives a working table outside the checkout, with no node."""

import os
import re
import sys

import pytest

import sampan_widget as sw
from tests.helpers.installing import git_url, pip, run, wheel
from tools import ROOT

PLAY_A_HAND = """
import pathlib, shutil, sys
import sampan_widget as sw

assert shutil.which("node") is None
assert pathlib.Path(sw.__file__).is_relative_to(sys.argv[1]), sw.__file__
table = sw.Table("hund", players=3, seed=7, practice=True)
assert "sampan-table" in str(table._esm) and "sampan-table" in str(table._css)
while table.position.outcome is None:
    table.step()
shown, _ = table._repr_mimebundle_()
assert "application/vnd.jupyter.widget-view+json" in shown and "<img" in shown["text/html"]
assert not [name for name in sys.modules if name.startswith("sampan_widget.course")]
"""


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_table_plays_a_hand(source, tmp_path):
    packages = tmp_path / "packages"
    pip("install", source(tmp_path / "source"), "--target", packages)
    without_node = {**os.environ, "PATH": "", "PYTHONPATH": str(packages)}
    run(sys.executable, "-c", PLAY_A_HAND, packages, cwd=tmp_path, env=without_node)


def test_the_version_is_that_of_the_wheel(tmp_path):
    assert wheel(tmp_path).name.split("-")[1] == sw.__version__


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, as on Debian 12, Python matches `(?:ab)*+` wrongly. `(?>(?:ab)*)` means the same."""
    possessive_group = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[0-9,]+\}+)\+")
    sources = (ROOT / "sampan_widget").rglob("*.py")
    assert [path.name for path in sources if possessive_group.search(path.read_text(encoding="utf-8"))] == []
