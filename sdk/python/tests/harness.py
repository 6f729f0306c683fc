"""A real server, people who play on it by HTTP, and a proxy that can lose a reply."""

import asyncio
import contextlib
import json
import os
import re
import socket
import subprocess
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SDK = Path(__file__).resolve().parents[1]
ROOT = SDK.parents[1]
# How long a test waits for something that must happen. It is no measure of speed.
PATIENCE = 60


def eventually(probe):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def first_choice(frame):
    return None if frame.ask.optional else frame.ask.choices[0]


def drop(column):
    return {"type": "drop", "column": column}


class Server:
    def __init__(self, folder):
        self.database, self.port = folder / "rondel.db", 0
        self.start()

    def start(self, *more):
        program = os.environ.get("RONDEL", ROOT / "target/debug/rondel")
        flags = ["--listen", f"127.0.0.1:{self.port}", "--database", self.database]
        command = [program, "serve", *flags, *more, "--log", "error"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.killed_at = time.time() * 1000

    def call(self, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/{path}", data, headers)
        with urllib.request.urlopen(request, timeout=PATIENCE) as response:
            return json.load(response)

    def summary(self, match):
        return self.call(f"matches/{match}")

    def entries(self, match, seat):
        entries = self.call(f"matches/{match}/record")["entries"]
        return [entry for entry in entries if entry["seat"] == seat]


class Person:
    """The creator of an untimed match, in seat 0."""

    def __init__(self, server, seats=("me", "open"), game="four", **terms):
        self.server = server
        self.token = server.call("players", {"name": "Host"})["token"]
        body = {"game": game, "seats": seats, "clock": None, **terms}
        self.match = server.call("matches", body, self.token)["id"]

    def post(self, route, **body):
        return self.server.call(f"matches/{self.match}/{route}", body, self.token)

    def summary(self):
        return self.server.summary(self.match)

    def await_ask(self):
        path = f"matches/{self.match}/frame?seat=0"
        return eventually(lambda: self.server.call(path, token=self.token)["ask"])

    def play(self, command):
        self.post("commands", seat=0, ask=self.await_ask()["id"], command=command)


def play(bot):
    return asyncio.run(asyncio.wait_for(bot.run_async(), PATIENCE))


@contextlib.contextmanager
def running(bot, **how):
    """Runs a bot in the background, and gives the future of its results."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        loop = runner.get_loop()
        task = loop.create_task(bot.run_async(**how))
        with ThreadPoolExecutor(1) as thread:
            try:
                yield thread.submit(loop.run_until_complete, task)
            finally:
                loop.call_soon_threadsafe(task.cancel)


class Proxy:
    """Serves the server under /games. It cuts the first connection whose reply has `lose` in it."""

    def __init__(self, server, tls=None):
        self.lose, self.sockets = None, 0
        self._server, self._tls = server, tls
        self._listener = socket.create_server(("127.0.0.1", 0))
        port = self._listener.getsockname()[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{port}/games/"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        with contextlib.suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                work = self._carry(self._listener.accept()[0])
                threading.Thread(target=asyncio.run, args=[work], daemon=True).start()

    async def _carry(self, client):
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        try:
            near, _ = await loop.connect_accepted_socket(lambda: protocol, client, ssl=self._tls)
        except OSError:
            return
        method, path, rest = (await reader.readline()).split(b" ")
        assert path.startswith(b"/games/api/")
        self.sockets += path.endswith(b"/ws")
        replies, far = await asyncio.open_connection("127.0.0.1", self._server.port)
        far.write(b" ".join([method, path.removeprefix(b"/games"), rest]))
        await asyncio.gather(self._pump(reader, far, False), self._pump(replies, near, True))

    async def _pump(self, source, sink, may_lose):
        with contextlib.closing(sink), contextlib.suppress(OSError):
            while data := await source.read(65536):
                if may_lose and self.lose and self.lose in data:
                    self.lose = None
                    return
                sink.write(data)
