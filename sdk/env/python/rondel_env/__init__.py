"""Rondel's games in Python's process, for search and reinforcement learning."""

from ._batch import Batch, Steps
from ._check import check
from ._gymnasium import GymnasiumEnv
from ._native import IllegalAction, Match, RulesError, boards, games
from ._pettingzoo import PettingZooEnv
from ._play import Player, play
from ._support import Ask, Command, Frame

__all__ = [
    "Ask",
    "Batch",
    "Command",
    "Frame",
    "GymnasiumEnv",
    "IllegalAction",
    "Match",
    "PettingZooEnv",
    "Player",
    "RulesError",
    "Steps",
    "boards",
    "check",
    "games",
    "play",
]
