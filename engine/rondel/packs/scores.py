"""Music as notes, and the instruments that can play them."""

from __future__ import annotations

from typing import NamedTuple


class Instrument(NamedTuple):
    partials: dict[float, float]  # levels, by multiple of the note's frequency
    attack: float  # seconds
    decay: float  # per second; higher partials die away sooner
    release: float  # seconds


INSTRUMENTS = {
    "harp": Instrument({1: 1, 2: 0.4, 3: 0.18, 4: 0.07}, 0.006, 1.3, 0.9),
    "bell": Instrument({1: 1, 2: 0.25, 4.02: 0.14, 5.43: 0.05}, 0.004, 0.9, 1.6),
    "flute": Instrument({1: 1, 2: 0.2, 3: 0.07}, 0.08, 0.12, 0.25),
    "strings": Instrument({1: 1, 1.003: 0.5, 2: 0.4, 2.995: 0.2, 4: 0.08}, 0.6, 0, 0.9),
    "bass": Instrument({1: 1, 2: 0.45, 3: 0.14}, 0.015, 0.45, 0.2),
    "chip": Instrument({1: 1, 3: 0.33, 5: 0.2, 7: 0.14}, 0.005, 0.15, 0.04),
    "drum": Instrument({1: 1, 1.59: 0.5, 2.14: 0.3, 2.65: 0.2}, 0.002, 9, 0.3),
}


class Note(NamedTuple):
    start: int  # in steps
    steps: int
    pitches: tuple[int, ...]  # MIDI numbers; several make a chord


class Voice(NamedTuple):
    instrument: str
    volume: float
    step: float  # in beats
    steps: int
    notes: tuple[Note, ...]

    @property
    def beats(self) -> float:
        return self.steps * self.step


class Score(NamedTuple):
    tempo: float  # beats a minute
    voices: tuple[Voice, ...]  # the shorter ones repeat

    @property
    def beats(self) -> float:
        return max(voice.beats for voice in self.voices)

    @property
    def seconds(self) -> float:
        return self.beats * 60 / self.tempo
