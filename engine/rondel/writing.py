"""The one way that Rondel writes a file: a crash or a full disk leaves the old one or the new one, never a part."""

from __future__ import annotations

import glob
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rondel.errors import RondelError

_ABANDONED_SECONDS = 600  # a younger draft may belong to a process that is still writing


def write_atomically(path: Path, data: bytes, like: Path | None = None) -> None:
    """Raises OSError."""
    with replacing(path, data, like):
        pass


@contextmanager
def replacing(path: Path, data: bytes, like: Path | None = None) -> Iterator[Path]:
    """Gives a draft that is safely on the disk. It takes the file's place when the block ends without an error.

    A link is followed. The permissions are those of the old file, or of `like`.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    _remove_abandoned_drafts(path)
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # there may be no old file, and not every disk has permissions
                shutil.copymode(like or path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.draft")


@contextmanager
def failure_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RondelError(f"{path}: this cannot be written: {error.strerror}.") from None


def _remove_abandoned_drafts(path: Path) -> None:
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.draft"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
