"""What a game tells whoever listens. Entries hold ids and text, never live things."""

from __future__ import annotations

from typing import NamedTuple


class Cue(NamedTuple):
    """Something to show or play."""

    thing: int | None
    position: tuple[int, int] | None
    text: str
    motion: str
    colour: str
    sprite: str
    sound: str
    pause: str  # always, or the id of a cue that pauses if the player wants it to
    autosave: bool


Entry = str | Cue
