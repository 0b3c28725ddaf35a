"""Keeps two starts, such as a repeated double click, from installing over each other."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bootstrap import say

_SECONDS_BETWEEN_TRIES = 0.2


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system frees the lock when its process ends, so a crash leaves none behind."""
    with path.open("a") as file:
        if not _take(file.fileno()):
            say("Waiting for another set-up to finish ...")
            while not _take(file.fileno()):
                time.sleep(_SECONDS_BETWEEN_TRIES)
        yield


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a file system without locks is no reason not to play
    return True
