"""What the window keeps in a save beside the game, so that it opens as it was left."""

from __future__ import annotations

from typing import Any

from msgspec import Struct, ValidationError

from rondel.storage.files import Damage, typed


class StoredChronicle(Struct, omit_defaults=True):
    totals: dict[str, float]
    series: dict[int, float]
    origin: dict[str, Any] | None
    actions: list[str]
    profile: dict[str, Any] = {}  # that the run began with


class StoredAccount(Struct):
    run: str
    totals: dict[str, tuple[float, float]]


class Notes(Struct):
    caption: str = ""
    chronicle: StoredChronicle | None = None
    log: list[str] = []
    speed: int = 1
    autopilot: str = ""  # its mode
    autopilot_for_now: bool | None = None
    account: StoredAccount | None = None


def read_notes(stored: object) -> Notes:
    """Damaged notes are left out: the game itself is whole, and that matters more."""
    try:
        return typed(stored, Notes)
    except (Damage, ValidationError, RecursionError):
        return Notes()
