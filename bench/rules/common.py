"""What the comparisons share: a server of their own, its matches, and a count of the findings.

    with serve() as server:
        match = server.create("chess", seats=2)
        while match.ranks() is None:
            seat = match.waiting()[0]
            match.act(seat, match.frame(seat)["ask"]["choices"][0])

Seats count from 0. The executable is $RONDEL, or else the release build.
"""

import contextlib
import http.client
import json
import os
import socket
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
RONDEL = os.environ.get("RONDEL", str(ROOT / "target/release/rondel"))
TIMEOUT_SECONDS = 60

Json = dict[str, Any]


@dataclass
class Tally:
    """`differences` counts the known differences of rules, by name. Any other is a mismatch."""

    games: int = 0
    positions: int = 0
    results: int = 0
    differences: Counter[str] = field(default_factory=Counter)
    mismatches: list[str] = field(default_factory=list)


class RefusedError(Exception):
    """The server answered with an error."""


class Server:
    """One guest's connection, which is kept alive."""

    def __init__(self, link: http.client.HTTPConnection) -> None:
        self._link = link
        self._headers: dict[str, str] = {}
        token = self.call("/players", {"name": "Referee"})["token"]
        self._headers["Authorization"] = f"Bearer {token}"

    def call(self, path: str, body: object = None) -> Json:
        """A GET under /api, or with a body a POST."""
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self._link.request(method, f"/api{path}", sent, self._headers)
        answer: Json = json.loads(self._link.getresponse().read())
        if "error" in answer:
            raise RefusedError(f"{method} {path} {body}: {answer['error']}")
        return answer

    def create(
        self,
        game: str,
        seats: int,
        options: Mapping[str, object] | None = None,
        practice: Mapping[str, object] | None = None,
    ) -> "Match":
        """An untimed match. `practice` may have a `position` and `dice`."""
        body: Json = {"game": game, "seats": ["me"] * seats, "clock": None}
        if options is not None:
            body["options"] = options
        if practice is not None:
            body["practice"] = practice
        return Match(self, self.call("/matches", body)["id"])


class Match:
    """A match whose seats are all the guest's. A frame is fetched once for each position."""

    def __init__(self, server: Server, match_id: str) -> None:
        self.id = match_id
        self._server = server
        self._frames: dict[int | None, Json] = {}

    def frame(self, seat: int | None = None) -> Json:
        """That seat's frame, or a spectator's, with the events of the last entry."""
        if seat not in self._frames:
            query = "" if seat is None else f"?seat={seat}"
            self._frames[seat] = self._server.call(f"/matches/{self.id}/frame{query}")
        return self._frames[seat]

    def act(self, seat: int, command: object) -> None:
        """Answers the seat's open ask."""
        ask = self.frame(seat)["ask"]
        if ask is None:
            raise RefusedError(f"seat {seat} has no ask to answer with {command}")
        body = {"seat": seat, "ask": ask["id"], "command": command}
        self._server.call(f"/matches/{self.id}/commands", body)
        self._frames.clear()

    def waiting(self) -> list[int]:
        """The seats that must answer."""
        return list(self._any_frame()["waiting"])

    def ranks(self) -> list[int] | None:
        """Each seat's rank, from 1, or None while the match goes on."""
        frame = self._any_frame()
        if frame["status"] not in ("playing", "finished"):
            raise RuntimeError(f"match {self.id} is {frame['status']}")
        return list(frame["result"]["ranks"]) if frame["result"] else None

    def _any_frame(self) -> Json:
        return next(iter(self._frames.values()), None) or self.frame()


@contextlib.contextmanager
def serve() -> Iterator[Server]:
    """Serves the shelf's folder on loopback. The server's errors go to standard error."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        command = [RONDEL, "serve", "--no-rate-limits", "--log", "error"]
        command += ["--listen", f"127.0.0.1:{port}", "--database", f"{scratch}/rondel.db"]
        command += ["--games", str(ROOT / "shelf")]
        link = http.client.HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                _connect(link, process)
                yield Server(link)
            finally:
                link.close()
                process.kill()


def _connect(link: http.client.HTTPConnection, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(ConnectionRefusedError):
            return link.connect()
        time.sleep(0.05)
    raise SystemExit(f"{RONDEL} serve did not start")
