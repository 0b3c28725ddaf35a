"""A save is the rules' recipe and the game's state, with a hash that shows damage."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from rondel.errors import SaveError
from rondel.game.game import Game
from rondel.game.snapshot import Snapshot, digest
from rondel.loader import Rules
from rondel.rules.renames import read_renames
from rondel.storage.changes import Changes, NeedsConsent, Tell
from rondel.storage.files import Document, copy_whole, keep_copy, read_document, write_document
from rondel.storage.migration import migrate
from rondel.storage.recipes import Recipe, describe_rules, read_recipe
from rondel.storage.shapes import Damage, check_shape, check_state, damage_reported
from rondel.storage.stored_rules import load_stored_rules

SAVE_VERSION = 1


class UnreadableSave(SaveError):
    """The file is damaged, gone or too new. `previous` is the save that it replaced, if that one is sound."""

    def __init__(self, message: str, previous: Path | None) -> None:
        super().__init__(f"{message}\nThe save before it is sound: {previous}" if previous else message)
        self.previous = previous


def may_save(game: Game) -> bool:
    allowed = game.runtime.rules.interface.can_save
    return allowed is None or bool(game.ask(allowed))


def previous_of(path: Path) -> Path:
    return path.parent / f"{path.name}.previous"


def write_save(path: Path, rules: Rules, game: Game, notes: dict[str, Any] | None = None) -> None:
    """`notes` are the window's own, and no part of the game."""
    if not may_save(game):
        raise SaveError(f"{path}: not saved, because these rules do not allow saving here (see window.can_save).")
    state = game.state()
    described = describe_rules(rules, game.runtime.rules.tree.mode, game.runtime.map)
    body = {"rules": described, "hash": digest(state), "state": state, **({"notes": notes} if notes else {})}
    write_document(path, "save", SAVE_VERSION, body, before_replacing=_keep_old)


def _keep_old(path: Path) -> None:
    """A file that cannot be read must not displace a sound previous save, and may be a newer Rondel's."""
    if _is_sound(path):
        copy_whole(path, previous_of(path))
    elif path.stat().st_size:
        keep_copy(path, "unreadable")


def read_save(
    path: Path, asked: Recipe, *, listening: bool = False, drop_missing: bool = False, tell: Tell | None = None
) -> tuple[Rules, Game]:
    """Raises UnreadableSave, or NeedsConsent unless `drop_missing`. `tell` hears how the rules have changed."""
    try:
        document = _read_sound(path)
    except SaveError as error:
        previous = previous_of(path)
        raise UnreadableSave(str(error), previous if _is_sound(previous) else None) from None
    changes = Changes()
    with damage_reported(path, "save"):
        rules = load_stored_rules(path, document["rules"], asked, changes)
        game = resume(path, rules, document["state"], changes, listening=listening)
    if changes.losses and not drop_missing:
        raise NeedsConsent(path, changes)
    kept = f" The original is kept as {_keep_original(path)}." if changes.losses else ""
    if tell and (changes.differences or changes.losses):
        tell(changes.told(f"{path}: the rules have changed since this was saved.{kept}", "Dropped"))
    return rules, game


def _keep_original(path: Path) -> Path:
    """Later saves would soon push it out of `previous`, except in a folder that cannot be written."""
    try:
        return keep_copy(path, "original") if os.access(path.parent, os.W_OK) else path
    except OSError as error:
        raise SaveError(f"{path}: not opened, as no copy of the original can be kept: {error.strerror}.") from None


def read_notes(path: Path) -> dict[str, Any]:
    notes = read_document(path, "save", SAVE_VERSION).get("notes")
    return notes if isinstance(notes, dict) else {}


def resume(path: Path, rules: Rules, state: Snapshot, changes: Changes, *, listening: bool = False) -> Game:
    """The game under these rules, less what `changes.losses` then lists. `path` is only for messages."""
    ruleset = rules.ruleset()
    changes.renames = read_renames(ruleset.tree)
    with changes.indispensable(path):
        game = Game.restored(ruleset, migrate(state, ruleset, changes), listening=listening)
    if game.outcome == "playing" and game.runtime.choice is None:  # its choice was dropped, so it runs to the next
        game.arrange(lambda _: None)
    return game


def _read_sound(path: Path) -> Document:
    document = read_document(path, "save", SAVE_VERSION)
    with damage_reported(path, "save"):
        check_shape(document, {"rules": dict, "hash": str, "state": dict})
        read_recipe(document["rules"])
        if digest(document["state"]) != document["hash"]:
            raise Damage("its contents do not match its hash")
        check_state(document["state"])
    return document


def _is_sound(path: Path) -> bool:
    try:
        _read_sound(path)
    except SaveError:
        return False
    return True
