"""The peak memory of a worker of the lab, and of `rondel sim --jobs 1`, which also loads, plays and reports."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from dev.benchmarks._support import peak_megabytes, positive, run_timed, sim_command
from rondel import RondelError
from rondel.loader import find_packs
from rondel.source.report import Report
from rondel_tools.lab.jobs import Job, bundle
from rondel_tools.lab.playing import play_many
from rondel_tools.lab.processes import process_executor


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default="loop", help="default: loop")
    parser.add_argument("--runs", type=positive, default=40, help="games in each process (default: 40)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    if sys.platform == "win32":
        raise RondelError("Windows does not report the memory of a finished process.")
    # A child's peak starts from its parent's size, so the worker is started from here, where no rules are loaded.
    job = Job(bundle(find_packs([options.game], Report())), bot="sensible")
    with process_executor(1) as executor:
        for seed in range(options.runs):
            executor.submit(play_many, job, range(seed, seed + 1)).result()
    yield f"A worker: {peak_megabytes(of_children=True):.0f} MB"
    run_timed([*sim_command(options.runs, jobs=1), "--game", options.game])
    yield f"The whole command: {peak_megabytes(of_children=True):.0f} MB"
