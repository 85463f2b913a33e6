"""The one place that finds a browser for the tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

# The headless shell comes first because it is the quickest.
_PROGRAMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    *(
        str(Path(folder, program))
        for folder in filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
        for program in ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
    ),
)
_DEBIAN = ("chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation", "fonts-noto-color-emoji")

NO_CHROMIUM = (
    "There is no Chrome, Chromium or Edge that starts. Install one of them; on Debian, with"
    " `sudo apt-get install chromium-headless-shell`."
)


class NoBrowser(RuntimeError):
    pass


def launch(playwright: Playwright, arguments: Sequence[str] = ()) -> Browser:
    """An installed Chrome, Chromium or Edge, or else the one that Playwright downloaded."""
    for program in (*filter(None, map(shutil.which, _PROGRAMS)), None):
        with suppress(Error):  # Ubuntu's `chromium-browser` may be only a note that says to use snap
            return playwright.chromium.launch(executable_path=program, args=arguments)
    raise NoBrowser(NO_CHROMIUM)


def has_browser() -> bool:
    with sync_playwright() as playwright, suppress(NoBrowser):
        launch(playwright).close()
        return True
    return False


def install() -> None:
    if has_browser():
        return
    print("Setting up (a browser for the tests). This needs the internet, once.", flush=True)
    subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"])
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and shutil.which("apt-get") and not has_browser():
        print("Playwright's browser is not to be had. Installing Debian's.", flush=True)
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", *_DEBIAN],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdout=subprocess.DEVNULL,
        )


if __name__ == "__main__":
    install()
