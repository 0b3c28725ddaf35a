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


def cached(name: str, inputs: str, work_out: Callable[[], Any]) -> Any:
    """What `work_out` gives, as JSON gives it back. `inputs` holds all that it depends on.

    A file that is damaged, or was made from other inputs, is replaced. One that cannot be written only costs time.
    """
    path = cache_folder() / name
    with suppress(OSError):
        seal, _, body = path.read_bytes().partition(b"\n")
        if seal == _seal(inputs, body):
            return json.loads(body)
    body = json.dumps(work_out(), separators=(",", ":")).encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_seal(inputs, body) + b"\n" + body)  # a reader that comes too early finds the seal broken
    return json.loads(body)


def _seal(inputs: str, body: bytes) -> bytes:
    return hashlib.sha256(f"{_FORMAT}\0{inputs}\0".encode() + body).hexdigest().encode()
