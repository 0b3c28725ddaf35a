"""The CPU time of validating a game, and of loading it for play, as whole processes: the least of several tries."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from time import process_time
from unittest.mock import patch

from dev.benchmarks._support import positive, run_timed
from rondel.loader import new_workspace
from rondel.validation import validate

_PER_FILE = 50
_MANIFEST = 'id: large\nversion: 1.0.0\nrequires: {loop: "*"}\n'
_ENTRY = """\
  enemy_{number}:
    extends: monster
    waive: [unreachable]
    stats: {{health: 12, attack: {number}}}
    effects:
      drain: on hit when self.health > 0 do self.health += {number}
"""
_VALIDATE = ("-m", "rondel_tools", "validate", "--strict")
_LOAD = ("-c", "import sys, rondel; rondel.load(sys.argv[1])")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--definitions", type=positive, default=5000, help="in the large mod (default: 5000)")
    parser.add_argument("--tries", type=positive, default=5, help="default: 5")


def measure(options: argparse.Namespace) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _seconds(_VALIDATE, "loop", folder / "first")  # compiles the bytecode
        homes = (folder / f"home_{number}" for number in count())
        for label, program in (("validate loop", _VALIDATE), ("load loop for play", _LOAD)):
            tries = [[_seconds(program, "loop", home) for _ in range(2)] for home in islice(homes, options.tries)]
            cold, warm = map(min, zip(*tries, strict=True))
            yield f"{label}: {cold:.2f} s with an empty cache, {warm:.2f} s again"
        for size in (options.definitions // 10, options.definitions):
            tries = [_before_and_after_an_edit(size, home) for home in islice(homes, options.tries)]
            cold, again = map(min, zip(*tries, strict=True))
            yield f"validate {size:,} definitions: {cold:.2f} s with an empty cache, {again:.2f} s after an edit"
        tries = [_in_one_workspace(options.definitions, home) for home in islice(homes, options.tries)]
        cold, warm, again = map(min, zip(*tries, strict=True))
        yield f"in one process: {cold:.2f} s with an empty cache, {warm:.2f} s again, {again:.2f} s after an edit"


def _in_one_workspace(size: int, home: Path) -> list[float]:
    """Two first checks, of which the second finds the scripts parsed, and then one in the second's workspace."""
    mod = write_mod(home.with_suffix(".mod"), size)
    with patch.dict(os.environ, RONDEL_HOME=str(home)):
        printed = run_timed([sys.executable, "-c", f"import {__name__} as it; it.check_thrice({str(mod)!r})"]).printed
    return [float(each) for each in printed.split()]


def check_thrice(mod: str) -> None:
    kept = new_workspace()
    for workspace, is_edited in ((None, False), (kept, False), (kept, True)):
        if is_edited:
            _edit(Path(mod))
        start = process_time()
        validate([mod], workspace=workspace)
        print(process_time() - start)


def _edit(mod: Path) -> None:
    edited = mod / "part_0.yaml"
    edited.write_text(edited.read_text(encoding="utf-8").replace("> 0", "> 1"), encoding="utf-8")


def _before_and_after_an_edit(size: int, home: Path) -> list[float]:
    mod = write_mod(home.with_suffix(".mod"), size)
    before = _seconds(_VALIDATE, str(mod), home)
    _edit(mod)
    return [before, _seconds(_VALIDATE, str(mod), home)]


def write_mod(folder: Path, size: int) -> Path:
    """A mod of `loop`, in which no two scripts are the same."""
    folder.mkdir()
    (folder / "pack.yaml").write_text(_MANIFEST, encoding="utf-8")
    for first in range(0, size, _PER_FILE):
        entries = (_ENTRY.format(number=number) for number in range(first, min(size, first + _PER_FILE)))
        (folder / f"part_{first}.yaml").write_text("enemies:\n" + "".join(entries), encoding="utf-8")
    return folder


def _seconds(program: tuple[str, ...], pack: str, home: Path) -> float:
    """Python keeps its bytecode, as it does for an installed Rondel."""
    with patch.dict(os.environ, RONDEL_HOME=str(home), PYTHONPYCACHEPREFIX=str(home.with_name("bytecode"))):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return run_timed([sys.executable, *program, pack]).cpu
