"""Measures the level, the clipping and the seam of a loop."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from rondel.packs.audio import CHANNELS, SAMPLE_RATE

_FULL_SCALE = 2**15


class Loudness(NamedTuple):
    seconds: float
    average: float  # RMS, in dBFS
    peak: float
    clipped: int
    seam: float  # this and the next are shares of full scale
    largest_step: float


def at_volume(samples: bytes, volume: float) -> bytes:
    return bytes(np.rint(np.frombuffer(samples, np.int16) * volume).astype(np.int16).data)


def measure(samples: bytes) -> Loudness:
    """The samples must not all be 0."""
    frames = np.frombuffer(samples, np.int16).reshape(-1, CHANNELS).astype(np.float32) / _FULL_SCALE
    return Loudness(
        len(frames) / SAMPLE_RATE,
        10 * math.log10(np.square(frames).mean(dtype=np.float64)),
        20 * math.log10(np.abs(frames).max()),
        int((np.abs(frames) >= 1 - 1 / _FULL_SCALE).sum()),
        float(np.abs(frames[0] - frames[-1]).max()),
        float(np.abs(np.diff(frames, axis=0)).max(initial=0)),
    )
