"""Keeps what is slow to work out in the user's cache folder, as one JSON file for each name."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

_FORMAT = 1


def cache_folder() -> Path:
    home = os.environ.get("RONDEL_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("rondel", appauthor=False)


def recall(name: str, inputs: str) -> Any:
    """What was kept for these inputs, which hold all that it depends on. None if it is missing or damaged."""
    with suppress(OSError):
        seal, _, body = (cache_folder() / name).read_bytes().partition(b"\n")
        if seal == _seal(inputs, body):
            return json.loads(body)
    return None


def keep(name: str, inputs: str, value: Any) -> None:
    """A file that cannot be written only costs time, and a reader that comes too early finds its seal broken."""
    path, body = cache_folder() / name, json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_seal(inputs, body) + b"\n" + body)


def cached(name: str, inputs: str, work_out: Callable[[], Any]) -> Any:
    """What `work_out` gives, as JSON gives it back."""
    if (value := recall(name, inputs)) is None:
        keep(name, inputs, value := json.loads(json.dumps(work_out())))
    return value


def _seal(inputs: str, body: bytes) -> bytes:
    return hashlib.sha256(f"{_FORMAT}\0{inputs}\0".encode() + body).hexdigest().encode()
