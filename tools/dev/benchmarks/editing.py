"""How soon `rondel lsp` answers an edit, against a whole `rondel validate`, and its memory over many edits."""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from dev.benchmarks._support import positive, run_timed
from dev.lsp_client import Client
from rondel import RondelError
from rondel.shipped import shipped_packs
from rondel_tools.editor import rondel_command

_FILE = "edited.yaml"
_MANIFEST = 'id: edited\nversion: 1.0.0\nrequires: {{{game}: "*"}}\n'
# A script makes the enemy, so that each valid edit has the checks that start a game run again.
_HEAD = """\
functions:
  make_edited: {do: create(edited)}
enemies:
  edited:
    extends: slug
    effects:
      drain: on hit do """
# What follows the head. Each is typed with a new number, so no text is seen twice.
_STAGES = {
    "valid": "self.health += {number}\n",
    "faulty": "self.helth += {number}\n",
    "half typed": "heal(self, {number} + self.",
    "broken YAML": "heal(self, {number})\n    tags: [a, ",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default="wayfarer", help="`loop`, or a game built on it (default: %(default)s)")
    parser.add_argument("--rounds", type=positive, default=15, help="of each timing (default: 15)")
    parser.add_argument("--edits", type=positive, default=1000, help="for the memory (default: 1000)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    if (game := shipped_packs().get(options.game)) is None:
        raise RondelError(f"No game called '{options.game}' comes with Rondel.")
    with tempfile.TemporaryDirectory() as scratch:
        home, mod = Path(scratch, "home"), Path(scratch, "edited").resolve()
        mod.mkdir()
        (mod / "pack.yaml").write_text(_MANIFEST.format(game=options.game), encoding="utf-8")
        (mod / _FILE).write_text(_text("valid", 0), encoding="utf-8")
        with patch.dict(os.environ, RONDEL_HOME=str(home), PYTHONPYCACHEPREFIX=str(home / "bytecode")):
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            for title, path in (("a mod", mod / _FILE), ("the game itself", game.resolve() / _FILE)):  # never saved
                run_timed([*rondel_command(), "validate", str(path.parent)])  # fills both caches
                client = Client()
                client.type(path, _text("valid", 0))
                client.diagnostics(path)
                yield f"editing {title}"
                yield from _times(client, path, options.rounds)
                if path.parent == mod:
                    yield _memory(client, path, options.edits)
                client.stop()


def _text(stage: str, number: int) -> str:
    return _HEAD + _STAGES[stage].format(number=number)


def _complete(client: Client, path: Path) -> None:
    *above, last = client.texts[path].split("\n")
    if not client.ask_about(path, "completion", position={"line": len(above), "character": len(last)})["items"]:
        raise RondelError("The server offered no completion.")


def _clocks(client: Client) -> tuple[float, float]:
    """The time of day, and the server's CPU time where Linux tells it."""
    used, now = Path(f"/proc/{client.process.pid}/schedstat"), perf_counter()
    return now, int(used.read_text(encoding="utf-8").split()[0]) / 1e9 if used.is_file() else now


def _times(client: Client, path: Path, rounds: int) -> Iterator[str]:
    """From sending the edit to having read the answer. The rounds alternate with the whole command."""
    works: dict[str, tuple[str, Callable[[Client, Path], object]]] = {
        "diagnostics after a valid edit": ("valid", Client.diagnostics),
        "diagnostics after a faulty edit": ("faulty", Client.diagnostics),
        "completion after an edit": ("half typed", _complete),
    }
    whole, times = [], {label: list[list[float]]() for label in works}
    for number in range(1, rounds + 1):
        whole.append(run_timed([*rondel_command(), "validate", str(path.parent)])[1:])
        for label, (stage, wait) in works.items():
            client.ask_about(path, "documentSymbol")  # so that the server has cleared up after the last edit
            start = _clocks(client)
            client.type(path, _text(stage, number))
            wait(client, path)
            times[label].append([after - before for before, after in zip(start, _clocks(client), strict=True)])
        client.diagnostics(path)
    whole_elapsed, whole_cpu = map(median, zip(*whole, strict=True))
    yield f"  rondel validate: {whole_elapsed * 1000:,.0f} ms; CPU {whole_cpu * 1000:,.0f} ms"
    for label, pairs in times.items():
        elapsed, cpu = map(median, zip(*pairs, strict=True))
        yield (
            f"  {label}: {elapsed * 1000:,.0f} ms, {elapsed / whole_elapsed:.2f} of that;"
            f" CPU {cpu * 1000:,.0f} ms, {cpu / whole_cpu:.2f}"
        )


def _memory(client: Client, path: Path, edits: int) -> str:
    """Each edit is checked and coloured, and the unfinished ones are completed."""
    status, sizes = Path(f"/proc/{client.process.pid}/status"), []
    if not status.is_file():
        return "  memory: measured only on Linux"
    for number in range(edits):
        stage = list(_STAGES)[number % len(_STAGES)]
        client.type(path, _text(stage, 1000 + number))
        if not _STAGES[stage].endswith("\n"):
            _complete(client, path)
        client.diagnostics(path)
        client.ask_about(path, "semanticTokens/full")
        sizes.append(int(status.read_text(encoding="utf-8").partition("VmRSS:")[2].split()[0]) / 1024)
    step = -(-edits // 5)
    peaks = ", ".join(f"{max(sizes[start : start + step]):.0f}" for start in range(0, edits, step))
    return f"  memory, at most, in each {step} of {edits:,} edits: {peaks} MB"
