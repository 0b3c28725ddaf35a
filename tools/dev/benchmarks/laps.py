"""Games of `loop` that end after nineteen laps, by the sensible bot, through `rondel sim --jobs 1`."""

from __future__ import annotations

import argparse
import json
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import rondel
from dev.benchmarks._support import Simulation, positive, rate_in, run_timed

LAPS = 19
_BASELINE_GAMES_FOR_ONE = 6  # so that both run about as long


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="FILE", help="a JSON map of a path; its goal is replaced")
    parser.add_argument(
        "--baseline",
        metavar="COMMAND",
        type=shlex.split,
        help="a program that takes such a file and --runs, and prints JSON with ticks_per_second",
    )
    parser.add_argument("--games", type=positive, default=60, help="in each round (default: 60)")
    parser.add_argument("--rounds", type=positive, default=5, help="the median is given (default: 5)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        file, ours, theirs = Path(folder, "laps.json"), [], []
        goal = {"goal-condition": {"goal": "cycles", "quantity": LAPS}}
        file.write_text(json.dumps(json.loads(options.map.read_bytes()) | goal), encoding="utf-8")
        tiles = len(rondel.load("loop").new_game(str(file)).runtime.grid.path)
        simulation = Simulation(["--game", "loop", "--map", str(file)], options.games)
        for _ in range(options.rounds):
            seconds, results = simulation.timed()
            ours.append(results["means"]["lap"]["value"] * tiles / seconds)
            if options.baseline:
                run = run_timed([*options.baseline, str(file), f"--runs={options.games * _BASELINE_GAMES_FOR_ONE}"])
                theirs.append(rate_in(run, "ticks_per_second") * run.elapsed / run.cpu)  # less its waits for a core
    yield f"Rondel: {median(ours):,.0f} ticks a second"
    if theirs:
        yield f"Baseline: {median(theirs):,.0f} ticks a second"
        yield f"A tick costs {median(b / a for a, b in zip(ours, theirs, strict=True)):.1f} times the baseline's"
