"""A server of the benchmark's own, on loopback, and its clients."""

import asyncio
import contextlib
import gzip
import http.client
import json
import os
import socket
import subprocess
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

RONDEL = os.environ.get("RONDEL", "target/release/rondel")
GAMES = Path(__file__).parent / "games"


class RefusedError(Exception):
    pass


@dataclass(frozen=True)
class Client:
    port: int
    token: str | None = None

    async def call(self, path: str, body: object = None) -> Any:
        """A GET, or with a body a POST."""
        return await asyncio.to_thread(self._call, path, body)

    def _call(self, path: str, body: object) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers["Accept-Encoding"] = "gzip"
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as link:
            link.request(method, f"/api{path}", text, headers)
            reply = link.getresponse()
            sent = reply.read()
        answer = json.loads(gzip.decompress(sent) if reply.getheader("Content-Encoding") else sent)
        if "error" in answer:
            raise RefusedError(answer["error"])
        return answer

    async def guest(self) -> "Client":
        return Client(self.port, (await self.call("/players", {"name": "Guest"}))["token"])

    async def create(self, game: str, first_seat: str = "me") -> str:
        body = {"game": game, "seats": [first_seat, "me"], "clock": None, "bot_pace_ms": 0}
        return str((await self.call("/matches", body))["id"])

    @contextlib.asynccontextmanager
    async def socket(self) -> AsyncIterator["Socket"]:
        url = f"ws://127.0.0.1:{self.port}/api/ws"
        async with connect(url, proxy=None, max_size=None, max_queue=None, close_timeout=1) as link:
            opened = Socket(link)
            await opened.ask("welcome", type="hello", token=self.token)
            yield opened


@dataclass
class Socket:
    link: ClientConnection
    received_bytes: int = 0

    async def ask(self, awaited: str, **message: object) -> Any:
        await self.link.send(json.dumps(message))
        return await self.next(awaited)

    async def next(self, awaited: str) -> Any:
        while True:
            text = await self.link.recv()
            self.received_bytes += len(text)
            message = json.loads(text)
            if message["type"] == "error":
                raise RefusedError(message)
            if message["type"] == awaited:
                return message

    async def act(self, match: str, ask: int, command: object, seat: int = 0) -> int:
        ack = await self.ask(
            "ack", type="act", id=0, match=match, seat=seat, ask=ask, command=command
        )
        return int(ack["seq"])


@dataclass
class Server:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        """Of all its threads, by the clock that Linux keeps for each process."""
        return time.clock_gettime((~self.pid << 3) | 2)


@contextlib.contextmanager
def serve(database: Path) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = ["--listen", f"127.0.0.1:{port}", "--database", str(database), "--games", str(GAMES)]
    command = [RONDEL, "serve", "--no-rate-limits", *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(process, port)
            yield Server(process.pid, port)
        finally:
            process.kill()


def wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    while process.poll() is None:
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise SystemExit(f"{RONDEL} serve ended with status {process.returncode}")
