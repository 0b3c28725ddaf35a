"""Writes several files as one step: all of them whole, or none."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from rondel import RondelError


def write_together(files: Mapping[Path, bytes]) -> None:
    """Links are followed and permissions kept. Every draft is on disk before the first takes its place."""
    drafts: dict[Path, Path] = {}
    replaced: dict[Path, bytes | None] = {}
    path = Path()
    try:
        for path, data in files.items():
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = target.with_name(f".{target.name}.{os.getpid()}")
            _draft(drafts[target], target, data)
        for path, draft in drafts.items():
            old = path.read_bytes() if path.exists() else None
            draft.replace(path)
            replaced[path] = old
    except BaseException as error:
        for done, old in replaced.items():
            if old is None:
                done.unlink()
            else:
                _draft(drafts[done], done, old)
                drafts[done].replace(done)
        if isinstance(error, OSError):
            raise RondelError(f"{path}: this cannot be written: {error.strerror}. Nothing was changed.") from None
        raise
    finally:
        for draft in drafts.values():
            if os.path.lexists(draft):
                draft.unlink()


def _draft(draft: Path, target: Path, data: bytes) -> None:
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if target.is_file():
        shutil.copymode(target, draft)
