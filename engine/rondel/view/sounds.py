"""Plays cues' sounds. A game with no sound device, or with a bad file, just stays quiet."""

from __future__ import annotations

import io
import time
from collections.abc import Mapping

import arcade
from pyglet import media

from rondel.rules.cues import BUNDLED
from rondel.storage.preferences import Preferences

_LOUDEST = 0.6
_LEAST_SECONDS_BETWEEN_REPEATS = 0.12


class Sounds:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._sources: dict[str, media.Source | None] = {}
        self._last_played: dict[str, float] = {}

    def play(self, name: str, files: Mapping[str, bytes]) -> None:
        now = time.monotonic()
        if self.preferences.muted or now - self._last_played.get(name, 0) < _LEAST_SECONDS_BETWEEN_REPEATS:
            return
        self._last_played[name] = now
        try:
            if name not in self._sources:
                data = arcade.resources.resolve(name).read_bytes() if name.startswith(BUNDLED) else files[name]
                self._sources[name] = media.load("cue.wav", io.BytesIO(data), streaming=False)
            if source := self._sources[name]:
                source.play().volume = _LOUDEST * min(max(self.preferences.volume, 0), 100) / 100
        except Exception:  # each platform's audio driver raises its own
            self._sources[name] = None
