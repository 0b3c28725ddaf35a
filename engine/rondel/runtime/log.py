"""What a game tells whoever listens. Entries hold ids and text, never live things."""

from __future__ import annotations

from typing import NamedTuple


class Cue(NamedTuple):
    """Something to show or play."""

    thing: int | None
    position: tuple[int, int] | None
    kind: str  # of the thing, which may be gone by the time that this is shown
    is_standing: bool  # whether the thing was on the board itself, and not in a container
    text: str
    banner: str
    motion: str
    colour: str
    sprite: str
    sound: str
    pause: str  # always, or the id of a cue that pauses if the player wants it to
    autosave: bool
    entrance: bool
    hold: float  # seconds for which the timer waits


class Tint(NamedTuple):
    start: int
    end: int
    colour: str


class TintedLine(str):
    """A line that names things which have a colour. Whoever cannot show colour takes it as plain text."""

    tints: tuple[Tint, ...] = ()


def tinted(text: str, mentions: list[tuple[str, str]]) -> TintedLine:
    """Finds each name in the text, in order, and notes its colour."""
    line, end = TintedLine(text), 0
    for name, colour in mentions:
        if (start := text.find(name, end)) >= 0:
            end = start + len(name)
            line.tints += (Tint(start, end, colour),) if colour else ()
    return line


Entry = str | Cue
