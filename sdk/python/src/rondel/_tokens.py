"""The file that makes a bot the same player each time that it runs."""

import hashlib
import os
import tempfile
from pathlib import Path

from ._errors import RondelError


class TokenFile:
    """One for each server and name. The Rust library uses the same files."""

    def __init__(self, folder: str | os.PathLike[str] | None, url: str, name: str) -> None:
        if folder is None:
            state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
            folder = Path(state) / "rondel"
        digest = hashlib.sha256(f"{url}\n{name}".encode()).hexdigest()
        self._path = Path(folder) / f"{digest[:32]}.token"

    def read(self) -> str | None:
        """None if there is no file, or if what it holds could not be a token."""
        try:
            token = self._path.read_text("ascii", errors="replace").strip()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise RondelError(f"cannot read the token in {self._path}: {error}") from error
        return token if token and token.isascii() and token.isprintable() else None

    def write(self, token: str) -> None:
        """The file is whole, and its owner's alone, from the moment that it appears."""
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=self._path.parent)
            with os.fdopen(handle, "w") as file:
                file.write(token)
                file.flush()
                os.fsync(handle)
            os.replace(draft, self._path)
        except OSError as error:
            raise RondelError(f"cannot keep the token in {self._path}: {error}") from error
