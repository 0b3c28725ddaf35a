"""The CPU time of `rondel validate loop`, and from `rondel` to its menu, beside other releases."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from dev.benchmarks._support import positive, run_timed

_COMMANDS = {
    "validate loop": ["-m", "rondel_tools", "validate", "loop"],
    "To the menu": [str(Path(__file__).with_name("_menu.py"))],
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--release", metavar="PYTHON", action="append", default=[], help="a Python that has another release; repeatable"
    )
    parser.add_argument("--rounds", type=positive, default=5, help="the median is given (default: 5)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    pythons = [sys.executable, *options.release]
    with tempfile.TemporaryDirectory() as homes:

        def seconds(index: int, arguments: list[str]) -> float:
            os.environ["RONDEL_HOME"] = str(Path(homes, str(index)))  # or each would spoil the other's cache
            return run_timed([pythons[index], *arguments]).cpu

        for name, arguments in _COMMANDS.items():
            rounds = [[seconds(index, arguments) for index in range(len(pythons))] for _ in range(1 + options.rounds)]
            ours, *others = zip(*rounds[1:], strict=True)  # the first round fills the caches
            yield f"{name}: {median(ours):.2f} s, and {rounds[0][0]:.2f} s the first time"
            for python, theirs in zip(options.release, others, strict=True):
                ratio = median(a / b for a, b in zip(ours, theirs, strict=True))
                yield f"  {ratio:.2f} times the {median(theirs):.2f} s of {python}"
