"""Checks that an executable serves the page, the API and every game from an empty folder."""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# Built files carry eight characters of a hash in their names.
ASSET = re.compile(r"""["'`(]([\w./-]+-[\w-]{8}\.(?:js|css|svg|woff2))["'`)]""")


def fetch(url: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with HTTP.open(urllib.request.Request(url, data, headers), timeout=30) as reply:
        return bytes(reply.read())


def files_of_the_page(root: str) -> set[str]:
    """Fetches the page and all that it leads to. A missing file raises."""
    seen, waiting = {root}, [root]
    while waiting:
        url = waiting.pop()
        text = fetch(url).decode(errors="replace")
        found = {urljoin(url, path) for path in ASSET.findall(text)} - seen
        seen |= found
        waiting += found
    return seen


def play_every_game(root: str, rondel: str, folder: Path) -> list[str]:
    def api(path: str, body: object = None, token: str = "") -> Any:
        return json.loads(fetch(f"{root}api/{path}", body, token))

    token = api("players", {"name": "Ann"})["token"]
    games = {game["id"]: game["min_seats"] for game in api("games")["games"]}
    for game, fewest in games.items():
        options = {"max_rounds": 10} if game == "tycoon" else {}
        seats = ["bot:random"] * max(2, fewest)
        body = {"game": game, "seats": seats, "bot_pace_ms": 0, "options": options}
        match = f"matches/{api('matches', body, token)['id']}"
        deadline = time.monotonic() + 120
        while api(match)["status"] != "finished":
            assert time.monotonic() < deadline, f"a match of {game} did not finish"
            time.sleep(0.2)
        record = folder / f"{game}.json"
        record.write_bytes(fetch(f"{root}api/{match}/record"))
        subprocess.run([rondel, "replay", "--quiet", record], cwd=folder, check=True)
    assert "/matches" in api("openapi.json")["paths"], "the API is not described"
    return list(games)


@contextmanager
def folder_with_a_starter(rondel: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([rondel, "game", "new", "starter"], cwd=folder, check=True)
        yield folder


def main(rondel: str) -> None:
    command = [rondel, "serve", "--listen", "127.0.0.1:0", "--games", "."]
    with (
        folder_with_a_starter(rondel) as folder,
        subprocess.Popen(command, cwd=folder, env={}, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout
            greeting = server.stdout.readline()
            assert greeting, "the server did not start"
            root = greeting.split()[-1]
            files = files_of_the_page(root)
            kinds = {Path(file).suffix for file in files}
            assert kinds >= {".js", ".css", ".woff2"}, f"the page leads only to {files}"
            games = play_every_game(root, rondel, Path(folder))
            wanted = {"chess", "four", "harbours", "liars_dice", "starter", "tycoon"}
            assert wanted <= set(games), f"it has only {games}"
        finally:
            server.terminate()
    print(f"It served {len(files)} files, and played and replayed {', '.join(games)}.")


if __name__ == "__main__":
    main(sys.argv[1])
