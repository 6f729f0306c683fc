"""Write a bot for a Rondel server as one function from a `Frame` to a command."""

from ._bot import Bot
from ._errors import Refused, RondelError, Unreachable
from ._model import Ask, Command, Frame, Invitation, Result, Standing

__all__ = [
    "Ask",
    "Bot",
    "Command",
    "Frame",
    "Invitation",
    "Refused",
    "Result",
    "RondelError",
    "Standing",
    "Unreachable",
]
