"""Edits saves and recordings at random, mends their hashes, opens them and plays on. Only a RondelError may come."""

from __future__ import annotations

import argparse
import copy
import json
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from dev.fixtures import FIXTURES
from rondel import RondelError
from rondel.play.bots import BotPlayer
from rondel.play.summary import summarise
from rondel.rules.scenarios import RANDOM
from rondel.runtime.snapshot import digest
from rondel.storage.recordings import open_recording
from rondel.storage.saves import read_save
from rondel.storage.specs import LoadSpec

_ODD: list[Any] = [
    *(None, True, 0, 1, -1, 2, 0.5, 10**17, -(10**17), 10**400, 1e308, float("nan"), "", "x", "\ud800", "\0", "won"),
    *([], {}, [None], [[]], {"thing": 1}, {"thing": 10**6}, {"range": [5, 1]}, {"container": [1, "x"]}, {"x": "y"}),
]
_ACTIONS_AFTER = 12


def _spots(value: Any) -> Iterator[tuple[Any, Any]]:
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _spots(value[key])


def _edit(document: dict[str, Any], dice: Random) -> None:
    # A part comes first, or the many things would drown out the few frames.
    body = document["state"] if isinstance(document.get("state"), dict) and dice.random() < 0.85 else document
    part = dice.choice([*body, *(key for key in ("things", "things", "things", "stack", "stack") if key in body)])
    spots: list[tuple[Any, Any]] = [(body, part), *_spots(body[part])]
    parent, key = dice.choice(spots)
    other, other_key = dice.choice(list(_spots(dice.choice([body, [body[part]]]))))
    way = dice.choice(["remove", "odd", "odd", "borrow", "borrow", "add", "nudge"])
    if way == "remove":
        del parent[key]
    elif way == "add" and isinstance(parent, list):
        parent.append(copy.deepcopy(parent[key]))
    elif way == "add" and isinstance(parent, dict):
        parent[str(other_key)] = copy.deepcopy(other[other_key])
    elif way == "nudge" and type(parent[key]) is int:
        parent[key] += dice.randint(-3, 3)
    else:
        parent[key] = copy.deepcopy(dice.choice(_ODD) if way == "odd" else other[other_key])


def edited(original: bytes, dice: Random) -> bytes:
    if dice.random() < 0.05:
        at = dice.randrange(len(original))
        return original[:at] + dice.randbytes(dice.randrange(3)) + original[at + dice.choice([1, len(original)]) :]
    document = json.loads(original)
    for _ in range(dice.randint(1, 2)):
        _edit(document, dice)
    if isinstance(rules := document.get("rules"), dict) and isinstance(stored := rules.get("map"), dict):
        stored["hash"] = digest(stored.get("written", {}))
    if "state" in document:
        document["hash"] = digest(document["state"])
    return json.dumps(document).encode()


def try_out(path: Path, is_save: bool) -> str:
    stage = "refused"
    try:
        opened = (
            read_save(path, LoadSpec(), listening=True, drop_missing=True)
            if is_save
            else open_recording(path, LoadSpec())
        )
        game = opened[1]
        stage = "stopped by a script"
        json.dumps(summarise(game), allow_nan=False)
        list(BotPlayer(game, RANDOM).play(_ACTIONS_AFTER))
        game.rewind(0)
    except RondelError:
        return stage
    return "played"


def fuzz(files: list[Path], seeds: Iterator[int]) -> Counter[str]:
    """How many cases ended each way. A crash is printed, once for each place."""
    results = Counter[str]()
    # Reading the same packs again would take nearly all of the time.
    with patch.object(LoadSpec, "load", cache(LoadSpec.load)):
        for seed in seeds:
            dice = Random(seed)
            original = dice.choice(files).read_bytes()
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "case.json")
                path.write_bytes(edited(original, dice))
                try:
                    results[try_out(path, b'"rondel-save"' in original)] += 1
                except Exception as error:
                    place = traceback.extract_tb(error.__traceback__)[-1]
                    crash = f"CRASH {type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
                    if not results[crash]:
                        print(f"Seed {seed}:\n{traceback.format_exc()}", flush=True)
                    results[crash] += 1
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="default: those in tests/fixtures")
    parser.add_argument("--seconds", type=float, default=120, help="of CPU time (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    options = parser.parse_args()
    seeds = takewhile(lambda _: time.process_time() < options.seconds, count(options.seed))
    results = fuzz(options.files or sorted(FIXTURES.glob("*/*.json")), seeds)
    print(f"{results.total():,} cases: {dict(results)}")
    return int(any(result.startswith("CRASH") for result in results))


if __name__ == "__main__":
    sys.exit(main())
