"""Plays cues' sounds. A game with no sound device, or with a bad file, just stays quiet."""

from __future__ import annotations

import io
import time
from collections.abc import Mapping

import arcade
from pyglet import media

from rondel.packs.audio import as_wav, decoded
from rondel.rules.presentation.cues import BUNDLED
from rondel.storage.preferences import Preferences

_LOUDEST = 0.6
_LEAST_SECONDS_BETWEEN_REPEATS = 0.12


class Sounds:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._sources: dict[str | bytes, media.Source | None] = {}
        self._last_played: dict[str, float] = {}

    def play(self, name: str, files: Mapping[str, bytes]) -> None:
        now = time.monotonic()
        if self.preferences.muted or now - self._last_played.get(name, 0) < _LEAST_SECONDS_BETWEEN_REPEATS:
            return
        self._last_played[name] = now
        # A pack's sound goes by its bytes, since a reload may bring another file of the same name.
        key = files.get(name, name)
        try:
            if key not in self._sources:
                self._sources[key] = _source(
                    arcade.resources.resolve(name).read_bytes() if name.startswith(BUNDLED) else files[name]
                )
            if source := self._sources[key]:
                source.play().volume = _LOUDEST * min(max(self.preferences.volume, 0), 100) / 100
        except Exception:  # each platform's audio driver raises its own
            self._sources[key] = None


def _source(data: bytes) -> media.Source | None:
    """pyglet alone decodes only some WAV files, and which ones depends on the platform."""
    samples = b"".join(decoded(data))
    return media.load("cue.wav", io.BytesIO(as_wav(samples)), streaming=False) if samples else None
