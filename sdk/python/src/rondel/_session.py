"""One run of a bot: the seats that it holds, and who gets each message."""

import asyncio
import itertools
from collections import deque
from collections.abc import Awaitable, Coroutine, Iterable, Sequence
from typing import Any

from ._api import Api
from ._errors import Refused, log
from ._link import Link
from ._model import Author, Invitation, Message, Result
from ._quick import Quick
from ._seat import Seat


class Session:
    def __init__(self, api: Api, author: Author, games: Sequence[str], forever: bool) -> None:
        self._api, self._author, self._forever = api, author, forever
        self._link = Link(api, games)
        self._seats: dict[tuple[str, int], tuple[Seat, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._results: list[Result] = []
        self._series = 0
        # A quick match can be announced on the socket, and be over, before its poll is answered.
        self._ended: deque[tuple[str, int]] = deque(maxlen=1024)
        self._done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def run(
        self,
        taken: Iterable[tuple[str, int]],
        quick: Sequence[Quick],
        tournament: Awaitable[object] | None,
    ) -> list[Result]:
        """`taken` are watched even if `welcome` omits them, as their matches may be over."""
        for match, number in taken:
            self._sit(match, number)
        self._series = len(quick)
        for each in quick:
            self._spawn(self._play_series(each))
        if tournament:
            self._series += 1
            self._spawn(self._stay_for(tournament))
        self._spawn(self._link.run(self._receive))
        try:
            await self._done
            return self._results
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self._done.done():
            self._done.set_exception(error)

    def _receive(self, message: Message) -> None:
        key = (message.get("match", ""), message.get("seat", -1))
        seat = self._seats[key][0] if key in self._seats else None
        match message["type"]:
            case "welcome":
                for held in message["seats"]:
                    self._sit(held["match"], held["seat"])
                for each, _ in self._seats.values():
                    each.watch()
                self._ask_if_done()
            case "seated" if not seat and key not in self._ended:
                self._sit(*key).watch()
            case "frame" if seat:
                seat.see(message)
            case "unseated" if seat:
                self._rise(key)
            case "invited":
                self._spawn(self._consider(Invitation(*key, message["game"], message["by"])))
            case "error" if seat and message["code"] in ("not_your_seat", "not_found"):
                log.warning("match %s, seat %s is lost: %s", *key, message["message"])
                self._rise(key)
            case "error" if seat:
                self._spawn(self._watch_again(key, seat, message["message"]))
            case "error":
                log.warning("the server says: %s", message["message"])
            case "pong" if not self._seats and not self._series and not self._done.done():
                self._done.set_result(None)

    def _sit(self, match: str, number: int) -> Seat:
        key = (match, number)
        if key not in self._seats:
            seat = Seat(match, number, self._api, self._link, self._author)
            self._seats[key] = (seat, self._spawn(self._play(key, seat)))
        return self._seats[key][0]

    def _rise(self, key: tuple[str, int]) -> None:
        self._seats.pop(key)[1].cancel()
        self._ask_if_done()

    def _ask_if_done(self) -> None:
        """A renumbered seat is `unseated` and then `seated`. The `pong` comes after both."""
        if not self._forever and not self._seats and not self._series:
            self._link.send({"type": "ping"})

    async def _play_series(self, quick: Quick) -> None:
        for _ in itertools.count() if quick.matches is None else range(quick.matches):
            key = await quick.wait(self._api)
            if key in self._ended:
                continue
            if key not in self._seats:
                self._sit(*key).watch()
            await asyncio.wait([self._seats[key][1]])
        self._series -= 1
        self._ask_if_done()

    async def _stay_for(self, tournament: Awaitable[object]) -> None:
        await tournament
        self._series -= 1
        self._ask_if_done()

    async def _watch_again(self, key: tuple[str, int], seat: Seat, cause: str) -> None:
        await asyncio.sleep(seat.watch_backoff.after(f"cannot watch match {key[0]}: {cause}"))
        if key in self._seats:
            self._seats[key][0].watch()

    async def _play(self, key: tuple[str, int], seat: Seat) -> None:
        try:
            result = await seat.play()
        except Refused as refusal:
            log.warning("match %s, seat %s is lost: %s", *key, refusal)
        else:
            if result.status == "failed":
                # Only this end leaves the watch open.
                self._link.send({"type": "unwatch", **seat.address})
            await self._report(result)
            self._ended.append(key)
        del self._seats[key]
        self._ask_if_done()

    async def _report(self, result: Result) -> None:
        log.info("%s", result)
        if not self._forever:
            self._results.append(result)
        try:
            await self._author.on_end(result)
        except Exception:
            log.warning("match %s: on_end failed", result.match, exc_info=True)

    async def _consider(self, invitation: Invitation) -> None:
        try:
            reply = "join" if await self._author.accept(invitation) else "decline"
        except Exception:
            log.warning("match %s: accept failed; declining", invitation.match, exc_info=True)
            reply = "decline"
        try:
            await self._api.call_async(f"matches/{invitation.match}/{reply}", {})
        except Refused as refusal:
            log.warning("cannot %s match %s: %s", reply, invitation.match, refusal)
