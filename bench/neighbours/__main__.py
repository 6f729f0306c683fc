"""A bystander's latency beside costly visitors, and what ten times the length costs.

Run it as `python3 bench/neighbours`, on Linux and with the `websockets` package. The executable is
$RONDEL, or else the release build.
"""

import asyncio
import itertools
import multiprocessing
import os
import resource
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import loads
from client import Client, serve
from loads import ENTRIES, LOADS, TAKEBACKS, Stock

# Each figure is the median of so many.
RUNS = 3
SECONDS = 10
MOVES_A_SECOND = 50
# Seven discs that win nothing, for each match of four in a row.
COLUMNS = range(7)


async def bystander(player: Client, game: str, matches: list[str]) -> list[float]:
    """Each move's milliseconds, from when it was due until it is confirmed."""
    moves = itertools.product(matches, COLUMNS)
    times, began = [], time.monotonic()
    async with player.socket() as socket:
        for count, (match, ask) in zip(range(SECONDS * MOVES_A_SECOND), moves, strict=False):
            due = began + count / MOVES_A_SECOND
            await asyncio.sleep(due - time.monotonic())
            if game == "four":
                await socket.act(match, ask, {"type": "drop", "column": ask}, seat=ask % 2)
            else:
                await socket.act(match, ask, 1)
            times.append(1000 * (time.monotonic() - due))
    return times


async def beside(name: str, port: int, stock: Stock) -> list[list[float]]:
    player, count = await Client(port).guest(), SECONDS * MOVES_A_SECOND // len(COLUMNS) + 1
    games = {
        game: [await player.create(game) for _ in range(count)] for game in ("four", "counter")
    }
    load = multiprocessing.get_context("spawn").Process(target=loads.run, args=(name, port, stock))
    load.start()
    try:
        await asyncio.sleep(0.3)
        times = await asyncio.gather(*(bystander(player, *game) for game in games.items()))
        if load.exitcode:
            raise SystemExit(f"this load failed: {name}")
        return times
    finally:
        load.kill()
        load.join()


def fresh_copy(stocked: Path) -> Path:
    folder = stocked.with_name("copy")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(stocked, folder)
    # Otherwise a commit would wait for the copy to reach the disk.
    os.sync()
    return folder / "rondel.db"


def percentiles(name: str, stocked: Path, stock: Stock) -> list[float]:
    """The p50 and the p99 of each game."""
    with serve(fresh_copy(stocked)) as server:
        games = asyncio.run(beside(name, server.port, stock))
    return [statistics.quantiles(times, n=100)[place] for times in games for place in (49, 98)]


def print_latencies(stocked: Path, stock: Stock) -> None:
    print("| Load | Four in a row: p50 ms | p99 ms | Lua: p50 ms | p99 ms |\n|---|--:|--:|--:|--:|")
    for name in LOADS:
        runs = zip(*(percentiles(name, stocked, stock) for _ in range(RUNS)), strict=True)
        cells = " | ".join(f"{statistics.median(figure):.1f}" for figure in runs)
        print(f"| {name} | {cells} |", flush=True)


Work = Callable[[Client, int], Coroutine[Any, Any, object]]


def print_growth(stocked: Path, stock: Stock) -> None:
    def cpu_ms(work: Work, size: int) -> float:
        with serve(fresh_copy(stocked)) as server:
            before = server.cpu_seconds()
            asyncio.run(work(Client(server.port), size))
            return 1000 * (server.cpu_seconds() - before)

    def kib_sent(_work: Work, size: int) -> float:
        with serve(fresh_copy(stocked)) as server:
            return asyncio.run(loads.crowd(Client(server.port), size)) / 1024

    rows: list[tuple[str, tuple[int, int], Callable[[Work, int], float], Work]] = [
        ("CPU ms for a whole history, by entries", ENTRIES, cpu_ms,
         lambda visitor, size: loads.read_history(visitor, stock.long[size])),
        ("CPU ms to wake, by entries", ENTRIES, cpu_ms,
         lambda visitor, size: loads.wake(visitor, stock.long[size])),
        ("CPU ms to wake, by takebacks", TAKEBACKS, cpu_ms,
         lambda visitor, size: loads.wake(visitor, stock.undone[size])),
        ("CPU ms for chat, by lines", (100, 1000), cpu_ms, loads.chat),
        ("KiB sent to a room, by spectators", (100, 1000), kib_sent, loads.crowd),
    ]  # fmt: skip
    print("\n| Cost | From | Before | Ten times as many | Ratio |\n|---|--:|--:|--:|--:|")
    for name, sizes, measure, work in rows:
        small, large = (
            statistics.median(measure(work, size) for _ in range(RUNS)) for size in sizes
        )
        cells = f"{sizes[0]:,} | {small:,.0f} | {large:,.0f} | {large / small:.1f}"
        print(f"| {name} | {cells} |", flush=True)


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        stocked = Path(folder) / "stocked"
        stocked.mkdir()
        with serve(stocked / "rondel.db") as server:
            stock = asyncio.run(loads.stock_up(Client(server.port)))
        print_latencies(stocked, stock)
        print_growth(stocked, stock)


if __name__ == "__main__":
    main()
