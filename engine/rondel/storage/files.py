"""Reads and writes the versioned JSON files."""

from __future__ import annotations

import glob
import json
import math
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from rondel.errors import SaveError
from rondel.version import VERSION

Document = dict[str, Any]
DOCUMENT_BYTES = 64_000_000
_ABANDONED_SECONDS = 600  # a younger draft may belong to a process that is still writing


def write_document(
    path: Path, what: str, version: int, body: Document, before_replacing: Callable[[Path], None] | None = None
) -> None:
    """A crash leaves the old file or the new one, never half of either.

    `before_replacing` is called if there is an old one, once the new one is safely on the disk.
    """
    header = {"format": f"rondel-{what}", "version": version, "rondel": VERSION}
    data = json.dumps({**header, **body}, separators=(",", ":")).encode() + b"\n"
    if len(data) > DOCUMENT_BYTES:
        raise SaveError(f"{path}: the {what} cannot be written: it is larger than {DOCUMENT_BYTES:,} bytes.")
    try:
        if path.exists() and not path.is_file():
            raise SaveError(f"{path}: the {what} cannot be written: this is not an ordinary file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with _replacing(Path(os.path.realpath(path)), data):
            if before_replacing and path.exists():
                before_replacing(path)
    except OSError as error:
        raise SaveError(f"{path}: the {what} cannot be written: {error.strerror}.") from None


def copy_whole(path: Path, copy: Path) -> None:
    with _replacing(copy, path.read_bytes(), like=path):
        pass


def keep_copy(path: Path, label: str) -> Path:
    """One that nothing writes over, and no second one of the same bytes."""
    data = path.read_bytes()
    copy = next(name for name in _spare_names(path, label) if not name.exists() or name.read_bytes() == data)
    if not copy.exists():
        copy_whole(path, copy)
    return copy


@contextmanager
def _replacing(path: Path, data: bytes, like: Path | None = None) -> Iterator[None]:
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    _remove_abandoned_drafts(path)
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # a private file stays private, where there is one and the disk has modes
                shutil.copymode(like or path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove_abandoned_drafts(path: Path) -> None:
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.draft"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is no number")
    return number


def read_document(path: Path, what: str, version: int) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(DOCUMENT_BYTES + 1)
        if len(data) > DOCUMENT_BYTES:
            raise SaveError(f"{path}: the {what} cannot be read: it is larger than {DOCUMENT_BYTES:,} bytes.")
        document = json.loads(data, parse_float=_finite, parse_constant=_finite)
    except OSError as error:
        raise SaveError(f"{path}: the {what} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{path}: this is not a Rondel {what}, or it is damaged ({error}).") from None
    found = str(document.get("format")) if isinstance(document, dict) else ""
    if found != f"rondel-{what}":
        other = f" It is a {found.removeprefix('rondel-')}." if found.startswith("rondel-") else ""
        raise SaveError(f"{path}: this is not a Rondel {what}.{other}")
    if type(document.get("version")) is not int or document["version"] < 1:
        raise SaveError(f"{path}: this {what} is damaged: it has no version.")
    if document["version"] > version:
        raise SaveError(f"{path}: this {what} is from a newer Rondel ({document.get('rondel')}). Update to open it.")
    return dict(document)


def put_aside(path: Path) -> None:
    """Keeps a file that cannot be read, which may be a newer Rondel's, before a new one takes its place."""
    try:
        path.replace(next(name for name in _spare_names(path, "unreadable") if not name.exists()))
    except OSError as error:
        raise SaveError(f"{path}: this file cannot be moved aside: {error.strerror}.") from None


def _spare_names(path: Path, label: str) -> Iterator[Path]:
    return (path.with_suffix(f".{label}{number or ''}.json") for number in count())
