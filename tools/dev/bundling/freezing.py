"""Runs PyInstaller on rondel.spec."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

from rondel import RondelError

_LINES_OF_OUTPUT_SHOWN = 25


def freeze(work: Path) -> tuple[Path, dict[Path, str]]:
    """Returns the game's folder, and each file that went into it with PyInstaller's name for its type."""
    command = [sys.executable, "-P", "-m", "PyInstaller", str(Path(__file__).with_name("rondel.spec"))]
    command += ["--distpath", str(work), "--workpath", str(work / "build"), "--noconfirm"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode:
        tail = "\n".join(done.stdout.splitlines()[-_LINES_OF_OUTPUT_SHOWN:])
        raise RondelError(f"{tail}\n\nPyInstaller failed. The lines above say why.")
    sources = json.loads((work / "sources.json").read_bytes())
    return work / "rondel", {Path(source): kind for source, kind in sources.items()}
