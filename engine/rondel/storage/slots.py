"""The window's saves: one that it keeps by itself for each run, and three slots for the player.

Each set of packs has a folder, so that trying a mod never writes over a campaign. The window lists them all.
"""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from rondel.errors import SaveError
from rondel.loader import Rules
from rondel.runtime.game import Game
from rondel.runtime.runtime import PLAYING, WON
from rondel.storage.archive import clear_unused
from rondel.storage.folders import saves_folder
from rondel.storage.saves import SaveFile, previous_of, read_save_file
from rondel.storage.stored_rules import StoredPacks

SLOTS = ("1", "2", "3")
_AUTO = "auto"
_LISTED = re.compile(rf"({_AUTO}(-[\w-]*)?|[123])\.json")
_LONGEST_FOLDER_NAME = 150


@dataclass(frozen=True)
class Slot:
    path: Path
    saved_at: datetime | None = None  # None if it is empty
    file: SaveFile | None = None  # None if it is empty or cannot be read

    @property
    def is_automatic(self) -> bool:
        return self.path.stem not in SLOTS

    @property
    def run_file(self) -> Path | None:
        """The autosave file that this slot is, or is the `.previous` backup of. None for any other save."""
        path = self.path.with_name(self.path.name.removesuffix(".previous"))
        is_listed = _LISTED.fullmatch(path.name) and path.resolve().parent.parent == saves_folder().resolve()
        return path if is_listed and path.stem not in SLOTS else None

    @property
    def caption(self) -> str:
        return self.file.notes.caption if self.file else ""

    @property
    def map_id(self) -> str | None:
        return str(self.file.state["map"]) if self.file else None

    @property
    def is_finished(self) -> bool:
        return self.file is not None and self.file.state["outcome"] != PLAYING

    @property
    def is_won(self) -> bool:
        return self.file is not None and self.file.state["outcome"] == WON

    @property
    def pack_ids(self) -> list[str]:
        """The ids of the save's packs, except those that only translate."""
        if self.file is None:
            return self.path.parent.name.split("+")
        return [pack.id for pack in self.file.rules.packs if not pack.only_translates]

    def game_ids(self, installed: set[str]) -> set[str]:
        """The game that it is a save of, and not the games below that. An unreadable save may be of several."""
        if self.file is None:
            return installed.intersection(self.pack_ids)
        games = [pack.id for pack in self.file.rules.packs if pack.is_expansion or pack.id in installed]
        return set(games[-1:])


def playing_ids(rules: Rules) -> list[str]:
    return [pack.id for pack in rules.packs if not pack.only_translates]


def slot_file(rules: Rules, name: str) -> Path:
    return saves_folder() / "+".join(sorted(playing_ids(rules)))[-_LONGEST_FOLDER_NAME:] / f"{name}.json"


def read_slot(path: Path) -> Slot:
    try:
        saved_at = datetime.fromtimestamp(path.stat().st_mtime)
    except OSError:
        return Slot(path)
    try:
        return Slot(path, saved_at, read_save_file(path))
    except SaveError:
        return Slot(path, saved_at)


def _listed() -> list[Slot]:
    slots = (read_slot(path) for path in saves_folder().glob("*/*.json") if _LISTED.fullmatch(path.name))
    return sorted(slots, key=lambda slot: slot.saved_at or datetime.min, reverse=True)


def saves_of(game_id: str, installed: set[str]) -> list[Slot]:
    """Returns this game's saves with any mods, newest first, and those of games that are no longer installed."""
    return [
        slot for slot in _listed() if game_id in (ids := slot.game_ids(installed | {game_id})) or not ids & installed
    ]


def runs_on(rules: Rules, map_id: str) -> list[Slot]:
    """The automatic saves on that map with these packs, the newest first."""
    ids = set(playing_ids(rules))
    return [slot for slot in _listed() if slot.is_automatic and slot.map_id == map_id and set(slot.pack_ids) == ids]


def file_for_run(rules: Rules, game: Game) -> Path:
    """Returns the autosave path for this game, never that of a different unfinished run."""
    runtime = game.runtime
    for slot in runs_on(rules, runtime.map.id):
        if slot.is_finished or (game.origin and slot.file and slot.file.state["seed"] == runtime.seed):
            return slot.path
    map_id = runtime.map.id
    stem = map_id[:60] if re.fullmatch(r"\w+", map_id, re.ASCII) else hashlib.sha256(map_id.encode()).hexdigest()[:8]
    files = (slot_file(rules, f"{_AUTO}-{stem}{f'-{number}' if number > 1 else ''}") for number in count(1))
    return next(path for path in files if not path.exists())


def tend_archive() -> None:
    """Archives the mods of saves from releases that had no archive, then deletes unused archived packs."""
    for slot in _listed():
        if slot.file and any(pack.digest is None and pack.source != pack.id for pack in slot.file.rules.packs):
            StoredPacks(slot.path, slot.file.rules).keep()
    clear_unused()


def delete(slot: Slot) -> None:
    try:
        for path in (previous_of(slot.path), slot.path):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"{slot.path}: the save cannot be deleted: {error.strerror}.") from None
    clear_unused()
