"""Copying a late game of `classic`, against a snapshot and its restoring on another release."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time

import rondel
from dev.benchmarks._support import positive, rate_in, run_timed
from rondel.play.bots import BotPlayer

_SEED = 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--release", metavar="PYTHON", help="a Python that has release 0.1.0 of Rondel")
    parser.add_argument("--actions", type=positive, default=2000, help="before the copying (default: 2000)")
    parser.add_argument("--copies", type=positive, default=300, help="in each round (default: 300)")
    parser.add_argument("--rounds", type=positive, default=5, help="the median is given (default: 5)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    game, ours, theirs = rondel.load("loop").new_game("classic", seed=_SEED), [], []
    history = list(BotPlayer(game, "sensible").play(options.actions))
    script = str(Path(__file__).with_name("_release_copies.py"))
    for _ in range(options.rounds):
        start = process_time()
        for _ in range(options.copies):
            game.copy()
        ours.append((process_time() - start) / options.copies)
        if options.release:
            run = run_timed([options.release, script, str(_SEED), str(options.copies), *history])
            theirs.append(1 / rate_in(run, "copies_per_second"))
    yield f"A copy of {len(game.runtime.things)} things: {median(ours) * 1000:.2f} ms"
    if theirs:
        yield f"The release's snapshot and restore: {median(theirs) * 1000:.2f} ms"
        yield f"A copy costs {median(a / b for a, b in zip(ours, theirs, strict=True)):.3f} of that"
