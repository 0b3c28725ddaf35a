"""A save is a description of the rules and the game's state, with a hash that shows damage."""

from __future__ import annotations

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from rondel.errors import ContentError, RondelError, SaveError, ScriptError
from rondel.loader import Rules
from rondel.runtime.game import Game
from rondel.runtime.runtime import PLAYING
from rondel.runtime.snapshot import Snapshot, digest
from rondel.storage.archive import keep_for
from rondel.storage.changes import Changes, Misfit, Missing, Tell, Unplayable
from rondel.storage.files import Damage, copy_whole, damage_reported, keep_copy, read_document, typed, write_document
from rondel.storage.fit import compare_maps, try_ahead
from rondel.storage.migration import migrate
from rondel.storage.moved_ids import moved_ids
from rondel.storage.notes import Notes, read_notes
from rondel.storage.shapes import State, check_consistency
from rondel.storage.sharing import unpack_bundled
from rondel.storage.specs import LoadSpec, StoredRules, describe_rules
from rondel.storage.stored_rules import StoredPacks

SAVE_VERSION = 1


class _Shape(Struct):
    rules: StoredRules
    hash: str
    state: State
    bundled: dict[str, bytes] = {}


class SaveFile(NamedTuple):
    rules: StoredRules
    state: Snapshot
    notes: Notes
    bundled: dict[str, bytes]


class UnreadableSave(SaveError):
    """The file is damaged, gone or too new. `previous` is the save that it replaced, if that one is sound."""

    def __init__(self, message: str, previous: Path | None) -> None:
        super().__init__(f"{message}\nThe save before it is sound: {previous}" if previous else message)
        self.previous = previous


def may_save(game: Game) -> bool:
    """Whether the rules allow saving now. If `can_save` fails, saving is allowed so that the game is not lost."""
    allowed = game.runtime.ruleset.interface.can_save
    try:
        return allowed is None or game.outcome != PLAYING or game.ask(allowed) is not False
    except ScriptError:
        return True


def previous_of(path: Path) -> Path:
    return path.parent / f"{path.name}.previous"


def write_save(path: Path, rules: Rules, game: Game, notes: Notes | None = None) -> None:
    if not may_save(game):
        raise SaveError(f"{path}: not saved, because these rules do not allow saving here (see window.can_save).")
    state = game.state()
    described = describe_rules(rules, game.runtime)
    body = {"rules": described, "hash": digest(state), "state": state, **({"notes": notes} if notes else {})}
    keep_for(path, rules.packs)
    write_document(path, "save", SAVE_VERSION, body, before_replacing=_keep_old)


def _keep_old(path: Path) -> None:
    """Backs up the save about to be overwritten. An unreadable one is kept apart, to spare a good `.previous`."""
    if _is_intact(path):
        copy_whole(path, previous_of(path))
    elif path.stat().st_size:
        keep_copy(path, "unreadable")


def read_save_file(path: Path) -> SaveFile:
    """Reads a save and runs the checks that need no rules. Raises SaveError."""
    document = read_document(path, "save", SAVE_VERSION)
    notes = document.pop("notes", None)
    with damage_reported(path, "save"):
        shape = typed(document, _Shape)
        shape.rules.spec()
        if digest(document["state"]) != shape.hash:
            raise Damage("its contents do not match its hash")
        check_consistency(document["state"])
    return SaveFile(shape.rules, document["state"], read_notes(notes), shape.bundled)


def _is_intact(path: Path) -> bool:
    try:
        read_save_file(path)
    except SaveError:
        return False
    return True


def read_save(
    path: Path,
    asked: LoadSpec,
    *,
    listening: bool = False,
    drop_missing: bool = False,
    original: bool = False,
    tell: Tell | None = None,
) -> tuple[Rules, Game]:
    """Loads a save under the current rules, or its own if `original`. Differences are passed to `tell`.

    Raises UnreadableSave, or Misfit if today's rules will not do.
    """
    try:
        file = read_save_file(path)
    except SaveError as error:
        previous = previous_of(path)
        raise UnreadableSave(str(error), previous if _is_intact(previous) else None) from None
    unpack_bundled(path, file.rules, file.bundled)
    packs, changes = StoredPacks(path, file.rules), Changes()
    packs.keep()
    is_pinned = original or (file.rules.pinned and not packs.not_kept)
    can_go_back = not (original or packs.not_kept)
    try:
        with damage_reported(path, "save"):
            rules = packs.load_original(asked, changes) if original else packs.load(asked, changes, _pinned(packs))
            changes.moved = moved_ids(rules.ruleset().tree.names, packs.as_played)
            game = resume(rules, file.state, changes, listening=listening)
            if game.outcome == PLAYING and (changes.differences or changes.losses):
                _check_fit(game, packs, file.state["map"], changes)
    except Unplayable as reason:
        lines = [*changes.lines("Missing"), str(reason)]
        raise Misfit(path, lines, can_drop=False, has_original=can_go_back) from None
    except ContentError as error:
        if asked.packs or asked.mode or asked.settings or is_pinned or not can_go_back:
            raise
        raise Misfit(path, str(error).split("\n"), can_drop=False, has_original=True) from None
    if changes.losses and not drop_missing:
        can_go_back &= bool(changes.differences) or len(packs.unchanged) < len(packs.entries)
        raise Misfit(path, changes.lines("Missing"), can_drop=True, has_original=can_go_back)
    kept = f" The original is kept as {_keep_original(path)}." if changes.losses else ""
    if tell and (changes.differences or changes.losses):
        tell(changes.told(f"{path}: the rules have changed since this was saved.{kept}", "Dropped"))
    return rules, game


def _pinned(packs: StoredPacks) -> Collection[str] | None:
    return packs.entries if packs.stored.pinned else None


def _check_fit(game: Game, packs: StoredPacks, map_id: str, changes: Changes) -> None:
    old = None
    with suppress(RondelError, Unplayable):  # then only trying can tell
        old = packs.load_original(LoadSpec(), Changes()).ruleset()
    if old and map_id in old.maps:
        compare_maps(game, old, old.maps[map_id], changes)
    try_ahead(game)


def _keep_original(path: Path) -> Path:
    """Keeps a permanent copy, since later saves overwrite `.previous`. In a read-only folder, returns `path`."""
    try:
        return keep_copy(path, "original") if os.access(path.parent, os.W_OK) else path
    except OSError as error:
        raise SaveError(f"{path}: not opened, as no copy of the original can be kept: {error.strerror}.") from None


def resume(rules: Rules, state: Snapshot, changes: Changes, *, listening: bool = False) -> Game:
    """Restores the game under these rules, listing what is dropped in `changes.losses`. Raises Unplayable."""
    ruleset = rules.ruleset()
    changes.renames = ruleset.tree.renames
    try:
        game = Game.restored(ruleset, migrate(state, ruleset, changes), listening=listening)
    except Missing as missing:
        raise Unplayable(f"This game cannot go on without {missing}.") from None
    if game.outcome == PLAYING and game.runtime.choice is None:  # its choice was dropped, so it runs to the next
        game.arrange(lambda _: None)
    return game
