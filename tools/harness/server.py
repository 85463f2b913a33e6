"""A server on 127.0.0.1 that lives as long as a `with` block."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from tools.harness.browser import PATIENCE

HOST = "127.0.0.1"

_LAB_SETTINGS = {
    # Follow the browser, so that light and dark tabs can share a server.
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}


@dataclass(frozen=True)
class Server:
    """A running server. `root` is the folder that it serves, and `pid` its process."""

    port: int
    token: str
    root: Path
    pid: int

    def url(self, path: str = "") -> str:
        """The address of a page, with the token that lets a browser in."""
        return f"http://{HOST}:{self.port}/{path}?token={self.token}"

    def api(self, method: str, path: str, body: object = None) -> Any:
        """The answer of Jupyter's REST API to a request such as `api("GET", "kernels")`."""
        connection = HTTPConnection(HOST, self.port, timeout=PATIENCE)
        try:
            data = None if body is None else json.dumps(body)
            connection.request(method, f"/api/{path}", data, {"Authorization": f"token {self.token}"})
            response = connection.getresponse()
            answer = response.read().decode()
        finally:
            connection.close()
        if response.status >= 400:
            raise RuntimeError(f"{method} /api/{path} gave {response.status}: {answer}")
        return json.loads(answer or "null")


@contextmanager
def serve(
    arguments: Sequence[str], root: Path, env: Mapping[str, str] | None = None, python: str = sys.executable
) -> Iterator[Server]:
    """Run `python -m <arguments>` in `root` until the block ends. `{port}` in an argument is filled in."""
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            [python, "-m", *(argument.replace("{port}", str(port)) for argument in arguments)],
            cwd=root,
            env={**os.environ, "JUPYTER_TOKEN": token, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            if not _comes_up(process, port):
                log.seek(0)
                raise RuntimeError(f"{arguments[0]} did not start:\n{log.read()}")
            yield Server(port, token, root, process.pid)
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


@contextmanager
def serve_jupyter(arguments: Sequence[str], root: Path, python: str = sys.executable) -> Iterator[Server]:
    """Like `serve`, for an application built on Jupyter Server, kept apart from the user's own settings."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for plugin, values in _LAB_SETTINGS.items():
            file = home / "JUPYTERLAB_SETTINGS_DIR" / f"{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        folders = ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR"]
        folders += ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
        options = ["--no-browser", f"--ip={HOST}", "--port={port}", "--ServerApp.port_retries=0"]
        options += ["--ServerApp.allow_root=True", "--ServerApp.terminals_enabled=False"]
        with serve(
            [*arguments, *options], root, {name: str(home / name) for name in folders}, python
        ) as server:
            yield server


def _comes_up(process: subprocess.Popen[bytes], port: int) -> bool:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection((HOST, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            return True
    return False
