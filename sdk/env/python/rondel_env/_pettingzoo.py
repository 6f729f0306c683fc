"""A game as a PettingZoo environment."""

from typing import Any, SupportsIndex, TypeAlias, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _spaces
from ._native import Match
from ._support import MAX_STEPS, Location, Terms, check_max_steps

Observation: TypeAlias = dict[str, NDArray[Any]]


def _masked_space(match: Match) -> spaces.Space[Any]:
    mask = spaces.Box(0, 1, (match.action_count,), np.int8)
    return spaces.Dict(observation=_spaces.observation_box(match), action_mask=mask)


class PettingZooEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """Every seat is an agent, from `player_0`. An observation has `observation` and `action_mask`.

    An action that is not legal raises `IllegalAction`. A match is truncated after `max_steps`
    actions. The other arguments are those of `Match`.
    """

    match: Match
    """The match in play."""

    def __init__(
        self,
        game: Location,
        seats: int | None = None,
        *,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
        **terms: Unpack[Terms],
    ) -> None:
        self.match = match = _spaces.first_match(game, seats, terms)
        self.metadata = {
            "name": f"rondel_{match.game}_v0",
            "render_modes": _spaces.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = _spaces.check_render_mode(render_mode)
        self._seats = {f"player_{seat}": seat for seat in range(match.seats)}
        self.possible_agents, self.agents = list(self._seats), []
        self.action_spaces = {agent: spaces.Discrete(match.action_count) for agent in self._seats}
        self.observation_spaces = {agent: _masked_space(match) for agent in self._seats}
        self._max_steps = check_max_steps(max_steps)
        self._generator = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._generator = np.random.default_rng(seed)
        self.match, self._steps = _spaces.next_match(self.match, self._generator), 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._follow_match()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        return {"observation": self.match.observe(seat), "action_mask": self.match.mask(seat)}

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ResetNeeded("no match is in play; call reset()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, so it needs an action and not None")
        self.match.step(self._seats[agent], action)
        self._steps += 1
        self._follow_match()

    def _follow_match(self) -> None:
        if waiting := self.match.waiting:
            self.agent_selection = self.possible_agents[waiting[0]]
            if self._steps >= self._max_steps:
                self.truncations = dict.fromkeys(self.agents, True)
            return
        self.rewards = dict(zip(self.agents, self.match.rewards, strict=True))
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, True)
        for agent, rank in zip(self.agents, self.match.ranks or [], strict=True):
            self.infos[agent] = {"rank": rank}

    def render(self) -> str | None:
        return _spaces.render(self.match, self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""
