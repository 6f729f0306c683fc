"""What can go wrong, and how long to wait before trying again."""

import logging
import random
import time
from typing import Any

log = logging.getLogger("rondel")

FIRST_DELAY = 0.1
LONGEST_DELAY = 5.0


class RondelError(Exception):
    """Something that trying again would not mend."""


class Unreachable(RondelError):
    """The server stayed away for longer than the bot's `patience`."""


class Refused(RondelError):
    """The server said no. `code` and `key` are those of the protocol's errors."""

    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.key: str | None = error.get("key")
        self._retry_after: float = error.get("params", {}).get("retry_after", 0)

    @property
    def is_passing(self) -> bool:
        """Whether the same request may succeed later."""
        return self.code in ("unavailable", "rate_limited")


class Backoff:
    """The waits in one run of failures. They are jittered, so that bots do not return together."""

    def __init__(self, patience: float | None = None) -> None:
        self._patience = patience
        self._since: float | None = None
        self._delay = FIRST_DELAY

    def after(self, trouble: str | Refused) -> float:
        """Seconds to wait. It warns of the first failure, and raises when patience has run out."""
        now = time.monotonic()
        log.log(logging.WARNING if self._since is None else logging.DEBUG, "%s; retrying", trouble)
        if self._since is None:
            self._since = now
        if self._patience is not None and now - self._since >= self._patience:
            raise Unreachable(str(trouble))
        delay, self._delay = self._delay, min(self._delay * 2, LONGEST_DELAY)
        # The server rounds its figure up, and a clock may be running.
        least = trouble._retry_after - 1 if isinstance(trouble, Refused) else 0
        # Not the shared generator, which a bot may have seeded.
        return max(least, delay * random.SystemRandom().uniform(0.5, 1))
