"""A recording is a start and a list of actions, each with a short hash of the state after it."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from rondel.errors import ContentError, IllegalAction, SaveError, ScriptError
from rondel.loader import Rules
from rondel.runtime.game import Game
from rondel.runtime.snapshot import Snapshot
from rondel.storage.archive import keep_for
from rondel.storage.changes import Changes, Missing, Tell, Unplayable
from rondel.storage.files import Damage, damage_reported, read_document, typed, write_document
from rondel.storage.saves import resume
from rondel.storage.shapes import State
from rondel.storage.sharing import unpack_bundled
from rondel.storage.specs import LoadSpec, StoredRules, describe_rules
from rondel.storage.stored_rules import StoredPacks

RECORDING_VERSION = 1
ORIGINAL_ADVICE = "To play it by the rules that it was made with, add --original-rules."
_HASH_LENGTH = 8


class _Start(Struct):
    map: str | None = None
    seed: int | None = None
    state: State | None = None  # replaces `map` and `seed` if it began from a save


class _Shape(Struct):
    rules: StoredRules
    start: _Start
    actions: list[str]
    hashes: list[str]
    bundled: dict[str, bytes] = {}


class Recording(NamedTuple):
    rules: Rules
    game: Game  # at its start
    first_mark: str
    steps: list[tuple[str, str]]  # each action, and the mark of the state after it
    has_original: bool  # the rules differ from the recorded ones, which are still available
    has_renames: bool


class Difference(NamedTuple):
    number: int  # of the action, from 1; 0 for the start
    action: str
    cause: str


def write_recording(path: Path, rules: Rules, game: Game) -> None:
    """Writes a recording. The state hashes come from a replay, so unrecorded games never pay for hashing."""
    runtime = game.runtime
    again = (
        Game.restored(runtime.ruleset, game.origin)
        if game.origin
        else Game.new(runtime.ruleset, runtime.map, runtime.seed)
    )
    hashes = [_mark(again)]
    for action in game.history:
        again.act(action)
        hashes.append(_mark(again))
    body = {
        "rules": describe_rules(rules, runtime),
        "start": {"state": game.origin} if game.origin else {"map": runtime.map.id, "seed": runtime.seed},
        "actions": game.history,
        "hashes": hashes,
    }
    keep_for(path, rules.packs)
    write_document(path, "recording", RECORDING_VERSION, body)


def open_recording(
    path: Path, asked: LoadSpec, *, watching: bool = False, original: bool = False, tell: Tell | None = None
) -> Recording:
    """Loads a recording, dropping whatever the rules no longer have. Differences are passed to `tell`.

    With `original`, every pack is as it was. Otherwise a modder's edits and the packs that the user names are followed.
    `watching` is for the window, which wants the log, and the original packs if they are to be had and none is named.
    """
    document, changes = read_document(path, "recording", RECORDING_VERSION), Changes()
    with damage_reported(path, "recording"):
        file = typed(document, _Shape)
        if len(file.hashes) != len(file.actions) + 1:
            raise Damage(f"it has {len(file.actions)} actions and {len(file.hashes)} hashes")
        unpack_bundled(path, file.rules, file.bundled)
        packs = StoredPacks(path, file.rules)
        packs.keep()
        original |= watching and not (asked.packs or packs.not_kept)
        try:
            rules = packs.load_original(asked, changes) if original else _load_with_edits(packs, asked, changes)
            changes.renames = rules.ruleset().tree.renames if changes.differences else {}
            game = _start(rules, file.start, document["start"].get("state"), changes, watching)
        except Unplayable as reason:
            advice = "" if packs.not_kept else f"\n{ORIGINAL_ADVICE}"
            raise SaveError(
                f"{path}: this recording does not fit the rules as they are now. {reason}{advice}"
            ) from None
    steps = [
        (_respelt(action, game, changes), mark) for action, mark in zip(file.actions, file.hashes[1:], strict=True)
    ]
    is_changed = bool(changes.differences or changes.losses)
    if tell and is_changed:
        tell(changes.told(f"{path}: the rules have changed since this was recorded.", "Missing"))
    return Recording(rules, game, file.hashes[0], steps, is_changed and not packs.not_kept, bool(changes.renames))


def _load_with_edits(packs: StoredPacks, asked: LoadSpec, changes: Changes) -> Rules:
    """Loads edited mods as they are now, but shipped, missing or re-versioned packs as they were recorded."""
    replaced = [
        id_
        for id_, entry in packs.entries.items()
        if entry.source == id_ or id_ not in packs.today or str(packs.today[id_].version) != entry.version
    ]
    try:
        return packs.load(asked, changes, replaced)
    except ContentError:  # an edit may build on today's game
        return packs.load(asked, changes, ())


def _start(rules: Rules, start: _Start, state: Snapshot | None, changes: Changes, listening: bool) -> Game:
    if state:
        return resume(rules, state, changes, listening=listening)
    if start.map is None or start.seed is None:
        raise Damage("its start has neither a state, nor a map and a seed")
    ruleset = rules.ruleset()
    try:
        game_map = ruleset.maps[changes.current("map", start.map, ruleset.maps)]
    except Missing as missing:
        raise Unplayable(f"This game cannot go on without {missing}.") from None
    return Game.new(ruleset, game_map, start.seed, listening=listening)


def _respelt(action: str, game: Game, changes: Changes) -> str:
    known = game.runtime.ruleset.script_ids if changes.renames else ()

    def today(word: re.Match[str]) -> str:
        try:
            return changes.current("id", word[0], known)
        except Missing:
            return word[0]

    return re.sub(r"\w+", today, action) if changes.renames else action


def replay(recording: Recording) -> Difference | None:
    """Replays the recording. Returns the first difference from what was recorded, or None."""
    game = recording.game
    caveat = " An id that was renamed since counts as a difference." if recording.has_renames else ""
    if _mark(game) != recording.first_mark:
        return Difference(0, "", f"The game starts differently.{caveat}")
    for number, (action, mark) in enumerate(recording.steps, 1):
        try:
            game.act(action)
        except (IllegalAction, ScriptError) as error:
            return Difference(number, action, str(error))
        if _mark(game) != mark:
            return Difference(number, action, f"It leaves the game in another state than was recorded.{caveat}")
    return None


def _mark(game: Game) -> str:
    return game.digest()[:_HASH_LENGTH]
