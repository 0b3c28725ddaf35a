"""The CPU time of validating a game, and of loading it for play, as whole processes."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks._support import positive, run_timed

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


def measure(options: argparse.Namespace) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _seconds(_VALIDATE, "loop", folder / "first")  # compiles the bytecode
        for label, program in (("validate loop", _VALIDATE), ("load loop for play", _LOAD)):
            cold, warm = (_seconds(program, "loop", folder / label) for _ in range(2))
            yield f"{label}: {cold:.2f} s with an empty cache, {warm:.2f} s again"
        for count in (options.definitions // 10, options.definitions):
            mod, home = write_mod(folder / f"mod_{count}", count), folder / f"home_{count}"
            cold = _seconds(_VALIDATE, str(mod), home)
            edited = mod / "part_0.yaml"
            edited.write_text(edited.read_text(encoding="utf-8").replace("> 0", "> 1"), encoding="utf-8")
            again = _seconds(_VALIDATE, str(mod), home)
            yield f"validate {count:,} definitions: {cold:.2f} s with an empty cache, {again:.2f} s after an edit"


def write_mod(folder: Path, count: int) -> Path:
    """A mod of `loop`, in which no two scripts are the same."""
    folder.mkdir()
    (folder / "pack.yaml").write_text(_MANIFEST, encoding="utf-8")
    for first in range(0, count, _PER_FILE):
        entries = (_ENTRY.format(number=number) for number in range(first, min(count, first + _PER_FILE)))
        (folder / f"part_{first}.yaml").write_text("enemies:\n" + "".join(entries), encoding="utf-8")
    return folder


def _seconds(program: tuple[str, ...], pack: str, home: Path) -> float:
    """Python keeps its bytecode, as it does for an installed Rondel."""
    with patch.dict(os.environ, RONDEL_HOME=str(home), PYTHONPYCACHEPREFIX=str(home.with_name("bytecode"))):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return run_timed([sys.executable, *program, pack]).cpu
