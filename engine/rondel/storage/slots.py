"""The window's saves: one that it keeps by itself, and three for the player."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rondel.errors import SaveError
from rondel.loader import Rules
from rondel.storage.folders import user_folder
from rondel.storage.saves import read_notes

AUTO = "auto"
SLOTS = (AUTO, "1", "2", "3")


class Slot(NamedTuple):
    name: str
    path: Path
    saved_at: datetime | None  # None if it is empty
    caption: str


def slot_file(rules: Rules, name: str) -> Path:
    """Each set of packs has its own, so that trying a mod never writes over a campaign."""
    return user_folder() / "saves" / "+".join(sorted(pack.id for pack in rules.packs))[-150:] / f"{name}.json"


def read_slots(rules: Rules) -> list[Slot]:
    return [_read_slot(name, slot_file(rules, name)) for name in SLOTS]


def _read_slot(name: str, path: Path) -> Slot:
    if not path.is_file():
        return Slot(name, path, None, "")
    try:
        caption = str(read_notes(path).get("caption", ""))
    except SaveError as error:
        caption = str(error).removeprefix(f"{path}: ")
    return Slot(name, path, datetime.fromtimestamp(path.stat().st_mtime), caption)


def newest_slot(rules: Rules) -> Slot | None:
    return max(
        (slot for slot in read_slots(rules) if slot.saved_at),
        key=lambda slot: slot.saved_at or datetime.min,
        default=None,
    )
