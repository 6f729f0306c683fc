"""Waiting for strangers to play."""

import asyncio
import uuid
from dataclasses import dataclass

from ._api import Api
from ._model import Message


@dataclass(frozen=True)
class Quick:
    """A run of quick matches, one after another. `matches` is None for ever."""

    request: Message
    matches: int | None

    async def wait(self, api: Api) -> tuple[str, int]:
        """Polls until there is a match, and returns it with the bot's seat."""
        while True:
            request = {**self.request, "ticket": str(uuid.uuid4())}
            while (reply := await api.call_async("quick", request))["status"] == "waiting":
                await asyncio.sleep(reply["poll_ms"] / 1000)
            if reply["status"] == "matched":
                return reply["match"], reply["seat"]
