"""Turns notes into samples. A sample depends only on its position, so a tune streams and its loop has no seam."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from rondel.packs.audio import CHANNELS, FRAMES_A_CHUNK, SAMPLE_RATE
from rondel.packs.scores import INSTRUMENTS, Instrument, Score, Voice

Samples = NDArray[np.float64]
_NOTE_LEVEL, _CEILING = 0.2, 0.9  # shares of full scale
_LONGEST_RELEASE = 4  # steps; this bounds how many notes sound at once
_A4_PITCH, _A4_HERTZ = 69, 440


def synthesised(score: Score) -> Iterator[bytes]:
    """Yields one pass of the loop, in the form that `decoded` gives. The last notes ring on into its start."""
    frames = round(score.seconds * SAMPLE_RATE)
    parts = [_Part(voice, frames / round(score.beats / voice.step)) for voice in score.voices]
    # Every note peaks at 1 at most, so at this gain their sum cannot clip.
    gain = _CEILING / max(_CEILING / _NOTE_LEVEL, sum(part.voice.volume * part.most_at_once() for part in parts))
    for first in range(0, frames, FRAMES_A_CHUNK):
        mix = np.zeros(min(FRAMES_A_CHUNK, frames - first))
        for part in parts:
            part.add_to(mix, first)
        yield np.rint(mix * gain * 2**15).astype(np.int16).repeat(CHANNELS).tobytes()


class _Part:
    """A voice laid out in frames."""

    def __init__(self, voice: Voice, step: float) -> None:
        self.voice, self.step, self.length = voice, step, voice.steps * step
        self.instrument = INSTRUMENTS[voice.instrument]
        self.release = min(self.instrument.release * SAMPLE_RATE, _LONGEST_RELEASE * step)
        self.starts = [note.start * step for note in voice.notes]
        self.ends = [(note.start + note.steps) * step + self.release for note in voice.notes]
        self.passes = range(-int(self.release / self.length) - 1, 1)  # this one, and those that may still ring

    def most_at_once(self) -> int:
        changes = sorted(
            (at + turn * self.length, sign * len(note.pitches))
            for turn in self.passes
            for note, start, end in zip(self.voice.notes, self.starts, self.ends, strict=True)
            for at, sign in ((start, 1), (end, -1))
        )
        return max(accumulate(change for _, change in changes), default=0)

    def add_to(self, mix: Samples, first: int) -> None:
        last = first + len(mix)
        for turn in range(int(first / self.length) + self.passes.start, int(last / self.length) + 1):
            shift = turn * self.length
            for index in range(bisect_left(self.ends, first - shift), bisect_left(self.starts, last - shift)):
                note = self.voice.notes[index]
                seconds = np.maximum(np.arange(first, last) - shift - self.starts[index], 0) / SAMPLE_RATE
                rising = np.minimum(seconds / min(self.instrument.attack, note.steps * self.step / SAMPLE_RATE), 1)
                falling = np.clip((self.ends[index] + shift - np.arange(first, last)) / self.release, 0, 1)
                envelope = self.voice.volume * rising * falling**2
                for pitch in note.pitches:
                    mix += envelope * _tone(self.instrument, _A4_HERTZ * 2 ** ((pitch - _A4_PITCH) / 12), seconds)


def _tone(instrument: Instrument, hertz: float, seconds: Samples) -> Samples:
    tone, total = np.zeros(len(seconds)), sum(instrument.partials.values())
    for ratio, level in instrument.partials.items():
        if hertz * ratio < SAMPLE_RATE / 2:  # a higher one would fold back as a false note
            fading = np.exp(-instrument.decay * ratio * seconds)
            tone += level / total * fading * np.sin(2 * np.pi * hertz * ratio * seconds)
    return tone
