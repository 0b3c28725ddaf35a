"""A whole run by the sensible bot through `rondel sim --jobs 1`, against a `classic` game on another release."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from statistics import median

from dev.benchmarks._support import Simulation, positive


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id or a folder")
    parser.add_argument("--map", help="default: the game's own")
    parser.add_argument("--release", metavar="PYTHON", help="a Python that has another release of Rondel")
    parser.add_argument("--games", type=positive, default=20, help="in each round (default: 20)")
    parser.add_argument("--rounds", type=positive, default=5, help="the median is given (default: 5)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    arguments, ours, theirs = ["--game", options.game, *(["--map", options.map] if options.map else [])], [], []
    for _ in range(options.rounds):
        seconds, results = Simulation(arguments, options.games).timed()
        ours.append(seconds)
        if options.release:
            theirs.append(Simulation(["--map", "classic", "--game", "loop"], options.games, options.release).timed()[0])
    yield f"A run: {median(ours):.3f} s, for {results['means']['actions']['value']:,.0f} actions"
    if theirs:
        yield f"A classic game on the release: {median(theirs):.3f} s"
        yield f"A run costs {median(a / b for a, b in zip(ours, theirs, strict=True)):.2f} times as much"
