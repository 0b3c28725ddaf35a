"""A save is the rules' recipe and the game's state, with a hash that shows damage."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rondel.errors import SaveError, ScriptFault
from rondel.game.game import Game
from rondel.game.snapshot import digest
from rondel.loader import Rules
from rondel.storage.files import read_document, write_document
from rondel.storage.recipes import Recipe, describe_rules, read_recipe

SAVE_VERSION = 1


def may_save(game: Game) -> bool:
    allowed = game.runtime.rules.interface.can_save
    return allowed is None or bool(game.ask(allowed))


def write_save(path: Path, rules: Rules, game: Game, notes: dict[str, Any] | None = None) -> None:
    """`notes` are the window's own, and no part of the game."""
    if not may_save(game):
        raise SaveError(f"{path}: not saved, because these rules do not allow saving here (see window.can_save).")
    state = game.state()
    described = describe_rules(rules, game.runtime.rules.tree.mode, game.runtime.map)
    body = {"rules": described, "hash": digest(state), "state": state, **({"notes": notes} if notes else {})}
    write_document(path, "save", SAVE_VERSION, body)


def read_save(path: Path, asked: Recipe, *, listening: bool = False) -> tuple[Rules, Game]:
    document = read_document(path, "save", SAVE_VERSION)
    with damage_reported(path, "save"):
        recipe, state = read_recipe(document["rules"]), document["state"]
        if digest(state) != document["hash"]:
            raise SaveError(f"{path}: this save is damaged: its contents do not match its hash.")
    rules = recipe.overridden_by(asked).load()
    return rules, resume(path, rules, state, listening=listening)


def read_notes(path: Path) -> dict[str, Any]:
    notes = read_document(path, "save", SAVE_VERSION).get("notes")
    return notes if isinstance(notes, dict) else {}


def resume(path: Path, rules: Rules, state: dict[str, object], *, listening: bool = False) -> Game:
    with damage_reported(path, "file"):
        try:
            return Game.restored(rules.ruleset(), state, listening=listening)
        except KeyError as error:
            loaded = ", ".join(f"{pack.id} {pack.version}" for pack in rules.packs)
            raise SaveError(
                f"{path}: this game needs {error}, which the loaded packs ({loaded}) do not have."
            ) from None


@contextmanager
def damage_reported(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, ScriptFault, RecursionError) as error:
        raise SaveError(f"{path}: this {what} is damaged: a part is missing or of the wrong type ({error}).") from None
