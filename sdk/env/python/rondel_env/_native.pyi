from collections.abc import Sequence
from typing import Any, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray

from ._support import Command, Frame, Location

class IllegalAction(ValueError):
    """The seat may not take that action or send that command. The match is as it was."""

class RulesError(RuntimeError):
    """The game's own code is at fault."""

def games() -> list[str]:
    """The ids of the built-in games."""

def boards(game: str) -> list[str]:
    """The ids of a built-in game's boards, with its default first."""

@final
class Match:
    """One match. It has no clocks, and a game's timer runs out as soon as nobody is waited for.

    Args:
        game: The id of a built-in game, or the path of a Lua file or folder.
        seats: How many play; otherwise the fewest that the game allows.
        seed: All luck comes from it. With None, the operating system gives one.
        options: The game's options, as on a server.
        board: The id of a shipped board, or the path of a `.toml` file.
        practice: A set `position` and set `dice`, as on a server.
    """

    def __new__(
        cls,
        game: Location,
        seats: int | None = None,
        seed: int | None = 1,
        *,
        options: dict[str, Any] | None = None,
        board: Location | None = None,
        practice: dict[str, Any] | None = None,
    ) -> Match: ...
    def rematch(self, seed: int | None = None) -> Match:
        """A new match on the same terms. With no seed, the operating system gives one."""

    @property
    def game(self) -> str: ...
    @property
    def seats(self) -> int: ...
    @property
    def options(self) -> Any:
        """With the defaults written out."""

    @property
    def board(self) -> Any:
        """What never changes in the match, or None."""

    @property
    def bots(self) -> list[str]:
        """The names of the game's bots."""

    @property
    def can_fork(self) -> bool: ...
    @property
    def has_encoding(self) -> bool:
        """False for a Lua game with no `learning`, whose actions are only places in a list."""

    @property
    def action_count(self) -> int: ...
    @property
    def observation_shape(self) -> tuple[int, ...]: ...
    @property
    def seq(self) -> int:
        """How many commands and timers have been played."""

    @property
    def waiting(self) -> list[int]:
        """The seats that must act, with the one whose turn it is first. At the end it is empty."""

    @property
    def asked(self) -> list[int]:
        """The seats that may act: those, and any with an optional ask."""

    @property
    def ranks(self) -> list[int] | None:
        """Each seat's rank, from 1, or None until the end. Ties share a rank."""

    @property
    def rewards(self) -> list[float]:
        """By seat: 0 until the end, and then from 1 for a sole winner to -1 for a sole loser."""

    def legal(self, seat: SupportsIndex) -> list[int]:
        """The actions that the seat can take now, in order."""

    def mask(self, seat: SupportsIndex) -> NDArray[np.int8]:
        """1 for each legal action, and 0 for any other."""

    def step(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Takes an action, which sends a command or is a part of one."""

    def chosen(self, seat: SupportsIndex) -> list[int]:
        """The actions that the seat has taken towards its next command."""

    def actions(self, seat: SupportsIndex, after: Sequence[int] = ()) -> dict[int, Command]:
        """The command that each legal action sends, or `...` if more actions must follow it.

        With `after`, they are those that would be legal after these further parts of a command.
        """

    def observe(self, seat: SupportsIndex) -> NDArray[np.float32]:
        """What the seat sees, as numbers from -1 to 1."""

    def view(self, seat: SupportsIndex | None = None) -> Any:
        """What the seat or a spectator sees, as on the wire."""

    def frame(self, seat: SupportsIndex) -> Frame:
        """What a bot's `decide` is given. Its events are those since the seat's last frame."""

    def wire_frame(self, seat: SupportsIndex | None = None) -> dict[str, Any]:
        """The same as the protocol writes it, for any seat or a spectator, at any time."""

    def send(self, seat: SupportsIndex, command: Command | None) -> None:
        """Plays a command as on the wire. None plays the default, or lets an optional ask be."""

    def step_bot(self, seat: SupportsIndex, bot: str) -> None:
        """Has one of the game's bots answer the seat's ask."""

    def clone(self) -> Match:
        """An exact copy, with the same secrets and the same luck to come."""

    def fork(self, seat: SupportsIndex, seed: int | None = None) -> Match:
        """A copy in which all that the seat cannot see is drawn again, with new luck.

        With no seed, each fork gets the next of a series that the match's own seed decides.
        """

    def record(self, names: Sequence[str] | None = None) -> dict[str, Any]:
        """The match so far, as a server would give it. `names` are the players', by seat."""

    def save(self, path: Location, names: Sequence[str] | None = None) -> None:
        """Writes the record, for `rondel replay`."""

    @staticmethod
    def from_record(record: dict[str, Any] | Location, seq: int | None = None) -> Match:
        """Verifies a record, its text or its file, and gives its match at the end or at `seq`."""

    def _next_seat(self, eager: Sequence[int]) -> int | None: ...

@final
class NativeBatch:
    def __new__(
        cls,
        like: Match,
        size: int,
        seed: int | None,
        bots: Sequence[str | None],
        max_steps: int,
        threads: int | None,
    ) -> NativeBatch: ...
    def step(self, actions: NDArray[np.int64] | None) -> list[NDArray[Any]]: ...
    def copy(self, place: int) -> Match: ...
