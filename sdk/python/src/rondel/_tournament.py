"""Staying in a tournament until it is over. Its seats come over the socket, like any others."""

import asyncio
import re
import uuid
from dataclasses import fields
from urllib.parse import urlsplit

from ._api import Api
from ._errors import Refused, RondelError, log
from ._model import Message, Standing

# Every entrant reads the whole standings, so each reads less often the longer they are.
PAUSE_FOR_AN_ENTRANT = 0.02


def locate(tournament: str) -> tuple[str | None, str]:
    """The server's address, if `tournament` is a link, and the id."""
    try:
        parts = urlsplit(tournament.strip())
        link = re.fullmatch(r"(.*)/(?:t|api/tournaments)/([^/]+)/?", parts.path)
        if link and parts.scheme:
            return f"{parts.scheme}://{parts.netloc}{link[1]}", str(uuid.UUID(link[2]))
        return None, str(uuid.UUID(tournament.strip()))
    except ValueError:
        like = "its id, or a link like https://example.org/t/ID"
        raise RondelError(f"a tournament is named by {like}, not {tournament!r}") from None


async def follow(api: Api, tournament: str) -> Standing:
    """Joins, and returns once the tournament is over or the bot is no longer in it."""
    path = f"tournaments/{tournament}"
    try:
        await api.call_async(f"{path}/join", {})
    except Refused as refusal:
        if refusal.key != "tournament_over":
            raise
    state = await api.call_async(path)
    me = (await api.call_async("players/me"))["id"]
    forfeits = _line(state, me)["forfeits"]
    while True:
        line = _line(state, me)
        is_over = state["status"] in ("finished", "cancelled")
        if is_over or line["status"] in ("withdrawn", "removed"):
            known = {**line, "tournament": tournament, "entrants": len(state["standings"])}
            known["is_final"] = state["status"] == "finished"
            return Standing(**{field.name: known[field.name] for field in fields(Standing)})
        if line["forfeits"] > forfeits or line["status"] == "absent":
            # The server takes it to have gone, until it joins again.
            log.warning("tournament %s: a game was forfeited; joining again", tournament)
            forfeits = line["forfeits"]
            try:
                await api.call_async(f"{path}/join", {})
            except Refused as refusal:
                log.warning("cannot join tournament %s again: %s", tournament, refusal)
        await asyncio.sleep(PAUSE_FOR_AN_ENTRANT * len(state["standings"]))
        state = await api.call_async(f"{path}?after={state['revision']}", is_long=True)


def _line(state: Message, me: str) -> Message:
    lines: list[Message] = state["standings"]
    for line in lines:
        if line["player"]["id"] == me:
            return line
    raise RondelError(f"the bot is not in tournament {state['id']}, which is {state['status']}")
