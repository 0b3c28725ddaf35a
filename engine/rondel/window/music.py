"""Loops the tune that the game calls for, and fades from one to the next. With no sound device it stays quiet."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import arcade  # noqa: F401  # it sets the options of pyglet, so it must come first
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from rondel.packs.audio import CHANNELS, SAMPLE_BITS, SAMPLE_RATE
from rondel.packs.samples import samples_of
from rondel.packs.scores import Score
from rondel.rules.presentation.music import Tune
from rondel.storage.preferences import Preferences

FADE_SECONDS = 1.5
_CHUNKS_AHEAD = 20  # more than pyglet reads when a player starts
_TRACKS_KEPT = 4


def looped(sound: Score | bytes) -> Iterator[bytes]:
    """Ends only if the sound has no samples."""
    while first := next(chunks := samples_of(sound), None):
        yield first
        yield from chunks


class _Loop(media.StreamingSource):
    """One endless source, since pyglet's own looping leaves a gap.

    A worker makes the samples ahead of time: pyglet reads them under a lock that starting and pausing wait for.
    """

    def __init__(self, sound: Score | bytes, worker: ThreadPoolExecutor) -> None:
        self.audio_format = AudioFormat(CHANNELS, SAMPLE_BITS, SAMPLE_RATE)  # type: ignore[assignment]
        self._order = partial(worker.submit, partial(next, looped(sound), b""))
        self._ahead = deque(self._order() for _ in range(_CHUNKS_AHEAD))

    @property
    def is_ready(self) -> bool:
        return self._ahead[-1].done()

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        try:
            self._ahead.append(self._order())
        except RuntimeError:  # the program is ending
            return None
        chunk = self._ahead.popleft().result()
        return AudioData(chunk, len(chunk)) if chunk else None


@dataclass
class Track:
    source: _Loop | None  # until it is started
    volume: float = 1.0
    level: float = 0.0  # how far it has faded in
    player: media.Player | None = None


class Music:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.tracks: dict[Score | bytes, Track] = {}  # by sound, so that a reload that leaves one alone plays on
        self.worker = ThreadPoolExecutor(1)  # only one, so that chunks come in order

    def update(self, seconds: float, tune: Tune | None) -> None:
        """A tune that has faded out is paused, so that it goes on from there after a short fight."""
        loudness = 0 if self.preferences.muted else self.preferences.music_volume / 100
        wanted = None
        if tune and tune.sound and tune.volume and loudness:
            wanted = self.tracks.pop(tune.sound, None) or Track(_Loop(tune.sound, self.worker))
            self.tracks[tune.sound], wanted.volume = wanted, tune.volume
        for sound, track in list(self.tracks.items()):
            try:
                _fade(track, seconds / FADE_SECONDS * (1 if track is wanted else -1), loudness)
            except Exception:  # each platform's audio driver raises its own
                _stop(track)
            if len(self.tracks) > _TRACKS_KEPT and track is not wanted and not track.level:
                _stop(self.tracks.pop(sound))

    def stop(self) -> None:
        while self.tracks:
            _stop(self.tracks.popitem()[1])


def _fade(track: Track, change: float, loudness: float) -> None:
    if change > 0 and track.source and track.source.is_ready:
        source, track.source, track.player = track.source, None, media.Player()
        track.player.queue(source)
    if player := track.player:
        track.level = min(max(track.level + change, 0), 1)
        player.volume = track.level * track.volume * loudness
        if player.playing != bool(track.level) and player.source:
            player.play() if track.level else player.pause()


def _stop(track: Track) -> None:
    player, track.player, track.source, track.level = track.player, None, None, 0
    if player:
        with suppress(Exception):  # the driver may be what failed
            player.delete()
