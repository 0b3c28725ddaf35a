"""Writes tests/fixtures/VERSION/interface.json: the flags, JSON keys and Python API that other programs rely on.

Run it for each release. tests/compatibility checks that every later version still has all that it lists.
"""

from __future__ import annotations

import argparse
import inspect
import io
import json
import os
import shlex
import shutil
from collections.abc import Iterable, Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import rondel
from rondel_tools.main import build_parser, main

Data = dict[str, Any]
TESTS = Path(__file__).resolve().parents[2] / "tests"
PACKS = TESTS / "compatibility" / "packs"
_FORMAT_VERSION = 1
_LAB = "--game trial --runs 20 --jobs 1 --json"
# They run in this order, in a copy of PACKS.
SAMPLES = (
    "validate trial faulty --format json",
    "show enemies.wolf --game trial --json",
    "show enemies.*.stats.health --game trial --json",
    "explain enemies.cub.stats.health --game trial --mod harder --json",
    "explain tuning.* --game trial --mode calm --json",
    "diff harder --game trial --json",
    "run --game trial --do work --do work --record moves.json --json",
    "replay moves.json --json",
    "replay moves.json --set things.runner.stats.coins=1 --json",
    f"sim {_LAB}",
    f"sim --max-actions 1 {_LAB}",
    f"compare --with-mod harder {_LAB}",
    f"compare --false-alarms 2 {_LAB}",
    f"rank {_LAB}",
    f"sweep tuning.bite=4..5:1 {_LAB}",
    f"sweep tuning.bite=4..5:1 tuning.days=2..3:1 {_LAB}",
    f"tune tuning.bite=4..5:1 --trials 2 --out tuned {_LAB}",
)
# Beside `rondel.__all__`, what the manual shows.
MEMBERS = (
    "rondel.__version__",
    "Rules.new_game",
    "Rules.warnings",
    "Game.actions",
    "Game.act",
    "Game.outcome",
    "ContentError.diagnostics",
    *(f"Diagnostic.{name}" for name in ("severity", "code", "file", "line", "column", "message", "hint")),
)
_JSON_TYPES = {dict: "object", list: "array", str: "string", int: "number", float: "number", bool: "boolean"}


def commands(parser: argparse.ArgumentParser, name: str = "rondel") -> Data:
    """The arguments of each command and subcommand. argparse has no public way to list them."""
    found: Data = {name: {}}
    positions = 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                found |= commands(subparser, f"{name} {word}")
            continue
        positions += not action.option_strings
        groups = [group._group_actions for group in parser._mutually_exclusive_groups]
        rivals = [other for group in groups if action in group for other in group if other is not action]
        for flag in action.option_strings or [f"argument {positions}"]:
            found[name][flag] = {
                "values": 1 if action.nargs is None else action.nargs,
                "required": action.required and action.nargs != "*",  # before Python 3.12, "*" counts as required
                "repeatable": isinstance(action, argparse._AppendAction),
                "choices": action.choices and list(action.choices),
                "excludes": [other for rival in rivals for other in rival.option_strings],
            }
    return found


def outputs(samples: Iterable[str]) -> Data:
    """For each command line, the types at each path of the JSON that it prints."""
    found = {}
    with TemporaryDirectory() as folder, patch.dict(os.environ, RONDEL_HOME=folder):
        with chdir(shutil.copytree(PACKS, Path(folder, "packs"))):
            for line in samples:
                with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
                    main(shlex.split(line))
                if not out.getvalue():
                    raise RuntimeError(f"`rondel {line}` printed no JSON:\n{err.getvalue()}")
                found[line] = shape(json.loads(out.getvalue()))
        return found


def shape(data: Any) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}
    for path, value in _walk(data, "$"):
        found.setdefault(path, set()).add(_JSON_TYPES.get(type(value), "null"))
    return {path: sorted(types) for path, types in found.items()}


def _walk(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    yield path, value
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _walk(child, f"{path}.{key}")
    elif isinstance(value, list):
        for child in value:
            yield from _walk(child, f"{path}[]")


def python_api() -> Data:
    """Members are read from live objects, so that an attribute may become a property."""
    rules = rondel.load(PACKS / "trial")
    owners = {"rondel": rondel, "Rules": rules, "Game": rules.new_game(seed=1)}
    try:
        rondel.load(PACKS / "trial", [PACKS / "faulty"])
    except rondel.ContentError as error:
        owners |= {"ContentError": error, "Diagnostic": error.diagnostics[0]}
    names = [*(f"rondel.{name}" for name in rondel.__all__), *MEMBERS]
    members = ((name, *name.split(".")) for name in names)
    return {name: _describe(getattr(owners[owner], key)) for name, owner, key in members if hasattr(owners[owner], key)}


def _describe(value: Any) -> Data:
    if inspect.isclass(value):
        public = [each.__name__ for each in value.__mro__ if each.__name__ in rondel.__all__ or each is Exception]
        return {"kind": "class", "bases": public[1:]}
    if callable(value):
        parameters = inspect.signature(value).parameters.values()
        listed = [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]
        return {"kind": "function", "parameters": listed}  # each with its name, its kind, and whether it has a default
    return {"kind": "value"}


def _as_text(value: Any, levels: int) -> str:
    """One fact to a line."""
    if not levels or not isinstance(value, dict):
        return json.dumps(value)
    lines = ",\n".join(f"{json.dumps(key)}: {_as_text(child, levels - 1)}" for key, child in value.items())
    return "{\n " + lines.replace("\n", "\n ") + "\n}"


def write_snapshot() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    parts = {"commands": commands(build_parser()), "json": outputs(SAMPLES), "python": python_api()}
    path = TESTS / "fixtures" / rondel.__version__ / "interface.json"
    path.parent.mkdir(exist_ok=True)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(_as_text({"version": _FORMAT_VERSION, **parts}, levels=3) + "\n")
    except FileExistsError:
        raise SystemExit(f"{path} exists. If this version is not released yet, delete it and run this again.") from None
    print(f"Wrote {path}.")


if __name__ == "__main__":
    write_snapshot()
