"""Costly things that one visitor can ask of a server."""

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from client import Client, RefusedError

ENTRIES = (9_900, 99_000)
TAKEBACKS = (100, 1_000)
PAST_MATCHES = 10_000


@dataclass
class Stock:
    """The stored matches, each by its number of entries or of takebacks."""

    owner: str
    finished: str
    long: dict[int, str] = field(default_factory=dict)
    undone: dict[int, str] = field(default_factory=dict)


async def grow(owner: Client, entries: int, takebacks: int = 0) -> str:
    """After each takeback comes a move that stands."""
    match, seq = await owner.create("counter"), 0
    async with owner.socket() as socket:
        for _ in range(entries):
            seq = await socket.act(match, seq, 1)
        for _ in range(takebacks):
            wish = {"seat": 0, "seq": await socket.act(match, seq, 2), "wanted": True}
            seq = (await owner.call(f"/matches/{match}/takeback", wish))["seq"]
            seq = await socket.act(match, seq, 1)
    return match


async def stock_up(visitor: Client) -> Stock:
    owner = await visitor.guest()
    stock = Stock((await owner.call("/players/me"))["id"], await grow(owner, ENTRIES[0]))
    await owner.call(f"/matches/{stock.finished}/resign", {"seat": 0})

    async def finish_matches(count: int) -> None:
        for _ in range(count):
            await owner.call(f"/matches/{await owner.create('four')}/resign", {"seat": 0})

    await asyncio.gather(*(finish_matches(PAST_MATCHES // 4) for _ in range(4)))
    for entries in ENTRIES:
        stock.long[entries] = await grow(owner, entries)
    for takebacks in TAKEBACKS:
        stock.undone[takebacks] = await grow(owner, 0, takebacks)
    return stock


async def at_rate(a_second: int, work: Callable[[], Awaitable[object]]) -> None:
    """Goes on until it is cancelled, whether or not the work is answered."""

    async def once() -> None:
        with contextlib.suppress(RefusedError, OSError):
            await work()

    async with asyncio.TaskGroup() as group:
        while True:
            group.create_task(once())
            await asyncio.sleep(1 / a_second)


async def wake(visitor: Client, match: str) -> None:
    """A wake may outlast the request that began it."""
    while True:
        with contextlib.suppress(RefusedError):
            await visitor.call(f"/matches/{match}/frame")
            return


async def read_history(visitor: Client, match: str) -> None:
    start = 0
    while start is not None:
        start = (await visitor.call(f"/matches/{match}/frames?from={start}"))["next"]


async def crowd(visitor: Client, spectators: int) -> int:
    """Returns the bytes that they are sent until all know their number."""
    match = await (await visitor.guest()).create("four")
    async with contextlib.AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(visitor.socket()) for _ in range(spectators)]
        counts = [(await each.ask("room", type="enter", match=match)) for each in sockets]
        for socket, room in zip(sockets, counts, strict=True):
            count = room["spectators"]
            while count < spectators:
                count = (await socket.next("room"))["spectators"]
        return sum(socket.received_bytes for socket in sockets)


async def chat(visitor: Client, lines: int) -> None:
    author = await visitor.guest()
    match = await author.create("four")
    async with author.socket() as socket:
        await socket.ask("room", type="enter", match=match)
        for _ in range(lines):
            await author.call(f"/matches/{match}/chat", {"text": "Good luck!"})


async def idle(_visitor: Client, _stock: Stock) -> None:
    pass


async def last_pages(visitor: Client, stock: Stock) -> None:
    path = f"/matches/{stock.long[ENTRIES[1]]}/frames?from={ENTRIES[1] - 100}"
    await at_rate(20, lambda: visitor.call(path))


async def records(visitor: Client, stock: Stock) -> None:
    async def download() -> None:
        while True:
            await visitor.call(f"/matches/{stock.finished}/record")

    await asyncio.gather(*(download() for _ in range(4)))


async def wakes(visitor: Client, stock: Stock) -> None:
    matches = [*stock.long.values(), *stock.undone.values()]
    await asyncio.gather(*(wake(visitor, match) for match in matches))


async def whole_watches(visitor: Client, stock: Stock) -> None:
    async def watch() -> None:
        async with visitor.socket() as socket:
            while True:
                with contextlib.suppress(RefusedError):
                    await socket.ask("frame", type="watch", match=stock.long[ENTRIES[1]], since=-1)

    await asyncio.gather(*(watch() for _ in range(8)))


async def searches(visitor: Client, _stock: Stock) -> None:
    for _ in range(8):
        await (await visitor.guest()).create("grind", "bot:search")


async def slow_steps(visitor: Client, _stock: Stock) -> None:
    async def grind() -> None:
        grinder = await visitor.guest()
        match = await grinder.create("grind")
        async with grinder.socket() as socket:
            for ask in itertools.count():
                await socket.act(match, ask, 1)

    await asyncio.gather(*(grind() for _ in range(16)))


async def past_matches(visitor: Client, stock: Stock) -> None:
    await at_rate(200, lambda: visitor.call(f"/players/{stock.owner}/matches"))


async def crowds(visitor: Client, _stock: Stock) -> None:
    while True:
        await crowd(visitor, 1000)


async def chatter(visitor: Client, _stock: Stock) -> None:
    while True:
        await chat(visitor, 1000)


LOADS = {
    "None": idle,
    "The last page of a 99,000-entry history, 20 times a second": last_pages,
    "Waking that match, and one with 1,000 takebacks": wakes,
    "Eight sockets that watch it with `since: -1`, again and again": whole_watches,
    "Four downloads of a 9,900-entry record, again and again": records,
    "Eight `search` bots in a slow Lua game": searches,
    "Sixteen players of that game, with no pause": slow_steps,
    "The list of a player with 10,000 unlisted matches, 200 times a second": past_matches,
    "1,000 spectators who enter a room": crowds,
    "Chat, with no pause": chatter,
}


def run(name: str, port: int, stock: Stock) -> None:
    """For a process of its own, which is killed when the bystander has done."""

    async def load() -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(256))
        await LOADS[name](Client(port), stock)

    asyncio.run(load())
