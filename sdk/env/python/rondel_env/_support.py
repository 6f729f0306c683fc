"""What the native module leaves to Python, and the types that the other modules share."""

import json
import os
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

import numpy as np

# `_model.py` is the bot library's own file, so this package works without that one.
try:
    from rondel import Ask, Command, Frame
except ImportError:
    from ._model import Ask, Command, Frame  # type: ignore[assignment]

__all__ = ["MAX_STEPS", "Ask", "Command", "Frame", "Location", "Terms", "check_max_steps"]

Location: TypeAlias = str | os.PathLike[str]

MAX_STEPS = 100_000


class Terms(TypedDict, total=False):
    """The keyword arguments of `Match`."""

    options: dict[str, Any] | None
    board: Location | None
    practice: dict[str, Any] | None


def check_max_steps(max_steps: int) -> int:
    if max_steps < 1:
        raise ValueError(f"max_steps must be 1 or more, not {max_steps}")
    return max_steps


def _plain(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"{value!r:.80} is not JSON")


json_text = json.JSONEncoder(allow_nan=False, default=_plain, separators=(",", ":")).encode


def bot_frame(wire: dict[str, Any], game: str, options: Any, board: Any) -> Frame:
    return Frame(
        match=wire["match"],
        game=game,
        seat=wire["seat"],
        seq=wire["seq"],
        ask=Ask(**{field: wire["ask"][field] for field in Ask.__dataclass_fields__}),
        view=wire["view"],
        events=wire["events"],
        options=options,
        board=board,
    )


def write_record(path: Location, record: dict[str, Any]) -> None:
    Path(path).write_text(json_text(record) + "\n", encoding="utf-8")


def record_text(record: dict[str, Any] | Location) -> str:
    if isinstance(record, dict):
        return json_text(record)
    if isinstance(record, str) and record.lstrip("\ufeff \t\r\n").startswith("{"):
        return record
    data = Path(record).read_bytes()
    # A shell on Windows writes what is redirected as UTF-16.
    return data.decode(json.detect_encoding(data), errors="replace")
