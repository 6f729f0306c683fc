"""Many matches that step together."""

from collections.abc import Sequence
from typing import NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Match, NativeBatch
from ._support import MAX_STEPS, Location, Terms, check_max_steps


class Steps(NamedTuple):
    """A row for each match of a batch. The arrays are the caller's to keep."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    """Who acts next. The observation and the mask are that seat's."""
    rewards: NDArray[np.float32]
    """By seat, for a match that the step has ended. The row's other fields are of its successor."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """`size` matches that step on all cores, without the GIL. One that ends is replaced at once.

    Args:
        bots: For each seat, a bot's name, or None if the caller plays it. By default it plays all.
        max_steps: A match is truncated after so many of the caller's actions.
        threads: By default, one for each core. The results do not depend on it.

    The other arguments are those of `Match`.
    """

    def __init__(
        self,
        game: Location,
        size: int,
        seats: int | None = None,
        seed: int | None = 1,
        *,
        bots: Sequence[str | None] | None = None,
        max_steps: int = MAX_STEPS,
        threads: int | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        if isinstance(bots, str):
            raise TypeError(f"bots is a list by seat, such as [None, {bots!r}]")
        like = Match(game, len(bots) if seats is None and bots else seats, **terms)
        bots = [None] * like.seats if bots is None else bots
        self._native = NativeBatch(like, size, seed, bots, check_max_steps(max_steps), threads)
        self._size = size
        self.action_count = like.action_count
        self.observation_shape = like.observation_shape

    def __len__(self) -> int:
        return self._size

    def observe(self) -> Steps:
        """How the matches stand: at their openings, or as the last step left them."""
        return Steps(*self._native.step(None))

    def step(self, actions: ArrayLike) -> Steps:
        """Takes an action in each match. If one is not legal, it raises and takes none."""
        given = np.asarray(actions)
        if given.ndim != 1 or given.dtype.kind not in "iu":
            found = f"{given.dtype} of shape {given.shape}"
            raise ValueError(f"actions are a list of {self._size} whole numbers, not {found}")
        return Steps(*self._native.step(given.astype(np.int64, copy=False)))

    def match(self, row: int) -> Match:
        """A clone of the match in that row."""
        return self._native.copy(range(self._size)[row])
