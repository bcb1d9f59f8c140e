"""Real HTTP and WebSocket clients that play moves worked out beforehand, so that they are cheap."""

import asyncio
import json
import re
import time
from collections import deque
from dataclasses import dataclass, field

from websockets.asyncio.client import connect

from mexican_train.store.logs import Store
from tests.support.staging import Stage

_VERSION = re.compile(rb'"version":(\d+)')
_LENGTH = re.compile(rb"content-length: (\d+)")
PLAYERS = ["North", "East", "South", "West"]


@dataclass
class Script:
    """A stored table at the start of a round, and the moves that finish the round."""

    code: str
    tokens: list[str]
    version: int
    moves: list[tuple[int, str]]


def stage_scripts(database, count, rounds_before=0):
    store, scripts = Store(str(database)), []
    for seed in range(count):
        stage = Stage(PLAYERS, {"engines": [12] * 13}, seed=seed).rounds(rounds_before)
        stage.reseed(seed).deal().write(store)  # the same deal, whichever round it is
        version = stage.table.version
        moves = [(played["seat"], played["move"]) for played in stage.play().table.played]
        scripts.append(Script(stage.table.code, stage.tokens, version, moves))
    store.close()
    return scripts


@dataclass
class Tally:
    moves: int = 0
    errors: int = 0
    delays: list[float] = field(default_factory=list)  # from a move to each other seat


class Players:
    """The four people at one table."""

    def __init__(self, port, script, tally, address=None):
        """With an `address`, they come as if through a proxy."""
        self.script, self.tally = script, tally
        self.ports = [port] * len(PLAYERS)  # by seat
        self._headers = {"X-Forwarded-For": address} if address else {}
        self._header_lines = "".join(f"{name}: {it}\r\n" for name, it in self._headers.items())
        self._unseen = [deque() for _ in PLAYERS]  # each move's version, and when it was sent
        self._sockets, self._readers = [], []
        self._http = {}

    async def sit_down(self):
        for seat in range(len(PLAYERS)):
            socket = await self._open_socket(seat)
            await socket.recv()
            self._readers.append(asyncio.create_task(self._read(seat, socket)))

    async def add_slow_reader(self):
        (await self._open_socket(0)).transport.pause_reading()

    async def _open_socket(self, seat):
        socket = await connect(
            f"ws://127.0.0.1:{self.ports[seat]}/api/tables/{self.script.code}/live",
            additional_headers={"Authorization": f"Bearer {self.script.tokens[seat]}"}
            | self._headers,
            proxy=None,
            ping_interval=None,
            open_timeout=60,
        )
        self._sockets.append(socket)
        return socket

    async def _read(self, seat, socket):
        while True:
            version = int(_VERSION.search(await socket.recv(decode=False), 0, 80)[1])
            while (unseen := self._unseen[seat]) and unseen[0][0] <= version:
                self.tally.delays.append(time.perf_counter() - unseen.popleft()[1])

    async def play(self, count=None, every=0.0):
        """Play on: all the round or `count` moves, flat out or one `every` so many seconds."""
        started = time.perf_counter()
        for number in range(min(count or 10**6, len(self.script.moves))):
            await asyncio.sleep(max(0, started + number * every - time.perf_counter()))
            await self._move(*self.script.moves.pop(0))
            if every:  # a server closes an idle connection, and so does a browser
                self._hang_up()
        self._hang_up()

    async def _move(self, seat, move):
        script = self.script
        body = json.dumps({"version": script.version, "move": move})
        script.version += 1
        for other, unseen in enumerate(self._unseen):
            if other != seat:
                unseen.append((script.version, time.perf_counter()))
        is_taken = await self._post(seat, body) == 200
        self.tally.moves += 1
        self.tally.errors += not is_taken

    async def _post(self, seat, body):
        script, port = self.script, self.ports[seat]
        if port not in self._http:
            self._http[port] = await asyncio.open_connection("127.0.0.1", port)
        reader, writer = self._http[port]
        writer.write(
            f"POST /api/tables/{script.code}/moves HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {script.tokens[seat]}\r\nContent-Type: application/json\r\n"
            f"{self._header_lines}Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(_LENGTH.search(head)[1]))
        return int(head[9:12])

    def _hang_up(self):
        while self._http:
            self._http.popitem()[1][1].close()

    def leave(self):
        """A dropped socket, or a move that never reached a seat, counts as an error."""
        self.tally.errors += sum(reader.done() for reader in self._readers)
        self.tally.errors += sum(map(len, self._unseen))
        for reader in self._readers:
            reader.cancel()
        for socket in self._sockets:
            socket.transport.abort()
