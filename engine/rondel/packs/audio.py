"""Decodes a sound file: WAV of any depth, Ogg Vorbis, MP3 or FLAC, whatever its name ends in."""

from __future__ import annotations

import io
import wave
from collections.abc import Iterator

from rondel import limits

CHANNELS, SAMPLE_BITS, SAMPLE_RATE = 2, 16, 44_100
FRAMES_A_CHUNK = SAMPLE_RATE // 10


def decoded(data: bytes) -> Iterator[bytes]:
    """Yields samples, a tenth of a second at a time. Yields nothing if the data cannot be decoded.

    A small file can unpack to hours of sound, so this stops at the limit.
    """
    import miniaudio  # type: ignore[import-untyped]  # slow to import, and most packs have no sounds of their own

    try:
        chunks = miniaudio.stream_memory(data, miniaudio.SampleFormat.SIGNED16, CHANNELS, SAMPLE_RATE, FRAMES_A_CHUNK)
        for _, samples in zip(range(limits.SOUND_SECONDS * 10), chunks, strict=False):
            yield samples.tobytes()
    except miniaudio.DecodeError:
        return


def as_wav(samples: bytes) -> bytes:
    with wave.open(plain := io.BytesIO(), "wb") as file:
        file.setparams((CHANNELS, SAMPLE_BITS // 8, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return plain.getvalue()
