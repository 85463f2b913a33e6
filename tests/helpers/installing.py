"""The package as a user gets it."""

import subprocess
import sys

from tools import ROOT


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index")


def wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    [built] = folder.glob("*-py3-none-any.whl")
    return built


def git_url(folder):
    """A repository of the files as they are now, less those that git ignores."""
    git = ["git", f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}"]
    git += ["-c", "user.name=Ann", "-c", "user.email=ann@example.org", "-c", "commit.gpgsign=false"]
    run("git", "init", folder)
    run(*git, "add", "--all")
    run(*git, "commit", "--message=Snapshot")
    return folder.as_uri().replace("file://", "git+file://localhost")  # with an extra, pip wants a host
