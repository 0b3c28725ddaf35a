"""What the benchmarks share."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import rondel

_LEAST_SECONDS = 0.01  # one tick of the system's clock


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def load_with(game: str, content: dict[str, Any], mode: str | None = None) -> rondel.Rules:
    """A game with a mod made on the spot."""
    with tempfile.TemporaryDirectory() as folder:
        manifest = {"id": "benchmark", "version": "1.0.0", "requires": {game: "*"}}
        for name, data in (("pack", manifest), ("rules", content)):
            Path(folder, f"{name}.yaml").write_text(json.dumps(data, indent=1), encoding="utf-8")
        rules = rondel.load(game, [folder])
        rules.ruleset(mode)
    return rules


class Run(NamedTuple):
    printed: str
    elapsed: float
    cpu: float  # the same as `elapsed` where the system does not tell


def run_timed(command: Sequence[str]) -> Run:
    before, start = os.times(), perf_counter()
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    after, elapsed = os.times(), perf_counter() - start
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(printed, elapsed, cpu or elapsed)


def peak_megabytes(*, of_children: bool = False) -> float:
    """Of this process, or of the largest finished child. Windows does not tell."""
    assert sys.platform != "win32"
    import resource

    peak = resource.getrusage(resource.RUSAGE_CHILDREN if of_children else resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def sim_command(runs: int, jobs: int, python: str = sys.executable) -> list[str]:
    return [python, "-m", "rondel_tools", "sim", "--bot", "sensible", f"--runs={runs}", f"--jobs={jobs}"]


class Simulation(NamedTuple):
    arguments: list[str]
    games: int
    python: str = sys.executable

    def timed(self) -> tuple[float, dict[str, Any]]:
        """The CPU seconds of a game, and the results. A run of one game is taken off, and with it the loading."""
        few, many = (
            run_timed([*sim_command(runs, 1, self.python), *self.arguments, "--json"]) for runs in (1, 1 + self.games)
        )
        return max(many.cpu - few.cpu, _LEAST_SECONDS) / self.games, json.loads(many.printed)


def rate_in(run: Run, key: str) -> float:
    try:
        return float(json.loads(run.printed)[key])
    except (ValueError, KeyError, TypeError):
        raise rondel.RondelError(f"The other program printed no JSON object with a number under '{key}'.") from None
