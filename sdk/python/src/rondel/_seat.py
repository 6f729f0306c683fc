"""Playing one seat: when to call the bot's function, and what to do when that goes wrong."""

import asyncio
import copy
import json
import os
from pathlib import Path
from typing import Any

from ._api import Api
from ._errors import Backoff, Refused, log
from ._link import Link
from ._model import Ask, Author, Command, Frame, Message, Result


class Seat:
    def __init__(self, match: str, number: int, api: Api, link: Link, author: Author) -> None:
        self.address = {"match": match, "seat": number}
        self._match, self._number = match, number
        self._api, self._link, self._author = api, link, author
        self._name = f"match {match}, seat {number}"
        self._changed = asyncio.Event()
        self._latest: Message = {}
        self._since = -1
        self._events: list[Any] = []
        self._new_seats: list[Message] | None = None
        self._terms: tuple[Message, Any] | None = None
        self._answered_ask: int | None = None
        self._ignored_seq: int | None = None
        self.watch_backoff = Backoff()

    def watch(self) -> None:
        self._link.send({"type": "watch", **self.address, "since": self._since})

    def see(self, frame: Message) -> None:
        self._latest = frame
        # Watching twice over, as can happen around a reconnection, repeats events.
        if frame["seq"] > self._since:
            self._events += frame["events"]
        self._new_seats = frame.get("seats", self._new_seats)
        if frame["status"] != "waiting":
            self._since = frame["seq"]
        self.watch_backoff = Backoff()
        self._changed.set()

    async def play(self) -> Result:
        """Acts on the latest frame each time, so a slow function skips frames but no events."""
        while True:
            await self._changed.wait()
            self._changed.clear()
            status = self._latest["status"]
            if status in ("finished", "abandoned", "failed"):
                result = self._latest["result"]
                rank = result["ranks"][self._number] if result else None
                return Result(self._match, self._number, status, rank)
            if status == "playing":
                await self._mind_the_table()
                if self._is_asked():
                    self._terms = self._terms or await self._fetch_terms()
                if self._terms and self._is_asked():
                    await self._answer(*self._terms)

    async def _fetch_terms(self) -> tuple[Message, Any]:
        path = f"matches/{self._match}"
        return await self._api.call_async(path), await self._api.call_async(f"{path}/board")

    async def _mind_the_table(self) -> None:
        """Takes the seat back from a stand-in, and answers wishes for a pause or a takeback."""
        seats, self._new_seats = self._new_seats, None
        if seats is None or (mine := seats[self._number])["out"]:
            return
        wanted = any(it["wants_pause"] for it in seats if it["player"] != mine["player"])
        asker = next((it for it in seats if it["takeback"] == "asks"), None)
        path, seq = f"matches/{self._match}", self._latest["seq"]
        try:
            if mine["stand_in"]:
                log.warning("%s: taking the seat back from a stand-in", self._name)
                await self._link.request({"type": "return", **self.address})
            if wanted != mine["wants_pause"]:
                await self._api.call_async(f"{path}/pause", {"paused": wanted})
            if asker and mine["takeback"] != "agrees":
                # A yes that crosses a withdrawal becomes the bot's own wish, which it withdraws.
                agreed = self._author.takebacks and asker["player"] != mine["player"]
                consent = {"seat": self._number, "seq": seq, "wanted": agreed}
                await self._api.call_async(f"{path}/takeback", consent)
        except Refused as refusal:
            log.debug("%s: %s", self._name, refusal)

    def _is_asked(self) -> bool:
        frame, ask = self._latest, self._latest["ask"]
        if ask is None or frame.get("paused") or ask["id"] == self._answered_ask:
            return False
        return bool(frame["seq"] != self._ignored_seq)

    async def _answer(self, summary: Message, board: Any) -> None:
        seq, ask = self._latest["seq"], self._latest["ask"]
        try:
            command = await self._author.decide(self._take_frame(summary, board))
            # What is not JSON fails here, as the function's fault.
            command = json.loads(json.dumps(command, allow_nan=False))
        except Exception as error:
            await self._fall_back(seq, ask, f"the function failed with {error!r}", error)
            return
        if command is None:
            if ask["optional"]:
                self._ignored_seq = seq
            else:
                await self._fall_back(seq, ask, "the function returned None")
        # If another seat has moved meanwhile, that may be the cause, and the function goes again.
        elif (refusal := await self._act(ask, command)) and self._latest["seq"] == seq:
            await self._fall_back(seq, ask, f"{command!r:.200} was refused: {refusal}")

    def _take_frame(self, summary: Message, board: Any) -> Frame:
        frame, ask = self._latest, copy.deepcopy(self._latest["ask"])
        events, self._events = self._events, []
        return Frame(
            match=self._match,
            game=summary["game"],
            seat=self._number,
            seq=frame["seq"],
            ask=Ask(**{field: ask[field] for field in Ask.__dataclass_fields__}),
            view=frame["view"],
            events=events,
            options=summary["options"],
            board=board,
        )

    async def _fall_back(
        self, seq: int, ask: Message, cause: str, error: Exception | None = None
    ) -> None:
        if folder := os.environ.get("RONDEL_ERRORS"):
            log.warning("%s: %s; resigning", self._name, cause, exc_info=error)
            await self._forfeit(Path(folder), cause)
            return
        remedy = "ignoring the optional ask" if ask["optional"] else "playing the default"
        log.warning("%s: %s; %s", self._name, cause, remedy, exc_info=error)
        now = self._latest["ask"]
        if ask["optional"]:
            self._ignored_seq = seq
        elif now and now["id"] == ask["id"] and (refusal := await self._act(now, now["default"])):
            log.warning("%s: the default was refused: %s", self._name, refusal)

    async def _forfeit(self, folder: Path, cause: str) -> None:
        """In the arena an error loses the game, and the arena is left the cause."""
        (folder / f"{self._match}-{self._number}").write_text(cause, "utf-8", "replace")
        try:
            await self._link.request({"type": "resign", **self.address})
        except Refused as refusal:
            log.debug("%s: %s", self._name, refusal)

    async def _act(self, ask: Message, command: Command) -> Refused | None:
        """Returns the refusal if the command is at fault. After any other, a frame will follow."""
        act = {"type": "act", **self.address, "ask": ask["id"], "command": command}
        try:
            await self._link.request(act)
        except Refused as refusal:
            if refusal.code not in ("stale_ask", "match_over") and refusal.key != "paused":
                return refusal
            log.debug("%s: %s", self._name, refusal)
        else:
            self._answered_ask = ask["id"]
        return None
