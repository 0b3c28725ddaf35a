"""The cost of a step in `dungeon` at ten times the enemies, the area, the idle things and the game's length.

Also the CPU time of validating packs that are large in one way, at two or three sizes.
"""

from __future__ import annotations

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from time import process_time
from typing import NamedTuple

from dev.benchmarks._support import positive
from dev.benchmarks.steps import random_moves, with_rooms
from rondel import ContentError, Game
from rondel.validation import validate

_PEN_WIDTH = 4  # of the player's part of the room, which no enemy can enter


class Case(NamedTuple):
    width: int = 40
    height: int = 10
    letter: str = "."
    copies: int = 0
    length: int = 1  # in multiples of --steps


CASES = {
    "Roaming enemies, 10 and 100": (Case(letter="Z", copies=10), Case(letter="Z", copies=100)),
    "Pursuing enemies, 10 and 100": (Case(letter="M", copies=10), Case(letter="M", copies=100)),
    "Area, 400 and 4,000 cells": (Case(length=20), Case(100, 40, length=20)),
    "Idle items, 25 and 250": (Case(letter="w", copies=25, length=20), Case(letter="w", copies=250, length=20)),
    "Length of the game": (Case(length=20), Case(length=200)),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--steps", type=positive, default=500, help="in the shortest game (default: 500)")
    parser.add_argument("--shrink", type=positive, default=1, help="divides the sizes of the packs (default: 1)")


def write_mod(folder: Path, **files: str) -> Path:
    folder.mkdir()
    for name, text in {"pack": f'id: {folder.name}\nversion: 1.0.0\nrequires: {{loop: "*"}}\n', **files}.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


def enemy(number: int) -> str:
    return f"  enemy_{number}: {{extends: slug, waive: [unreachable], stats: {{health: {number + 1}}}}}\n"


def zip_of_files(folder: Path, size: int) -> list[Path]:
    mod = write_mod(folder / "mod", **{f"part_{number}": f"enemies:\n{enemy(number)}" for number in range(size)})
    return [Path(shutil.make_archive(str(mod), "zip", mod))]


def mods_with_selectors(folder: Path, size: int) -> list[Path]:
    patch = "patch:\n  enemies.*.stats.health: {add: 1}\n"
    return [write_mod(folder / f"mod_{number}", rules=f"enemies:\n{enemy(number)}{patch}") for number in range(size)]


def enemies_in_modes(folder: Path, size: int) -> list[Path]:
    modes = "".join(f"  mode_{number}: {{patch: {{enemies.slug.stats.attack: {number}}}}}\n" for number in range(26))
    return [write_mod(folder / "mod", rules=f"enemies:\n{''.join(map(enemy, range(size)))}modes:\n{modes}")]


def long_description(folder: Path, size: int) -> list[Path]:
    return [write_mod(folder / "mod", rules=f"patch:\n  enemies.slug.description: {'w' * size}\n")]


_PACKS: dict[str, tuple[Callable[[Path, int], list[Path]], tuple[int, ...]]] = {
    "Files in a zip": (zip_of_files, (300, 1000, 3000)),
    "Mods, each with an enemy and a selector": (mods_with_selectors, (50, 100, 200)),
    "Enemies, with 26 more modes": (enemies_in_modes, (2000, 8000)),
    "Characters in a description": (long_description, (200_000, 2_000_000)),
}


def time_to_validate(write: Callable[[Path, int], list[Path]], size: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        packs = write(Path(folder), size)
        start = process_time()
        validation = validate(packs)
        seconds = process_time() - start
    if validation.failed:
        raise ContentError(validation.diagnostics)
    limited = any(found.code == "limit" for found in validation.diagnostics)
    return f"{size:,} in {seconds:.1f} s{' (cut short by a limit)' * limited}"


def rows_of(case: Case) -> str:
    """A walled room. A switch with no boulder keeps the game from ending."""
    across = case.width - _PEN_WIDTH - 3
    yard = (case.letter * case.copies).ljust(across * (case.height - 2), ".")
    own = ["@", "_", *[""] * (case.height - 4)]
    inner = [f"#{start:.<{_PEN_WIDTH}}#{yard[y * across : (y + 1) * across]}#" for y, start in enumerate(own)]
    return "\n".join(["#" * case.width, *inner, "#" * case.width])


def microseconds_a_step(game: Game, steps: int) -> float:
    game.act("wait")  # scripts compile at their first call
    moves = random_moves(steps)
    start = process_time()
    for move in moves:
        game.act(move)
    return max(process_time() - start, 1e-6) / steps * 1e6


def measure(options: argparse.Namespace) -> Iterator[str]:
    validate(["loop"])  # fills the caches, so that the first figure does not pay for them
    for title, (write, sizes) in _PACKS.items():
        yield f"{title}: {', '.join(time_to_validate(write, max(size // options.shrink, 1)) for size in sizes)}"
    ids = {case: f"room_{number}" for number, case in enumerate(chain(*CASES.values()))}
    rules = with_rooms({name: rows_of(case) for case, name in ids.items()})
    for title, cases in CASES.items():
        small, large = (
            microseconds_a_step(rules.new_game(ids[case], "puzzle", seed=1), options.steps * case.length)
            for case in cases
        )
        yield f"{title}: {small:,.0f} and {large:,.0f} microseconds a step ({large / small:.1f} times)"
