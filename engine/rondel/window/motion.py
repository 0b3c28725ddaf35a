"""Animation. It follows the game and never holds it up: the state is always the latest, and only the looks lag."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from rondel.runtime.log import Cue
from rondel.window.geometry import Point, between

_BEAT = 0.28  # from one lunge to the next
_LONGEST_SEQUENCE = 1.1
_MOTION_SECONDS = 0.26
FLOAT_SECONDS = 1.1
_FASTEST_ANIMATED = 4
_FURTHEST_GLIDE = 2.5


class Playing(NamedTuple):
    cue: Cue
    start: float


class Pose(NamedTuple):
    forward: float = 0  # in shares of the figure's size
    up: float = 0
    flash: bool = False


@dataclass
class _Glide:
    start: Point
    end: Point
    began: float
    facing_left: bool = False


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced = False
        self.playing: list[Playing] = []
        self.places: dict[int, tuple[Point, float]] = {}  # where each thing was last drawn, and how large
        self._unheard: list[Playing] = []
        self._glides: dict[int, _Glide] = {}
        self._gauges: dict[Hashable, float] = {}
        self._elapsed = 0.0

    def advance(self, seconds: float, play_sound: Callable[[str], None]) -> None:
        self.now, self._elapsed = self.now + seconds, seconds
        self.playing = [each for each in self.playing if self.now < each.start + FLOAT_SECONDS]
        for each in self._unheard:
            if each.start <= self.now:
                play_sound(each.cue.sound)
        self._unheard = [each for each in self._unheard if each.start > self.now]

    def show(self, cues: list[Cue], speed: float) -> None:
        """Spreads one action's cues over a moment, so that each blow can be told from the next."""
        if not cues or speed > _FASTEST_ANIMATED:
            return
        self.playing = [each._replace(start=min(each.start, self.now)) for each in self.playing]
        lunges = sum(cue.motion == "lunge" for cue in cues)
        beat = min(_BEAT, _LONGEST_SEQUENCE / max(lunges, 1)) / speed
        start, texts = self.now - (beat if lunges else 0), dict[int | None, float]()
        for cue in cues:
            start += beat * (cue.motion == "lunge")
            at = max(start, self.now)
            if cue.text:
                at = texts[cue.thing] = max(at, texts.get(cue.thing, -1) + beat)
            self.playing.append(Playing(cue, at))
            self._unheard += [Playing(cue, at)] if cue.sound else []

    @property
    def idle_time(self) -> float:
        """The clock of what moves all the time, such as frames."""
        return 0 if self.reduced else self.now

    @property
    def settles_at(self) -> float:
        return max((each.start for each in self.playing if each.cue.motion), default=self.now)

    def awaits_a_blow(self, thing: int) -> bool:
        return any(
            each.cue.thing == thing and each.cue.motion == "flash" and each.start > self.now for each in self.playing
        )

    def pose(self, thing: int) -> Pose:
        for cue, start in () if self.reduced else self.playing:
            if cue.thing == thing and cue.motion and 0 <= (share := (self.now - start) / _MOTION_SECONDS) < 1:
                swing = math.sin(share * math.pi)
                if cue.motion == "flash":
                    return Pose(forward=-0.1 * swing, flash=share < 0.6)
                return Pose(forward=0.4 * swing) if cue.motion == "lunge" else Pose(up=0.3 * swing)
        return Pose()

    def glide(self, thing: int, cell: Point, seconds: float) -> tuple[Point, bool]:
        """Where a thing on its way to a cell is now, and whether it last moved left."""
        glide = self._glides.setdefault(thing, _Glide(cell, cell, self.now))
        here = between(glide.start, glide.end, min(1, (self.now - glide.began) / seconds))
        if glide.end != cell:
            here = here if math.dist(here, cell) <= _FURTHEST_GLIDE else cell
            facing_left = glide.facing_left if cell[0] == glide.end[0] else cell[0] < glide.end[0]
            glide = self._glides[thing] = _Glide(here, cell, self.now, facing_left)
        return cell if self.reduced else here, glide.facing_left

    def gauge(self, key: Hashable, value: float, *, hold: bool = False) -> float:
        """A bar's share, easing towards the true one."""
        shown = self._gauges.get(key, value)
        if not hold:
            shown = value if abs(value - shown) < 0.004 else shown + (value - shown) * min(1, self._elapsed * 14)
        self._gauges[key] = shown
        return shown

    def forget_all_but(self, alive: Callable[[int], bool]) -> None:
        showing = {each.cue.thing for each in self.playing}
        for renderer in (self._glides, self.places):
            for id_ in [id_ for id_ in renderer if not alive(id_) and id_ not in showing]:
                del renderer[id_]
        self._gauges = {
            key: shown for key, shown in self._gauges.items() if not isinstance(key, int) or key in self.places
        }
