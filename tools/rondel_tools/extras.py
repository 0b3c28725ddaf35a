"""The heavy libraries, which only some of the lab's work needs."""

from __future__ import annotations

from importlib.util import find_spec

from rondel import RondelError
from rondel.shipped import IS_STANDALONE

_LIBRARIES = {"plots": "matplotlib", "tune": "optuna", "sheets": "openpyxl", "cluster": "distributed"}


def require(extra: str, wanted_by: str) -> None:
    """Call it before the games, so that nobody waits for a result that cannot be made."""
    if find_spec(_LIBRARIES[extra]):
        return
    if IS_STANDALONE:
        raise RondelError(
            f"{wanted_by} is not part of the standalone game. Install Python, get Rondel's source, and in its folder "
            f'run: pip install ".[{extra}]". Then use the `rondel` command that this installs.'
        )
    raise RondelError(
        f"{wanted_by} needs a library that is not installed. With the Python that runs Rondel: "
        f'python -m pip install {_LIBRARIES[extra]} (or, in a checkout, pip install -e ".[{extra}]")'
    )
