"""The samples of a tune, whichever form it has."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.packs.audio import decoded
from rondel.packs.scores import Score


def samples_of(sound: Score | bytes) -> Iterator[bytes]:
    """Yields one pass of a score or a sound file."""
    if isinstance(sound, bytes):
        yield from decoded(sound)
    else:
        from rondel.packs.synthesis import synthesised  # NumPy is slow to import

        yield from synthesised(sound)
