"""Thirty kernels on one Jupyter server, each playing a hand at the same time, and what each learner costs.

Each learner speaks to its kernel as the page does: intents go in over the server's websocket, and scenes
come back. Every hand must equal the one that the same seed and clicks give with no server in between.
"""

import json
import tempfile
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import psutil
import websocket

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES
from tools.harness import Server, serve_jupyter

LEARNERS = 30
PATIENCE = 300


class Learner:
    def __init__(self, server: Server, number: int) -> None:
        self.game, self.seed = list(GAMES)[number % len(GAMES)], number
        self.kernel = server.api("POST", "kernels", {})["id"]
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.port}/api/kernels/{self.kernel}/channels",
            header=[f"Authorization: token {server.token}"],
            timeout=PATIENCE,
        )
        self.waits: list[float] = []
        self.heard: dict[int, str] = {}
        code = f"import sampan_widget as sw; table = sw.Table({self.game!r}, seed={self.seed}); table"
        self._send("execute_request", {"code": code, "silent": False})
        opened = self._next_scene()
        self.comm, self.scene = opened["comm_id"], opened["data"]["state"]["_scene"]

    def _send(self, kind: str, content: dict[str, Any]) -> None:
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.kernel, "version": "5.3"}
        message = {
            "header": header,
            "parent_header": {},
            "metadata": {},
            "content": content,
            "channel": "shell",
        }
        self.socket.send(json.dumps(message))

    def _next_scene(self) -> dict[str, Any]:
        while True:
            content: dict[str, Any] = json.loads(self.socket.recv())["content"]
            if "_scene" in content.get("data", {}).get("state", {}):
                return content

    def play(self, together: threading.Barrier) -> None:
        together.wait(PATIENCE)
        while intent := next_intent(self.scene):
            start = perf_counter()
            self._send("comm_msg", {"comm_id": self.comm, "data": {"method": "custom", "content": intent}})
            self.scene = self._next_scene()["data"]["state"]["_scene"]
            self.waits.append(1000 * (perf_counter() - start))
            self.heard |= {line["id"]: line["move"] for line in self.scene["log"]["fresh"]}

    def expected(self) -> list[str]:
        table = sw.Table(self.game, seed=self.seed)
        while intent := next_intent(table._scene):
            table._runner.receive(intent)
        return list(table.game.moves)


def next_intent(scene: dict[str, Any]) -> dict[str, Any] | None:
    """Let a bot move, or click a legal move."""
    offered = [*scene["seats"][0]["cards"], *scene["actions"]]
    legal = [each["move"] for each in offered if each.get("legal")]
    if "timer" in scene:
        return {**scene["timer"]["intent"], "stamp": scene["stamp"]}
    if not legal or scene["log"]["size"] >= 1000:
        return None
    return {"type": "move", "move": legal[scene["stamp"] ** 2 // 7 % len(legal)], "stamp": scene["stamp"]}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serve_jupyter(["jupyterlab"], Path(folder)) as server:
        process = psutil.Process(server.pid)
        alone = process.memory_info().rss / 1e6
        with ThreadPoolExecutor(4) as pool:
            learners = list(pool.map(lambda number: Learner(server, number), range(LEARNERS)))
        kernels, together = process.children(), threading.Barrier(LEARNERS)
        before = sum(sum(each.cpu_times()[:2]) for each in (process, *kernels))
        with ThreadPoolExecutor(LEARNERS) as pool:
            list(pool.map(lambda learner: learner.play(together), learners))
        spent = sum(sum(each.cpu_times()[:2]) for each in (process, *kernels)) - before
        memory = [kernel.memory_full_info() for kernel in kernels]
        for learner in learners:
            learner.socket.close()
    wrong = [learner.seed for learner in learners if list(learner.heard.values()) != learner.expected()]
    waits = [wait for learner in learners for wait in learner.waits]
    print(f"{LEARNERS} learners made {len(waits):,} moves; hands with one lost or crossed: {len(wrong)}")
    print(f"wait for a move: median {median(waits):.0f} ms, 95% under {quantiles(waits, n=20)[-1]:.0f} ms")
    print(f"processor time for a move, kernel and server: {1000 * spent / len(waits):.1f} ms")
    resident, own = (median(getattr(each, kind) for each in memory) / 1e6 for kind in ("rss", "uss"))
    print(f"a kernel: {resident:.0f} MB resident, {own:.0f} MB unshared; the server: {alone:.0f} MB")
    if wrong:
        raise SystemExit(f"The hands with these seeds went wrong: {wrong}")
