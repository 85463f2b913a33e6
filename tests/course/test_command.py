"""The `sampan` command."""

import os
from pathlib import Path

import pytest

import run
from sampan_widget.course import command
from sampan_widget.course.command import main
from tools import ROOT, TUTORIALS


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*") if path.is_file()}


@pytest.fixture
def started(monkeypatch, tmp_path):
    """The options with which Jupyter would have been started."""
    options = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setattr(command.subprocess, "call", lambda line: options.extend(line) or 0)
    return options


def test_with_no_arguments_it_prints_its_help(capsys):
    assert main([]) == 0
    assert {"copy", "lab", "course", "site"} <= set(capsys.readouterr().out.split())


def test_copying_again_adds_what_is_missing_and_overwrites_nothing(tmp_path, capsys):
    assert main(["copy", str(tmp_path)]) == 0
    assert files_in(tmp_path) == {
        name: data for name, data in files_in(TUTORIALS).items() if "/." not in f"/{name}"
    }
    (tmp_path / "04-hund.ipynb").write_text("mine")
    (tmp_path / "hands" / "hund.txt").unlink()
    assert main(["copy", str(tmp_path)]) == 0
    assert (tmp_path / "04-hund.ipynb").read_text() == "mine" and (tmp_path / "hands" / "hund.txt").exists()
    assert "  04-hund.ipynb\n" in capsys.readouterr().out


def test_lab_opens_a_copy_and_the_course_needs_none(started, tmp_path):
    main(["course", "--port=9000", "--language", "zh"])
    assert {"--LabApp.default_url=/voila/render/00-start-here.ipynb?language=zh", "--port=9000"} <= {*started}
    (root,) = (Path(each.partition("=")[2]) for each in started if each.startswith("--ServerApp.root_dir"))
    assert all((root / folder / "04-hund.ipynb").is_file() for folder in ("", "de", "zh"))
    assert not any(tmp_path.iterdir())
    main(["lab", "--language=de"])
    assert f"--ServerApp.root_dir={tmp_path / 'sampan-tutorials-de'}" in started
    main(["lab", "--port", "9000"])
    assert f"--ServerApp.root_dir={tmp_path / 'sampan-tutorials'}" in started
    assert "--LabApp.default_url=/lab/tree/00-start-here.ipynb" in started


@pytest.mark.parametrize(("name", "page"), [("lab", "lab/tree"), ("course", "voila/render")])
def test_run_py_opens_the_released_addresses(started, monkeypatch, name, page):
    monkeypatch.setattr(run, "install", lambda _: None)
    monkeypatch.setattr(run, "call", lambda _python, _m, _package, *rest, folder: main(rest))
    assert run.COMMANDS[name]("--port", "9000") == 0
    assert f"--LabApp.default_url=/{page}/tutorials/00-start-here.ipynb" in started
    assert started[-3:] == [f"--ServerApp.root_dir={ROOT}", "--port", "9000"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["copy", "a file"], "is a file"),
        (["copy", "a file/inside"], "cannot be used"),
        (["lab", "nowhere"], "There is no folder"),
        (["course", "."], "There is no notebook"),
        (["site", "nothing.ipynb"], "There is no notebook"),
    ],
)
def test_a_slip_gets_its_cause(started, tmp_path, capsys, arguments, cause):
    (tmp_path / "a file").touch()
    assert main(arguments) == 1
    assert cause in capsys.readouterr().err and not started


@pytest.mark.parametrize("name", ["lab", "course", "site"])
def test_without_the_extra_it_says_so_and_writes_nothing(started, monkeypatch, tmp_path, capsys, name):
    monkeypatch.setattr(command, "find_spec", lambda module: module != "voila")
    assert main([name]) == 1
    assert "[course]" in capsys.readouterr().err and not any(tmp_path.iterdir())


def test_jupyters_own_option_for_the_folder_is_not_given_twice(started):
    main(["lab", str(ROOT), "--notebook-dir=elsewhere"])
    assert started[-1] == "--notebook-dir=elsewhere"
    assert not any(option.startswith("--ServerApp.root_dir") for option in started)
