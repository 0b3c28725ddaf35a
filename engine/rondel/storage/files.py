"""Reads and writes the versioned JSON files."""

from __future__ import annotations

import json
import os
from itertools import count
from pathlib import Path
from typing import Any

from rondel.errors import SaveError
from rondel.version import VERSION

Document = dict[str, Any]


def write_document(path: Path, what: str, version: int, body: Document) -> None:
    """A crash leaves the old file or the new one, never half of either."""
    text = json.dumps(
        {"format": f"rondel-{what}", "version": version, "rondel": VERSION, **body}, separators=(",", ":")
    )
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"{path}: the {what} cannot be written: {error.strerror}.") from None


def read_document(path: Path, what: str, version: int) -> Document:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise SaveError(f"{path}: the {what} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{path}: this is not a Rondel {what}, or it is damaged ({error}).") from None
    found = str(document.get("format")) if isinstance(document, dict) else ""
    if found != f"rondel-{what}":
        other = f" It is a {found.removeprefix('rondel-')}." if found.startswith("rondel-") else ""
        raise SaveError(f"{path}: this is not a Rondel {what}.{other}")
    if not isinstance(document.get("version"), int):
        raise SaveError(f"{path}: this {what} is damaged: it has no version.")
    if document["version"] > version:
        raise SaveError(f"{path}: this {what} is from a newer Rondel ({document.get('rondel')}). Update to open it.")
    return dict(document)


def put_aside(path: Path) -> None:
    """Keeps a file that cannot be read, which may be a newer Rondel's, before a new one takes its place."""
    names = (path.with_suffix(f".unreadable{number or ''}.json") for number in count())
    try:
        path.replace(next(name for name in names if not name.exists()))
    except OSError as error:
        raise SaveError(f"{path}: this file cannot be moved aside: {error.strerror}.") from None
