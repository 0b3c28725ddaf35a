"""Runs a fresh bundle with no Python in reach. A module or file that freezing missed shows only in this way."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from dev.lsp_client import Client
from rondel import RondelError

# Between them they need every library but the window's, and every kind of data file.
COMMANDS = (
    "--help",
    "new trial --template enemy",
    "validate trial",
    "test trial",
    "translate de --out german",
    "sheet export rules.xlsx",
    "sim --game dungeon --runs 4 --jobs 2 --max-actions 20 --report report.html",
    "rank --game dungeon --runs 4 --max-actions 20",
)
_SECONDS_A_COMMAND = 300


def try_out(bundle: Path, scratch: Path) -> None:
    program = bundle / ("rondel.exe" if sys.platform == "win32" else "rondel")
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    variables |= {"PATH": "", "RONDEL_HOME": str(scratch / "home")}
    scratch.mkdir()
    with chdir(scratch), patch.dict(os.environ, variables, clear=True):
        for command in COMMANDS:
            _run(program, command)
        _edit(program, scratch / "trial/slip.yaml")


def _run(program: Path, command: str) -> None:
    try:
        line = [str(program), *shlex.split(command)]
        done = subprocess.run(line, capture_output=True, errors="replace", timeout=_SECONDS_A_COMMAND)
    except subprocess.TimeoutExpired:
        raise RondelError(f"In the bundle, `rondel {command}` did not end.") from None
    if done.returncode:
        raise RondelError(f"{done.stdout}{done.stderr}\nIn the bundle, `rondel {command}` failed.")


def _edit(program: Path, file: Path) -> None:
    try:
        client = Client(program=program)
        client.type(file, "patch: {enemies.slug.stats.helth: 1}\n")
        faults = client.diagnostics(file)
        client.stop()
    except (EOFError, BrokenPipeError):
        raise RondelError("In the bundle, `rondel lsp` stopped. The lines above say why.") from None
    if not faults:
        raise RondelError("In the bundle, `rondel lsp` missed a misspelt stat.")
