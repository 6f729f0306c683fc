"""HTTP as one player. Every request made here is safe to repeat, and is repeated until answered."""

import asyncio
import json
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from ._errors import Backoff, Refused, RondelError, log
from ._proxy import proxy_for
from ._tokens import TokenFile

DEFAULT_URL = "http://127.0.0.1:8080"
TIMEOUT = 30
# Some firewalls refuse urllib's own.
USER_AGENT = "rondel-python"


class Passing(Exception):
    """A failure that time may mend."""

    def __init__(self, cause: str | Refused) -> None:
        super().__init__(cause)
        self.cause = cause


class _NoRedirects(HTTPRedirectHandler):
    """A redirect would turn a POST into a GET, and could carry the token to another host."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Api:
    def __init__(
        self,
        url: str | None,
        name: str,
        token: str | None,
        token_dir: str | os.PathLike[str] | None,
        patience: float | None,
    ) -> None:
        url = url or os.environ.get("RONDEL_URL")
        self.has_default_url = not url
        self.url = _address(url or DEFAULT_URL)
        self.patience = patience
        self._name = name
        self._source = "the token in $RONDEL_TOKEN" if token is None else "the given token"
        if token is None:
            token = os.environ.get("RONDEL_TOKEN", "").strip() or None
        self._token = None if token is None else _checked(token.strip())
        self._file = None if self._token else TokenFile(token_dir, self.url, name)
        self._unknown: str | None = None
        self._lock = threading.Lock()
        self.proxy = proxy_for(self.url)
        proxies = {urlsplit(self.url).scheme: self.proxy} if self.proxy else {}
        self._opener = build_opener(_NoRedirects, ProxyHandler(proxies))
        self._opener.addheaders = [("User-Agent", USER_AGENT)]

    def token(self) -> str:
        """Registers the bot if need be, which blocks and may raise `Passing`."""
        with self._lock:
            if self._token is None:
                assert self._file, "a given token is never forgotten"
                token = self._file.read()
                if token is None or token == self._unknown:
                    token = self._send("players", {"name": self._name, "bot": True}, {})["token"]
                    self._file.write(token)
                self._token = token
            return self._token

    def forget(self, token: str) -> None:
        """Has the next `token()` replace one that the server does not know."""
        if self._file is None:
            raise RondelError(f"{self.url} does not know {self._source}")
        with self._lock:
            if self._token == token:
                log.warning("%s does not know the saved token; registering again", self.url)
                self._token, self._unknown = None, token

    def call(self, path: str, body: object = None, key: str | None = None) -> Any:
        """A GET, or with a body a POST."""
        backoff = Backoff(self.patience)
        while True:
            try:
                return self._attempt(path, body, key)
            except Passing as trouble:
                time.sleep(backoff.after(trouble.cause))

    async def call_async(self, path: str, body: object = None, *, is_long: bool = False) -> Any:
        """Like `call`, but it waits in the event loop, where it can be cancelled.

        `is_long` is for a request that the server holds, which must not delay the process's exit.
        """
        backoff = Backoff(self.patience)
        on_thread = _on_daemon if is_long else asyncio.to_thread
        while True:
            try:
                return await on_thread(lambda: self._attempt(path, body, None))
            except Passing as trouble:
                await asyncio.sleep(backoff.after(trouble.cause))

    def _attempt(self, path: str, body: object, key: str | None) -> Any:
        headers = {} if key is None else {"Idempotency-Key": key}
        token = self.token()
        try:
            return self._send(path, body, {**headers, "Authorization": f"Bearer {token}"})
        except Refused as refusal:
            if refusal.code != "unauthorized":
                raise
        self.forget(token)
        return self._send(path, body, {**headers, "Authorization": f"Bearer {self.token()}"})

    def _send(self, path: str, body: object, headers: dict[str, str]) -> Any:
        url = f"{self.url}/api/{path}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(url, data, {**headers, "Content-Type": "application/json"})
        try:
            try:
                response = self._opener.open(request, timeout=TIMEOUT)
            except HTTPError as failure:
                response = failure
            with response:
                status, text = response.status, response.read()
        except (OSError, HTTPException) as error:
            raise Passing(f"cannot reach {self.url}: {error}") from error
        try:
            reply = json.loads(text) if text else None
            if status < 300:
                return reply
            refusal = Refused((reply or {})["error"])
        except (ValueError, KeyError, TypeError):
            if is_passing(status):
                raise Passing(f"{url} answered {status}") from None
            raise RondelError(f"{url} answered {status}, and not as a Rondel server") from None
        raise Passing(refusal) if is_passing(status) else refusal


async def _on_daemon(work: Callable[[], Any]) -> Any:
    result: Future[Any] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, name="rondel-poll", daemon=True).start()
    return await asyncio.wrap_future(result)


def is_passing(status: int) -> bool:
    """Whether a server, or the proxy before it, may answer otherwise later."""
    return status in (408, 429, 502, 503, 504)


def _checked(token: str) -> str:
    """The HTTP library would quote a bad header in its error."""
    if not (token and token.isascii() and token.isprintable()):
        raise RondelError("that is not a token")
    return token


def _address(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_plain = not (parts.query or parts.fragment or parts.username or parts.port == 0)
        if parts.scheme in ("http", "https") and parts.hostname and is_plain:
            return parts.geturl().rstrip("/")
    except ValueError:
        pass
    raise RondelError(f"a server's address is like https://example.org/games, not {url!r}")
