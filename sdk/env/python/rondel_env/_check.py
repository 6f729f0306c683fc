"""Finding the mistakes in a game's actions and observations."""

import random
from collections import deque
from typing import Unpack

import numpy as np

from ._native import Match, RulesError
from ._support import Location, Terms

# How many parts of commands are followed in search of an ask's choices.
_MOST_BRANCHES = 300


def check(
    game: Location,
    seats: int | None = None,
    seed: int = 1,
    *,
    steps: int = 2000,
    **terms: Unpack[Terms],
) -> None:
    """Takes `steps` random actions in the game, and raises `RulesError` for a mistake.

    Besides what any step refuses, it looks for a choice that no actions send, and for observations
    or actions that change when what their seat cannot see is drawn again.
    """
    luck, match = random.Random(seed), Match(game, seats, seed, **terms)
    for _ in range(steps):
        if not (waiting := match.waiting):
            match.observe(luck.randrange(match.seats))
            match = match.rematch(luck.getrandbits(63))
            continue
        seat = luck.choice(waiting)
        legal = match.legal(seat)
        # Forks and choices cost the most, so they are sampled.
        if luck.random() < 0.2:
            _check_secrets(match, luck.choice([seat, luck.randrange(match.seats)]))
            _check_choices(match, seat)
        match.observe(seat)
        match.step(seat, luck.choice(legal))


def _check_secrets(match: Match, seat: int) -> None:
    if not match.can_fork:
        return
    fork, blame = match.fork(seat), f"at seq {match.seq}, seat {seat} is told a secret by"
    differing = np.flatnonzero(fork.observe(seat) != match.observe(seat))
    if differing.size:
        raise RulesError(f"{blame} number {differing[0] + 1} of its observation")
    if fork.actions(seat) != match.actions(seat):
        raise RulesError(f"{blame} its actions")


def _check_choices(match: Match, seat: int) -> None:
    if match.chosen(seat):
        return
    ask = match.frame(seat).ask
    # An ask with forms lists its default, which is only one of the ways to fill them in.
    missing = [it for it in ask.choices if not (ask.forms and it == ask.default)]
    branches: deque[list[int]] = deque([[]])
    for _ in range(_MOST_BRANCHES):
        if not missing:
            return
        if not branches:
            raise RulesError(f"at seq {match.seq}, no actions send the choice {missing[0]!r}")
        after = branches.popleft()
        actions = match.actions(seat, after)
        branches += ([*after, action] for action, command in actions.items() if command is ...)
        missing = [choice for choice in missing if choice not in actions.values()]
