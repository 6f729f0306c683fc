"""The class that authors use."""

import asyncio
import inspect
import os
import uuid
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from ._api import Api
from ._errors import RondelError, log
from ._model import Author, Command, Frame, Invitation, Result, Standing
from ._quick import Quick
from ._session import Session
from ._tournament import follow, locate

T = TypeVar("T")


class Bot:
    """A player whose moves come from `decide`.

    Each function may be `async`. Plain ones run on a pool of `workers` threads, so several seats
    may be deciding at once, though one seat's calls never overlap.

    Args:
        name: What others see. With the server's address, it picks the token's file.
        decide: Returns a command, or None to ignore an optional ask. If it raises or is refused,
            the default is played and the logger `rondel` gets a warning.
        url: The server's address; otherwise $RONDEL_URL, or http://127.0.0.1:8080.
        games: The games to which people may invite the bot while it runs.
        accept: Whether to accept an invitation. Without it, all are accepted.
        on_end: Told how each seat's match ended.
        takebacks: Whether to agree when another player asks to take a move back.
        token: A bot account's token; otherwise $RONDEL_TOKEN. With neither, the bot is a guest.
        token_dir: Where tokens are kept; otherwise `rondel` in $XDG_STATE_HOME or ~/.local/state.
            A token that is given is not kept.
        patience: Seconds without the server after which to raise `Unreachable`. None is for ever.
        workers: How many plain functions may run at once.
    """

    def __init__(
        self,
        name: str,
        decide: Callable[[Frame], Command | Awaitable[Command | None] | None],
        *,
        url: str | None = None,
        games: Sequence[str] = (),
        accept: Callable[[Invitation], bool | Awaitable[bool]] = lambda _: True,
        on_end: Callable[[Result], object] = lambda _: None,
        takebacks: bool = True,
        token: str | None = None,
        token_dir: str | os.PathLike[str] | None = None,
        patience: float | None = None,
        workers: int = 8,
    ) -> None:
        if isinstance(games, str):
            raise TypeError(f"games is a list of ids, such as [{games!r}]")
        if workers < 1:
            raise ValueError(f"workers must be 1 or more, not {workers}")
        self._api_at = partial(Api, name=name, token=token, token_dir=token_dir, patience=patience)
        self._api = self._api_at(url)
        self._functions: tuple[Callable[[Any], Any], ...] = (decide, accept, on_end)
        self._games, self._takebacks, self._workers = games, takebacks, workers
        self._taken: list[tuple[str, int]] = []
        self._quick: list[Quick] = []
        self._has_own_matches = False

    def create(
        self, game: str, seats: Sequence[str], *, key: str | None = None, **terms: Any
    ) -> str:
        """Creates a match and returns its id, or raises `Refused`.

        Each seat is "me", "open" or "bot:NAME". `terms` are the protocol's other fields, such as
        `options`, `clock` and `bot_pace_ms`. The same `key` gives the same match, in a later run
        too.
        """
        body = {"game": game, "seats": seats, **terms}
        summary = self._api.call("matches", body, key or str(uuid.uuid4()))
        match: str = summary["id"]
        for number, seat in enumerate(summary["seats"]):
            if seat["player"] == summary["creator"]:
                self._taken.append((match, number))
        self._has_own_matches = True
        return match

    def join(self, match: str, code: str | None = None) -> int:
        """Takes a seat in the match with this id and returns its number, or raises `Refused`."""
        try:
            match = str(uuid.UUID(match))
        except ValueError:
            raise RondelError(f"{match!r} is not a match's id") from None
        seat: int = self._api.call(f"matches/{match}/join", {"code": code})["seat"]
        self._taken.append((match, seat))
        self._has_own_matches = True
        return seat

    def quick(
        self,
        game: str,
        *,
        seats: int | None = None,
        rated: bool = False,
        accept_bots: bool = False,
        matches: int | None = 1,
    ) -> None:
        """Has the next `run` play quick matches against whoever else waits, one after another.

        Each call adds such a series, and they go on side by side. If the server refuses one, `run`
        raises `Refused`.

        Args:
            game: The game's id.
            seats: How many are to play; otherwise the fewest who can.
            rated: Whether to wait for rated matches, which needs a bot account's token.
            accept_bots: Whether to play the server's bots, unrated, when nobody comes.
            matches: How many to play. None is for ever.
        """
        if matches is not None and matches < 0:
            raise ValueError(f"matches must be 0 or more, or None, not {matches}")
        request = {"game": game, "seats": seats, "rated": rated, "accept_bots": accept_bots}
        self._quick.append(Quick(request, matches))
        self._has_own_matches = True

    def run(self, *, forever: bool | None = None) -> list[Result]:
        """Plays every seat that the bot holds or gains, those of earlier runs included.

        A bot that has created or joined a match or has a number of quick matches to play, and
        takes no invitations, returns the results once they are all over. Any other plays for ever.
        `forever` overrides that.
        """
        return asyncio.run(self.run_async(forever=forever))

    async def run_async(self, *, forever: bool | None = None) -> list[Result]:
        """`run`, inside an event loop. Cancelling it leaves the seats for the next run."""
        if forever is None:
            is_endless = any(each.matches is None for each in self._quick)
            forever = bool(self._games) or not self._has_own_matches or is_endless
        return await self._run(self._api, forever, None)

    def play_tournament(self, tournament: str) -> Standing:
        """Joins the tournament with this id or link, plays it through, and returns the standing.

        It returns once the tournament is over or the bot is out of it, and the bot has no seat
        left. Calling it again, in a later run too, carries on. A link gives the server's address,
        unless `url` or $RONDEL_URL does. If the bot may not join, it raises `Refused`.
        """
        return asyncio.run(self.play_tournament_async(tournament))

    async def play_tournament_async(self, tournament: str) -> Standing:
        """`play_tournament`, inside an event loop. Cancelling it does not withdraw the bot."""
        api, (server, tournament) = self._api, locate(tournament)
        if server and api.has_default_url and not self._has_own_matches:
            api = self._api_at(server)
        elif server and server != api.url:
            log.warning("the link is to %s, but this bot plays at %s", server, api.url)
        standing = asyncio.create_task(follow(api, tournament))
        try:
            await self._run(api, False, standing)
            return standing.result()
        finally:
            standing.cancel()

    async def _run(
        self, api: Api, forever: bool, tournament: Awaitable[object] | None
    ) -> list[Result]:
        quick, self._quick = self._quick, []
        taken, self._taken = self._taken, []
        pool = ThreadPoolExecutor(self._workers, "rondel")
        decide, accept, on_end = (_off_loop(function, pool) for function in self._functions)
        author = Author(decide, accept, on_end, self._takebacks)
        try:
            return await Session(api, author, self._games, forever).run(taken, quick, tournament)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _off_loop(function: Callable[[T], Any], pool: Executor) -> Callable[[T], Awaitable[Any]]:
    def guarded(argument: T) -> Any:
        try:
            return function(argument)
        except StopIteration as error:
            # A future cannot carry this one, and would never complete.
            raise RuntimeError("the function raised StopIteration") from error

    async def call(argument: T) -> Any:
        value = await asyncio.get_running_loop().run_in_executor(pool, guarded, argument)
        return await value if inspect.isawaitable(value) else value

    return call
