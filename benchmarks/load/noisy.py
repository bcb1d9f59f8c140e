"""What one noisy neighbour does to everyone else, at a server with the usual limits."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

import httpx2

from benchmarks.load import visitor
from benchmarks.load.clients import PLAYERS, Players, stage_scripts
from benchmarks.load.harness import memory, percentile, seated, spread, steadily
from mexican_train.server.guards.limits import Limits
from tests.support.server import Server
from tests.support.staging import Stage

TABLES, EVERY, SECONDS = 100, 2, 20
_USUAL = [f"--limit={name}={value}" for name, value in vars(Limits()).items()]


async def noisy(folder):
    database, numbers = folder / "noisy.db", count()
    scripts = stage_scripts(database, TABLES)

    def household(port, script, tally):
        return Players(port, script, tally, f"10.0.0.{next(numbers) % TABLES}")

    # In processes of their own, so that they don't hold up the clients that are being timed.
    with (
        Server(database, *_USUAL) as server,
        ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes,
    ):
        kit, watcher = visitor.pack(server), _Watcher(server)
        for ready in [processes.submit(watcher.ask_for_hint) for _ in range(2)]:
            ready.result()
        worst = []
        for name in ("Quiet", "Noisy"):
            stored = _stored(database)
            async with seated(server.port, scripts, household) as (tables, tally):
                watching = processes.submit(watcher.watch, SECONDS)
                visiting = name == "Noisy" and processes.submit(visitor.visit, kit, SECONDS)
                await steadily(tables, SECONDS // EVERY, EVERY)
            hints, checks, most = watching.result()
            worst.append(percentile(tally.delays))
            print(f"{name}: {tally.errors} errors; to the other seats: {spread(tally.delays)}")
            print(f"  hints: {spread(hints)}; /healthz at most {max(checks) * 1000:.0f} ms")
            print(f"  the server and its workers: at most {most / 1e6:.0f} MB; ", end="")
            print(f"{(_stored(database) - stored) / 1e6:.1f} MB more stored")
        print(f"The others' 99th percentile is {worst[1] / worst[0]:.2f} times its quiet value")
        for what, answers in visiting.result().items():
            print(f"  the neighbour's {what}: {answers}")


def _stored(database):
    return sum(file.stat().st_size for file in Path(database).parent.glob("*.db*"))


class _Watcher:
    """Someone else who wants a hint each second, and an operator who watches the server."""

    def __init__(self, server):
        stage = Stage(PLAYERS).deal()
        stage.play(lambda it: len(it.played) > 30 and len(it.game.legal_moves) > 2)
        asker = stage.on(server)[stage.table.turn]
        self._url, self._pid = server.url, server.process.pid
        self._path, self._headers = f"/api/tables/{asker.code}/hint", asker.headers
        self._body = {"version": stage.table.version}

    def ask_for_hint(self):
        with self._client() as http:
            self._hint(http)
            http.get("/healthz")

    def watch(self, seconds):
        hints, checks, most, until = [], [], 0, time.monotonic() + seconds
        with self._client() as http:
            while time.monotonic() < until:
                hints.append(self._hint(http))
                for _ in range(3):
                    checks.append(http.get("/healthz").raise_for_status().elapsed.total_seconds())
                    most = max(most, memory(self._pid))
                    time.sleep(0.3)
        return hints, checks, most

    def _client(self):
        return httpx2.Client(base_url=self._url, timeout=600, trust_env=False)

    def _hint(self, http):
        answer = http.post(self._path, json=self._body, headers=self._headers)
        return answer.raise_for_status().elapsed.total_seconds()
