"""Animation. It follows the game and never holds up the player: the state is the latest, and only the looks lag."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from rondel.runtime.log import Cue
from rondel.window.floating import Floats
from rondel.window.geometry import Point, between

_BEAT = 0.28  # from one lunge to the next
_LONGEST_SEQUENCE = 1.1
_MOTION_SECONDS = 0.26
_CUE_SECONDS = 1.1
_BLOWS_IN_A_HOLD = 0.65  # the share of it that they take; the rest is for closing in and for falling
_FURTHEST_GLIDE = 2.5


class Playing(NamedTuple):
    cue: Cue
    start: float


class Pose(NamedTuple):
    forward: float = 0  # in shares of the figure's size
    up: float = 0
    flash: bool = False


_AT_REST = Pose()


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
        self.floats = Floats()
        self.held: list[Playing] = []  # the cues of the last action that held the timer
        self.held_since = self._held_until = 0.0
        self._unheard: list[tuple[float, str]] = []
        self._glides: dict[int, _Glide] = {}
        self._gauges: dict[Hashable, float] = {}
        self._elapsed = 0.0

    def advance(self, seconds: float, play_sound: Callable[[str], None]) -> None:
        self.now, self._elapsed = self.now + seconds, seconds
        self.playing = [each for each in self.playing if self.now < each.start + _CUE_SECONDS]
        self.floats.expire(self.now)
        if self.now > self._held_until + _CUE_SECONDS:
            self.held = []
        for sound in dict.fromkeys(sound for start, sound in self._unheard if start <= self.now):
            play_sound(sound)
        self._unheard = [each for each in self._unheard if each[0] > self.now]

    def sound(self, sound: str, delay: float = 0) -> None:
        self._unheard += [(self.now + delay, sound)] if sound else []

    def show(self, cues: list[Cue], speed: float) -> None:
        """Spreads one action's cues over a moment, so that each blow can be told from the next."""
        if not cues:
            return
        self.playing = [each._replace(start=min(each.start, self.now)) for each in self.playing]
        lunges, hold = sum(cue.motion == "lunge" for cue in cues), max(cue.hold for cue in cues)
        beat = min(_BEAT, (hold * _BLOWS_IN_A_HOLD or _LONGEST_SEQUENCE) / max(lunges, 1)) / speed
        first = self.now + bool(lunges) * hold * (1 - _BLOWS_IN_A_HOLD) * 0.7 / speed
        start, added = first - beat * bool(lunges), []
        for cue in cues:
            start += beat * (cue.motion == "lunge")
            at = max(start, first)
            # A banner shows and plays these itself.
            added.append(Playing(cue._replace(text="", sprite="", sound="") if cue.banner else cue, at))
            self.sound(added[-1].cue.sound, at - self.now)
            if added[-1].cue.text:
                self.floats.add(cue, at)
        self.playing += added
        if hold:
            self.held, self.held_since, self._held_until = added, self.now, self.now + hold / speed

    @property
    def cued(self) -> set[int | None]:
        """The things at which something is playing."""
        return {each.cue.thing for each in self.playing} | {each.cue.thing for each in self.floats.all}

    @property
    def is_holding(self) -> bool:
        return self.now < self._held_until

    def end_scene(self, things: Collection[int]) -> None:
        """Drops what was playing at these things, so that it does not reappear elsewhere."""
        self.playing = [each for each in self.playing if each.cue.thing not in things]
        self.held = [each for each in self.held if each.cue.thing not in things]
        self.floats.drop(things)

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
        return _AT_REST

    def glide(self, thing: int, cell: Point, seconds: float) -> tuple[Point, bool]:
        """Where a thing on its way to a cell is now, and whether it last moved left."""
        glide = self._glides.get(thing) or self._glides.setdefault(thing, _Glide(cell, cell, self.now))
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
        showing = self.cued
        for renderer in (self._glides, self.places):
            for id_ in [id_ for id_ in renderer if not alive(id_) and id_ not in showing]:
                del renderer[id_]
        self._gauges = {
            key: shown for key, shown in self._gauges.items() if not isinstance(key, int) or key in self.places
        }
