"""Measures Rondel's speed and memory. docs/developer/performance.md has the current figures."""

from __future__ import annotations

import argparse
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

from rondel import RondelError


def main(arguments: list[str] | None = None) -> int:
    names = [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.name[0] != "_"]
    modules = {name: importlib.import_module(f"dev.benchmarks.{name}") for name in names}
    parser = argparse.ArgumentParser(prog="python -m dev.benchmarks", description=__doc__)
    choices = parser.add_subparsers(required=True, metavar="BENCHMARK")
    for name, module in modules.items():
        if hasattr(module, "measure"):
            own = choices.add_parser(name, help=module.__doc__, description=module.__doc__)
            own.set_defaults(measure=module.measure)
            if hasattr(module, "configure"):
                module.configure(own)
    options = parser.parse_args(arguments)
    try:
        for line in options.measure(options):
            print(line, flush=True)
    except (RondelError, OSError, subprocess.CalledProcessError) as error:
        print(error, getattr(error, "stderr", ""), sep="\n", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
