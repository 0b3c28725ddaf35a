"""The heavy libraries, which only some of the lab's work needs."""

from __future__ import annotations

from importlib.util import find_spec

from rondel import RondelError

_LIBRARIES = {"plots": "matplotlib", "tune": "optuna", "cluster": "distributed"}


def require(extra: str, wanted_by: str) -> None:
    """Call it before the games, so that nobody waits for a result that cannot be made."""
    if find_spec(_LIBRARIES[extra]) is None:
        raise RondelError(
            f"{wanted_by} needs the library {_LIBRARIES[extra]}, which is not installed. "
            f'In Rondel\'s folder, and with the Python that runs it: python -m pip install -e ".[{extra}]"'
        )
