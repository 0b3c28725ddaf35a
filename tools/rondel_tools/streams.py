"""Keeps a closed pipe or a full disk behind standard output or error from stopping a command.

The command runs to its end, so that it writes the files it was asked for and gives its true exit status.
"""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

_READER_GONE = {errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.ECONNRESET}


class GuardedStream:
    """Discards all text from the first write that fails. Without a stream, it discards everything."""

    def __init__(self, stream: TextIO | None) -> None:
        self.failure: OSError | None = None  # a reader such as `head` that has had enough is none
        self._stream = stream or io.StringIO()
        self._discarding = stream is None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console's code page may lack a pack's letters

    def write(self, text: str) -> int:
        try:
            if not self._discarding:
                self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            if not self._discarding:
                self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _give_up(self, error: OSError) -> None:
        self._discarding = True
        self.failure = None if error.errno in _READER_GONE else error
        # Python flushes the stream again on exit, and would turn a second failure into exit status 120.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[GuardedStream]:
    """Gives standard output. It replaces both streams, since libraries such as tqdm write to them too."""
    _fill_closed_descriptors()
    output, errors = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    with redirect_stdout(output), redirect_stderr(errors):
        yield output
        errors.flush()


def _fill_closed_descriptors() -> None:
    """Otherwise the next file opened takes the number, and what a driver or a worker prints lands in that file."""
    for descriptor in range(3):
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
