"""Runs another program so that Ctrl+C is that program's to handle. subprocess alone kills it after 0.25 s.

Python 2.7 must be able to read this file: no annotations and no f-strings.
"""

import os
import signal
import subprocess
import sys


def become(command):
    # type: (list[str]) -> int
    """Replaces this process, so that every signal and the exit status are the program's own.

    Windows cannot do that, so there it waits and returns the status.
    """
    if sys.platform != "win32":
        os.execvp(command[0], command)
    return call(command)[0]


def call(command, cwd=None, env=None):
    # type: (list[str], os.PathLike[str] | None, dict[str, str] | None) -> tuple[int, bool]
    """The exit status, and whether Ctrl+C was pressed. The terminal sends that to the program too."""
    pressed = []
    # Unlike SIG_IGN, a handler is not inherited.
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        return subprocess.call(command, cwd=cwd, env=env), bool(pressed)
    finally:
        signal.signal(signal.SIGINT, before)
