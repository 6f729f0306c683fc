"""One seat of a game as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _spaces
from ._native import IllegalAction, Match
from ._play import Player, check_players, play_on
from ._support import MAX_STEPS, Location, Terms, check_max_steps

Observation: TypeAlias = NDArray[np.float32]

# How many matches in a row may end before the agent has had an action.
_TRIES = 100


class GymnasiumEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The agent plays one seat against bots. `action_masks()` and `info` have its legal actions.

    An action that is not legal loses at once, with a reward of -1 and `info["illegal"]`.

    Args:
        opponents: One player for all the other seats, or one for each, from the agent's left.
        seat: The agent's. By default it is drawn for each match.
        max_steps: A match is truncated after so many of the agent's actions.

    The other arguments are those of `Match`.
    """

    metadata: dict[str, Any] = {"render_modes": _spaces.RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    match: Match
    """The match in play."""
    seat: int
    """The agent's seat in it."""

    def __init__(
        self,
        game: Location,
        seats: int | None = None,
        *,
        opponents: Player | Sequence[Player] = "random",
        seat: int | None = None,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        if isinstance(opponents, str) or callable(opponents):
            self.match = _spaces.first_match(game, seats, terms)
            opponents = [opponents] * (self.match.seats - 1)
        else:
            seats = len(opponents) + 1 if seats is None else seats
            self.match = _spaces.first_match(game, seats, terms)
        seats = self.match.seats
        if len(opponents) != seats - 1:
            raise ValueError(f"{seats} seats need {seats - 1} opponents, not {len(opponents)}")
        if None in opponents:
            raise TypeError("an opponent is a bot's name or a function, not None")
        if seat is not None and seat not in range(seats):
            raise ValueError(f"seats run from 0 to {seats - 1}, not {seat}")
        self._from_agent: list[Player | None] = [None, *opponents]
        check_players(self.match, self._from_agent)
        self._fixed_seat, self._max_steps = seat, check_max_steps(max_steps)
        self._is_playing = False
        self.seat = seat or 0
        self.render_mode = _spaces.check_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(self.match.action_count)
        self.observation_space = _spaces.observation_box(self.match)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        seats = self.match.seats
        for _ in range(_TRIES):
            self.match = _spaces.next_match(self.match, self.np_random)
            if self._fixed_seat is None:
                self.seat = int(self.np_random.integers(seats))
            self._players = [self._from_agent[(it - self.seat) % seats] for it in range(seats)]
            if play_on(self.match, self._players) is None:
                self._steps, self._is_playing = 0, True
                return self.match.observe(self.seat), self._info()
        raise ValueError(f"{_TRIES} matches in a row ended with no action by the agent")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("no match is in play; call reset()")
        try:
            self.match.step(self.seat, action)
        except IllegalAction as error:
            self._is_playing = False
            return self.match.observe(self.seat), -1.0, True, False, self._info(illegal=str(error))
        self._steps += 1
        ranks = play_on(self.match, self._players)
        observation = self.match.observe(self.seat)
        if ranks is None:
            self._is_playing = self._steps < self._max_steps
            return observation, 0.0, False, not self._is_playing, self._info()
        self._is_playing = False
        reward = self.match.rewards[self.seat]
        return observation, reward, True, False, self._info(rank=ranks[self.seat])

    def action_masks(self) -> NDArray[np.bool_]:
        return self.match.mask(self.seat).view(np.bool_)

    def render(self) -> Any:
        return _spaces.render(self.match, self.render_mode)

    def _info(self, **more: object) -> dict[str, Any]:
        return {"action_mask": self.match.mask(self.seat), "seat": self.seat, **more}


gymnasium.register("rondel/Match-v0", "rondel_env:GymnasiumEnv")
