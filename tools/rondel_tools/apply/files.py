"""Writes several files as one step: all of them whole, or none."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from rondel import RondelError
from rondel.writing import failure_reported, replacing, write_atomically


def write_together(files: Mapping[Path, bytes]) -> None:
    """Writes all files to temporary drafts before replacing any, and rolls back on failure."""
    before = {path: path.read_bytes() if path.is_file() else None for path in files}
    try:
        with ExitStack() as drafts:
            for path, data in files.items():
                drafts.enter_context(failure_reported(path))
                drafts.enter_context(replacing(path, data))
    except BaseException as error:
        for path, old in before.items():
            if path.is_file() and old is None:
                path.unlink()
            elif old is not None and path.read_bytes() != old:
                write_atomically(path, old)
        raise RondelError(f"{error} Nothing was changed.") if isinstance(error, RondelError) else error from None
