"""A recording is a start and a list of actions, each with a short hash of the state after it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from rondel.errors import IllegalAction, ScriptError
from rondel.game.game import Game
from rondel.loader import Rules
from rondel.storage.files import read_document, write_document
from rondel.storage.recipes import Recipe, describe_rules, read_recipe
from rondel.storage.saves import damage_reported, resume

RECORDING_VERSION = 1
_HASH_LENGTH = 8


class Recording(NamedTuple):
    rules: Rules
    game: Game  # at its start
    first_mark: str
    steps: list[tuple[str, str]]  # each action, and the mark of the state after it


class Difference(NamedTuple):
    number: int  # of the action, from 1; 0 for the start
    action: str
    cause: str


def write_recording(path: Path, rules: Rules, game: Game) -> None:
    """The hashes come from playing it again, so that a game that is never recorded pays nothing for them."""
    runtime = game.runtime
    again = (
        Game.restored(runtime.rules, game.origin) if game.origin else Game.new(runtime.rules, runtime.map, runtime.seed)
    )
    hashes = [_mark(again)]
    for action in game.history:
        again.act(action)
        hashes.append(_mark(again))
    body = {
        "rules": describe_rules(rules, runtime.rules.tree.mode, runtime.map),
        "start": {"state": game.origin} if game.origin else {"map": runtime.map.id, "seed": runtime.seed},
        "actions": game.history,
        "hashes": hashes,
    }
    write_document(path, "recording", RECORDING_VERSION, body)


def open_recording(path: Path, asked: Recipe, *, listening: bool = False) -> Recording:
    document = read_document(path, "recording", RECORDING_VERSION)
    with damage_reported(path, "recording"):
        recipe, start = read_recipe(document["rules"]), dict(document["start"])
        first, *hashes = document["hashes"]
        steps = list(zip(map(str, document["actions"]), hashes, strict=True))
        map_id, seed = (None, 0) if "state" in start else (str(start["map"]), int(start["seed"]))
    rules = recipe.overridden_by(asked).load()
    game = (
        resume(path, rules, start["state"], listening=listening)
        if "state" in start
        else rules.start(map_id, None, seed, listening=listening)
    )
    return Recording(rules, game, first, steps)


def replay(path: Path, asked: Recipe) -> tuple[Game, Difference | None]:
    """Plays to the end, or to the first action after which the game is not as recorded."""
    _, game, first, steps = open_recording(path, asked)
    if _mark(game) != first:
        return game, Difference(0, "", "The game starts differently.")
    for number, (action, mark) in enumerate(steps, 1):
        try:
            game.act(action)
        except (IllegalAction, ScriptError) as error:
            return game, Difference(number, action, str(error))
        if _mark(game) != mark:
            return game, Difference(number, action, "It leaves the game in another state than was recorded.")
    return game, None


def _mark(game: Game) -> str:
    return game.digest()[:_HASH_LENGTH]
