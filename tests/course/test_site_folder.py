"""A build deletes and replaces only what an earlier build wrote."""

import json
import re
import shutil
from pathlib import Path

import pytest

from sampan_widget.course.site.build import build
from sampan_widget.course.site.output import RECORD, BuildError, files_in
from tests.helpers.samples import FIXTURES
from tools import lite

RELEASED = (FIXTURES / "site-1-sw.js").read_text(encoding="utf-8")
OWN = {".git/HEAD": "ref: refs/heads/pages", "CNAME": "cards.example.org"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def publish(tmp_path, site):
    def publish(*names):
        write(tmp_path, {f"{name}.md": f"# {name}" for name in names})
        sources = [tmp_path / f"{name}.md" for name in names]
        build(sources, site, lambda folder: write(folder, {"worker.js": names[0]}))

    return publish


def refused(cause, folder, attempt):
    before = contents(folder)
    with pytest.raises(BuildError, match=cause):
        attempt()
    assert contents(folder) == before


def test_a_second_build_takes_the_place_of_the_first_and_of_nothing_else(publish, site):
    write(site, OWN)
    publish("one", "old")
    (python,) = site.glob("python-*")
    later = {"news.html": "News", "pictures/club.txt": "Us"}
    write(site, later)
    (site / "one.html").write_bytes((site / "one.html").read_bytes().replace(b"\n", b"\r\n"))  # as Git may
    publish("two")
    assert not any(path.exists() for path in (python, site / "one.html", site / "old.html"))
    built = json.loads((site / RECORD).read_bytes())["files"]
    assert {name: (site / name).read_text() for name in {*files_in(site)} - {RECORD, *built}} == OWN | later


def test_a_build_by_the_last_release_is_replaced(publish, site):
    listed = json.loads(re.search(r"\[.*?\]", RELEASED)[0])
    write(site, dict.fromkeys(listed, '<script id="sampan-plan">') | {"sw.js": RELEASED} | OWN)
    write(site, {"puzzles.html": "My own puzzles"})
    publish("one")
    built = json.loads((site / RECORD).read_bytes())["files"]
    assert {*files_in(site)} - {RECORD, *built} == {*OWN, "puzzles.html"}
    assert len([*site.glob("python-*")]) == 1


@pytest.mark.parametrize(
    "files",
    [
        {"sw.js": "self.addEventListener('fetch', () => {});\n", "index.html": "Mine"},
        {"sw.js": 'self.SITE = {"files": ["notes.txt"]};\n', "notes.txt": "Mine"},
        {RECORD: '["notes.txt"]', "notes.txt": "Mine"},
    ],
)
def test_a_folder_of_somebody_elses_is_refused(publish, site, files):
    write(site, files | OWN)
    refused("other files", site, lambda: publish("one"))


@pytest.mark.parametrize("name", ["two.html", "index.html", "icon-192.png", "two.html/notes.txt"])
def test_a_file_that_was_added_or_edited_is_not_written_over(publish, site, name):
    publish("one")
    write(site, {name: "Mine"})
    refused(name.partition("/")[0], site, lambda: publish("one", "two"))


def test_a_file_that_has_moved_out_of_the_folder_is_left_alone(publish, site, tmp_path):
    publish("one")
    (python,) = site.glob("python-*")
    python.rename(tmp_path / "shared")
    python.symlink_to(tmp_path / "shared")
    publish("two")
    assert files_in(tmp_path / "shared") == ["worker.js"]


def test_a_build_that_cannot_be_made_says_why_and_loses_nothing(publish, site, tmp_path):
    publish("one")
    write(tmp_path, {"torn.ipynb": "{", "index.md": "# Index"})
    for names, out, cause in [
        (["none.ipynb"], "site", "no notebook"),
        (["torn.ipynb"], "site", "cannot be read"),
        (["one.md", "index.md"], "site", "index.md first"),
        (["one.md"], "", "other files"),
        (["one.md"], "torn.ipynb", "not a folder"),
    ]:
        sources = [tmp_path / name for name in names]
        refused(cause, tmp_path, lambda: build(sources, tmp_path / out, lambda _: None))  # noqa: B023


def test_a_full_disk_or_a_locked_file_leaves_the_earlier_build_whole(publish, site, monkeypatch):
    publish("one")
    rename = Path.rename

    def locked(path, target):
        if target == site / "two.html":
            raise PermissionError("in use")
        return rename(path, target)

    def full(*_):
        raise OSError("No space left")

    monkeypatch.setattr(Path, "rename", locked)
    refused("in use", site, lambda: publish("two"))
    monkeypatch.setattr(shutil, "copytree", full)
    refused("No space", site, lambda: publish("two"))


def test_jupyterlite_keeps_other_files_and_a_failure_keeps_the_old_site(site, monkeypatch):
    write(site, {"index.html": lite.FRONT_PAGE, "lab/index.html": "old"} | OWN)
    new = {"index.html": lite.FRONT_PAGE, "lab/index.html": "new"}
    monkeypatch.setattr(lite, "_build_afresh", lambda draft: write(draft, new))
    lite.build(site)
    assert {name: (site / name).read_text() for name in new | OWN} == new | OWN
    before = contents(site)
    monkeypatch.setattr(lite, "RUNTIME", site / "missing")
    monkeypatch.setattr(lite, "_build_afresh", lite._gather_pyodide)
    with pytest.raises(FileNotFoundError):
        lite.build(site)
    assert contents(site) == before
