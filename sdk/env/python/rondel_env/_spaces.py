"""What the two environments share."""

import json
from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import Match
from ._support import Location, Terms

RENDER_MODES = ["ansi"]


def first_match(game: Location, seats: int | None, terms: Terms) -> Match:
    if "seed" in terms:
        raise TypeError("an environment takes its seed in reset(seed=...)")
    return Match(game, seats, **terms)


def observation_box(match: Match) -> spaces.Space[Any]:
    return spaces.Box(-1.0, 1.0, match.observation_shape, np.float32)


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is None or 'ansi', not {mode!r}")
    return mode


def render(match: Match, mode: str | None) -> str | None:
    """A spectator's view, as JSON. To see a match drawn, save it and open it in the browser."""
    return json.dumps(match.view(), ensure_ascii=False) if mode else None


def next_match(match: Match, generator: np.random.Generator) -> Match:
    return match.rematch(int(generator.integers(2**63)))
