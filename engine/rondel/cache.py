"""Keeps what is slow to work out in the user's cache folder, as one file for each name."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

_FORMAT = 1


def cache_folder() -> Path:
    home = os.environ.get("RONDEL_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("rondel", appauthor=False)


def recall(name: str, inputs: str) -> bytes | None:
    """What was kept for these inputs, which hold all that it depends on. None if it is missing or damaged."""
    with suppress(OSError):
        seal, _, body = (cache_folder() / name).read_bytes().partition(b"\n")
        if seal == _seal(inputs, body):
            return body
    return None


def keep(name: str, inputs: str, body: bytes) -> None:
    """A file that cannot be written only costs time, and a reader that comes too early finds its seal broken."""
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        (cache_folder() / name).write_bytes(_seal(inputs, body) + b"\n" + body)


def _seal(inputs: str, body: bytes) -> bytes:
    return hashlib.sha256(f"{_FORMAT}\0{inputs}\0".encode() + body).hexdigest().encode()
