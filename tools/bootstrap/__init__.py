"""What the scripts in tools/ share. It runs before anything is installed, so it uses the standard library alone."""

import sys


class SetupError(Exception):
    """Its text says what went wrong and what to do."""


def say(text):
    # type: (str) -> None
    """A closed or full standard error is no reason not to go on."""
    try:
        if sys.stderr:
            sys.stderr.write(text + "\n")
    except OSError:
        pass
