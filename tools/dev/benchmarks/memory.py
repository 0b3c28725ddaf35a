"""The peak memory of the largest process in a `rondel sim` with two workers."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from dev.benchmarks._support import positive, run_timed, sim_command
from rondel import RondelError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default="loop", help="default: loop")
    parser.add_argument("--runs", type=positive, default=100, help="games in the simulation (default: 100)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    if sys.platform == "win32":
        raise RondelError("Windows does not report the memory of a finished process.")
    import resource

    run_timed([*sim_command(options.runs, jobs=2), "--game", options.game])
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    yield f"Largest process: {peak / 1e6:.0f} MB"
