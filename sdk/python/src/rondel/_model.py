"""What a bot's functions are given. Whatever is in a game's own shape stays plain JSON."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

Message: TypeAlias = dict[str, Any]
Command: TypeAlias = Any
"""Any JSON but null: a dict in the built-in games, and also such as "roll" or 3 in a Lua game."""


@dataclass(frozen=True)
class Ask:
    """A question to the bot's seat."""

    id: int
    kind: str
    optional: bool
    """Nobody waits for it, and returning None ignores it."""
    choices: list[Command]
    """Commands to return as they are. An optional ask may have none."""
    forms: list[dict[str, Any]]
    """The open-ended commands, such as a bid of any amount."""
    default: Command | None
    remaining_ms: int | None
    """The time left before the seat draws on its bank, when the frame was sent. None if untimed."""


@dataclass(frozen=True)
class Frame:
    """A match as the bot's seat sees it, when the seat is asked something."""

    match: str
    game: str
    seat: int
    seq: int
    ask: Ask
    view: Any
    events: list[Any]
    """All that happened since this process was last given a frame for the seat."""
    options: Any
    board: Any
    """What never changes in the match, or None. The seat's frames share it, and `options`."""


@dataclass(frozen=True)
class Invitation:
    """An offer of a seat, from the player whose name is `by`."""

    match: str
    seat: int
    game: str
    by: str


@dataclass(frozen=True)
class Result:
    """How a match ended for one of the bot's seats."""

    match: str
    seat: int
    status: str
    """`finished`, `abandoned` or `failed`."""
    rank: int | None
    """From 1, shared by ties. None unless the match finished."""


@dataclass(frozen=True)
class Standing:
    """The bot's line in a tournament's standings."""

    tournament: str
    is_final: bool
    """False if the tournament was cancelled, or goes on without the bot."""
    status: str
    """`active`, `absent`, `withdrawn` or `removed`."""
    rank: int
    """From 1, shared by those whom no tie-break parts."""
    entrants: int
    points: float
    wins: int
    draws: int
    losses: int
    forfeits: int
    """These are among the losses."""


@dataclass(frozen=True)
class Author:
    """What a bot's author chose, with the functions made awaitable."""

    decide: Callable[[Frame], Awaitable[Command | None]]
    accept: Callable[[Invitation], Awaitable[bool]]
    on_end: Callable[[Result], Awaitable[object]]
    takebacks: bool
