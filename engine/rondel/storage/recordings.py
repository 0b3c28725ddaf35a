"""A recording is a start and a list of actions, each with a short hash of the state after it."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from rondel.errors import IllegalAction, ScriptError
from rondel.game.game import Game
from rondel.loader import Rules
from rondel.rules.renames import read_renames
from rondel.storage.changes import Changes, Missing, Tell
from rondel.storage.files import read_document, write_document
from rondel.storage.recipes import Recipe, describe_rules
from rondel.storage.saves import resume
from rondel.storage.shapes import Damage, check_shape, damage_reported
from rondel.storage.stored_rules import load_stored_rules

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


def open_recording(path: Path, asked: Recipe, *, listening: bool = False, tell: Tell | None = None) -> Recording:
    """It goes on without whatever the rules have lost, since watching harms nothing. `tell` hears what differs."""
    document, changes = read_document(path, "recording", RECORDING_VERSION), Changes()
    with damage_reported(path, "recording"):
        check_shape(document, {"rules": dict, "start": dict, "actions": [str], "hashes": [str]})
        actions, hashes = document["actions"], document["hashes"]
        if len(hashes) != len(actions) + 1:
            raise Damage(f"it has {len(actions)} actions and {len(hashes)} hashes")
        rules = load_stored_rules(path, document["rules"], asked, changes)
        changes.renames = read_renames(rules.ruleset().tree)
        game = _start(path, rules, document["start"], changes, listening)
    steps = [(_respelt(action, game, changes), mark) for action, mark in zip(actions, hashes[1:], strict=True)]
    if tell and (changes.differences or changes.losses):
        tell(changes.told(f"{path}: the rules have changed since this was recorded.", "Missing"))
    return Recording(rules, game, hashes[0], steps)


def _start(path: Path, rules: Rules, start: dict[str, Any], changes: Changes, listening: bool) -> Game:
    if "state" in start:
        return resume(path, rules, start["state"], changes, listening=listening)
    check_shape(start, {"map": str, "seed": int}, "start")
    ruleset = rules.ruleset()
    with changes.indispensable(path):
        game_map = ruleset.maps[changes.current("map", start["map"], ruleset.maps)]
    return Game.new(ruleset, game_map, start["seed"], listening=listening)


def _respelt(action: str, game: Game, changes: Changes) -> str:
    def today(word: re.Match[str]) -> str:
        try:
            return changes.current("id", word[0], game.runtime.rules.vocabulary.symbols)
        except Missing:
            return word[0]

    return re.sub(r"\w+", today, action) if changes.renames else action


def replay(path: Path, asked: Recipe, tell: Tell | None = None) -> tuple[Game, Difference | None]:
    """Plays to the end, or to the first action after which the game is not as recorded."""
    rules, game, first, steps = open_recording(path, asked, tell=tell)
    caveat = " An id that was renamed since counts as a difference." if read_renames(rules.ruleset().tree) else ""
    if _mark(game) != first:
        return game, Difference(0, "", f"The game starts differently.{caveat}")
    for number, (action, mark) in enumerate(steps, 1):
        try:
            game.act(action)
        except (IllegalAction, ScriptError) as error:
            return game, Difference(number, action, str(error))
        if _mark(game) != mark:
            return game, Difference(number, action, f"It leaves the game in another state than was recorded.{caveat}")
    return game, None


def _mark(game: Game) -> str:
    return game.digest()[:_HASH_LENGTH]
