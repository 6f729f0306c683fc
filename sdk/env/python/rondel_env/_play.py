"""Playing a match with bots of the game and `decide` functions."""

import asyncio
import inspect
import os
import threading
import weakref
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from ._native import Match
from ._support import Command, Frame

Player: TypeAlias = str | Callable[[Frame], Command | Awaitable[Command | None] | None]
"""The name of one of the game's bots, or a function such as `rondel.Bot` takes."""

_kept = threading.local()


def play(match: Match, players: Sequence[Player | None]) -> list[int] | None:
    """Has `players`, one for each seat, play to the end, and returns the ranks.

    A seat whose player is None is the caller's: when its turn comes, this returns None. As in the
    arena, a player with an optional ask has one look at it before each answer that is waited for.
    What a function raises is raised here, and so is `IllegalAction` for a command that is refused.
    """
    check_players(match, players)
    return play_on(match, players)


def check_players(match: Match, players: Sequence[Player | None]) -> None:
    if isinstance(players, str) or len(players) != match.seats:
        raise ValueError(f"the match needs a list of {match.seats} players, not {players!r}")
    for player in players:
        if isinstance(player, str):
            if player.removeprefix("bot:") not in match.bots:
                raise ValueError(f"{match.game} has no bot {player!r}; try {', '.join(match.bots)}")
        elif player is not None and not callable(player):
            raise TypeError(f"a player is a bot's name or a function, not {player!r}")


def play_on(match: Match, players: Sequence[Player | None]) -> list[int] | None:
    eager = [seat for seat, player in enumerate(players) if player is not None]
    while (seat := match._next_seat(eager)) is not None:
        player = players[seat]
        if player is None:
            break
        if isinstance(player, str):
            match.step_bot(seat, player)
        else:
            command = player(match.frame(seat))
            match.send(seat, _finish(command) if inspect.isawaitable(command) else command)
    return match.ranks


def _finish(decision: Awaitable[Command]) -> Command:
    # This thread may have a loop running already, as a notebook's does.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_own_loop().run_until_complete, decision).result()


def _own_loop() -> asyncio.AbstractEventLoop:
    """The same for all of a thread's decisions, since a function's connections belong to a loop."""
    # A forked process must not use its parent's, and one that was interrupted may still be busy.
    if getattr(_kept, "process", None) != os.getpid() or _kept.loop.is_running():
        _kept.process, _kept.loop = os.getpid(), asyncio.new_event_loop()
        weakref.finalize(threading.current_thread(), _close, _kept.loop, _kept.process)
    loop: asyncio.AbstractEventLoop = _kept.loop
    return loop


def _close(loop: asyncio.AbstractEventLoop, process: int) -> None:
    if process == os.getpid() and not loop.is_running():
        loop.close()
