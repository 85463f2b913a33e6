"""A game's tree: branches, comments, and saving."""

import os
import stat

import pytest

import sampan_widget as sw
from sampan_widget.engine.errors import SetupError
from tests.helpers.strategies import at

START = at("hund / Ann: 8S 9C 7H KD / Bob: KC 9D / Cy: QC AH")


@pytest.fixture
def game():
    """The main line is 8S 9C KC, and we are in the branch 8S 7H."""
    game = sw.Game(START)
    for move in ("8S", "9C", "KC"):
        game.play(move)
    game.undo()
    game.undo()
    game.play("seven of hearts")
    return game


def test_another_move_after_an_undo_starts_a_branch_and_loses_nothing(game):
    assert (game.start, game.moves, game.position) == (START, ("8S", "7H"), START.play("8S").play("7H"))
    game.undo()
    assert game.variations == ("9C", "7H")
    game.play("9C")
    assert game.redo()
    assert game.moves == ("8S", "9C", "KC")


def test_redo_follows_the_line_that_was_last_visited(game):
    while game.undo():
        pass
    while game.redo():
        pass
    assert game.moves == ("8S", "7H")


def test_a_refused_move_changes_nothing(game):
    before = str(game)
    with pytest.raises(sw.IllegalMove, match="so you must pick up"):
        game.play("KC")
    with pytest.raises(sw.NotationError):
        game.play(None)
    assert str(game) == before


def test_promote_makes_the_line_the_main_line(game):
    game.promote()
    assert str(game).endswith("moves:\n1. 8S  2. 7H\n  (2. 9C  3. KC)\n")


def test_delete_removes_a_move_and_all_that_follows_it(game):
    game.undo()
    game.play("9C")
    game.delete()
    assert (game.moves, game.variations, len(game.nodes)) == (("8S",), ("7H",), 3)
    game.redo()
    game.delete()
    assert not game.redo()
    game.delete()
    with pytest.raises(SetupError, match="no move to delete"):
        game.delete()


def test_a_comment_belongs_to_its_move(game):
    game.comment = "  Zoe\u0308’s idea\r\nand a second line\0 "
    game.undo()
    assert game.comment == ""
    game.redo()
    assert game.comment == "Zoë’s idea\nand a second line"
    with pytest.raises(SetupError, match="10,000 letters"):
        game.comment = "x" * 10_001
    game.comment = None
    assert game.comment == ""


def test_games_are_equal_by_start_tree_comments_and_place(game):
    for change in (
        sw.Game.undo,
        sw.Game.promote,
        sw.Game.delete,
        lambda other: setattr(other, "comment", "!"),
    ):
        other = sw.Game.parse(str(game))
        assert other == game
        change(other)
        assert other != game


@pytest.mark.parametrize("start", ["hund", str(START), None])
def test_a_game_starts_from_a_position(start):
    with pytest.raises(SetupError, match="A Game starts from a position"):
        sw.Game(start)


def test_save_and_load(game, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    game.comment = "Schön 🐕"
    game.save("~/Gööck (1).txt")
    assert [path.name for path in tmp_path.iterdir()] == ["Gööck (1).txt"]
    assert (tmp_path / "Gööck (1).txt").read_bytes() == str(game).encode()
    assert sw.Game.load(tmp_path / "Gööck (1).txt") == game


def test_saving_again_keeps_a_link_and_the_permissions(game, tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_text("old")
    real.chmod(0o600)
    link.symlink_to(real)
    game.save(link)
    assert link.is_symlink()
    assert (sw.Game.load(real), stat.S_IMODE(real.stat().st_mode)) == (game, 0o600)


@pytest.mark.parametrize("fault", [OSError("No space left on device"), KeyboardInterrupt()], ids=repr)
def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(game, tmp_path, monkeypatch, fault):
    def fail(_):
        raise fault

    path = tmp_path / "hand.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(fault)):
        game.save(path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_missing_file_or_folder_is_named(game, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"There is no file called .*gone\.txt"):
        sw.Game.load(tmp_path / "gone.txt")
    with pytest.raises(FileNotFoundError, match=r"There is no folder called .*gone\."):
        game.save(tmp_path / "gone" / "hand.txt")


@pytest.mark.parametrize(
    "path", [None, 3, "", "a\0b", "x" * 300, str(START), "."], ids=lambda path: repr(path)[:9]
)
def test_what_is_no_file_name_gets_a_short_error(game, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for use in (sw.Game.load, game.save):
        with pytest.raises(sw.NotationError, match=r"is not the name of a file|is a folder"):
            use(path)
