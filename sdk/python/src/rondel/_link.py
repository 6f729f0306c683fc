"""One socket that outlasts its connections."""

import asyncio
import contextlib
import itertools
import json
from collections.abc import Callable, Sequence

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from ._api import TIMEOUT, USER_AGENT, Api, Passing, is_passing
from ._errors import Backoff, Refused, RondelError
from ._model import Message

PROTOCOL = 1
MAX_MESSAGE_BYTES = 64 * 1024


class Link:
    def __init__(self, api: Api, games: Sequence[str]) -> None:
        self._api = api
        self._games = games
        self._ids = itertools.count()
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._unanswered: dict[int, tuple[str, asyncio.Future[Message]]] = {}

    def send(self, message: Message) -> None:
        """Sends on the present connection only. The next starts afresh, with its `welcome`."""
        self._outbox.put_nowait(json.dumps(message))

    async def request(self, message: Message) -> None:
        """Sends on every connection until the server confirms it, or raises `Refused`."""
        backoff = Backoff()
        while (reply := await self._exchange(message))["type"] == "error":
            refusal = Refused(reply)
            if not refusal.is_passing:
                raise refusal
            await asyncio.sleep(backoff.after(refusal))

    async def _exchange(self, message: Message) -> Message:
        number = next(self._ids)
        text = json.dumps({**message, "id": number})
        if len(text) > MAX_MESSAGE_BYTES:
            # The server would close the socket, at this and at every resend.
            return {"type": "error", "code": "too_large", "message": "it is larger than 64 KiB"}
        reply: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._unanswered[number] = (text, reply)
        self._outbox.put_nowait(text)
        try:
            return await reply
        finally:
            del self._unanswered[number]

    async def run(self, receive: Callable[[Message], None]) -> None:
        """Hands over every message but the replies to requests. It ends only by raising."""
        url = f"ws{self._api.url.removeprefix('http')}/api/ws"
        backoff, renewed = Backoff(self._api.patience), False
        while True:
            try:
                token = await asyncio.to_thread(self._api.token)
                # A first frame carries a whole match's events, so no size is too large.
                async with connect(
                    url,
                    proxy=self._api.proxy,
                    user_agent_header=USER_AGENT,
                    max_size=None,
                    close_timeout=1,
                ) as socket:
                    welcome = await self._greet(socket, token)
                    backoff, renewed = Backoff(self._api.patience), False
                    await self._converse(socket, welcome, receive)
            except Refused as refusal:
                if refusal.code == "unauthorized" and not renewed:
                    await asyncio.to_thread(self._api.forget, token)
                    renewed = True
                    continue
                if not refusal.is_passing:
                    raise
                trouble: str | Refused = refusal
            except InvalidStatus as error:
                if not is_passing(status := error.response.status_code):
                    raise RondelError(f"{url} answered {status}, and opened no socket") from error
                trouble = f"{url} answered {status}"
            except Passing as error:
                trouble = error.cause
            except (OSError, EOFError, WebSocketException) as error:
                trouble = f"no connection to {url}: {str(error) or 'timed out'}"
            await asyncio.sleep(backoff.after(trouble))

    async def _greet(self, socket: ClientConnection, token: str) -> Message:
        games = {"games": list(self._games)} if self._games else {}
        await socket.send(json.dumps({"type": "hello", "token": token, **games}))
        async with asyncio.timeout(TIMEOUT):
            while True:
                reply: Message = json.loads(await socket.recv())
                if reply["type"] == "error":
                    raise Refused(reply)
                if reply["type"] == "welcome":
                    break
        if reply["protocol"] != PROTOCOL:
            raise RondelError(f"the server speaks protocol {reply['protocol']}, not {PROTOCOL}")
        return reply

    async def _converse(
        self, socket: ClientConnection, welcome: Message, receive: Callable[[Message], None]
    ) -> None:
        self._outbox = asyncio.Queue()
        receive(welcome)
        for text, _ in self._unanswered.values():
            self._outbox.put_nowait(text)
        writer = asyncio.create_task(_write(socket, self._outbox))
        try:
            while True:
                message = json.loads(await socket.recv())
                if message["type"] not in ("ack", "error") or "id" not in message:
                    receive(message)
                elif (waiting := self._unanswered.get(message["id"])) and not waiting[1].done():
                    waiting[1].set_result(message)
        finally:
            writer.cancel()


async def _write(socket: ClientConnection, outbox: asyncio.Queue[str]) -> None:
    # The reader meets the same close, and reports it.
    with contextlib.suppress(ConnectionClosed):
        while True:
            await socket.send(await outbox.get())
