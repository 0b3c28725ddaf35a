"""`rondel sim` on two cores against one, as whole processes. The machine must be otherwise idle."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from dev.benchmarks._support import positive, run_timed, sim_command


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=positive, default=100, help="games in each simulation (default: 100)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    runs = [run_timed(sim_command(options.runs, jobs)) for jobs in (1, 2)]
    for jobs, run in enumerate(runs, 1):
        yield f"--jobs {jobs}: {run.elapsed:.1f} s, using {run.cpu:.1f} s of CPU time"
    yield f"Two cores are {runs[0].elapsed / runs[1].elapsed:.2f} times as fast"
