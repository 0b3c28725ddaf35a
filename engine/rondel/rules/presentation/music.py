"""Reads tunes: a sound file or voices of notes, and the condition under which each plays."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rondel import limits
from rondel.language import types as t
from rondel.packs.scores import Note, Score, Voice
from rondel.rules.model import Function
from rondel.rules.presentation.panels import ON_SCREEN
from rondel.rules.presentation.sprites import read_asset
from rondel.rules.reader import Reader
from rondel.source.nodes import Map, Scalar

_PITCH = re.compile(r"([A-G])([#b]?)([0-8])")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}
_BAR, _HOLD, _REST = "|", "-", "."
_NOTATION = "Write notes such as C4, F#3 or Bb5, chords as C4+E4, - to hold and . to rest, with spaces between."


class Tune(NamedTuple):
    id: str
    when: Function | None
    volume: float
    sound: Score | bytes | None  # None is silence


def tune_to_play(tunes: Sequence[Tune], holds: Callable[[Function], bool]) -> Tune | None:
    """The last tune whose condition holds, or else the last that has none."""
    called_for = next((tune for tune in reversed(tunes) if tune.when and holds(tune.when)), None)
    return called_for or next((tune for tune in reversed(tunes) if tune.when is None), None)


def read_tune(reader: Reader) -> Tune:
    entry, node = reader.entry, reader.entry.node
    when, volume = reader.formula(node.scalar("when"), t.FLAG, ON_SCREEN), node.value("volume", 1)
    # The last one written wins, so that a patch can put a recording in the place of notes.
    form = next((key for key in reversed(node.entries) if key in ("file", "voices")), None)
    if form is None and volume and not entry.lost:
        hint = "Give it a `file` or `voices`. For silence, write volume: 0%"
        reader.report.error("missing-key", entry.place, "This tune has nothing to play.", hint)
    file = node.scalar("file") if form == "file" else None
    sound = read_asset(reader, file) if file else _score(reader) if form and not entry.lost else None
    return Tune(entry.id, when, volume, sound)


def _score(reader: Reader) -> Score | None:
    node, report = reader.entry.node, reader.report
    written = node.map("voices")
    if not 0 < len(written.entries) <= limits.VOICES:
        report.error("limit", node.key_places["voices"], f"A tune has from 1 to {limits.VOICES} voices.")
        return None
    voices = {name: voice for name, each in written.maps() if (voice := _voice(reader, each))}
    if len(voices) < len(written.entries):
        return None
    score = Score(node.value("tempo", 120), tuple(voices.values()))
    for name, voice in voices.items():
        if not math.isclose(repeats := score.beats / voice.beats, round(repeats)):
            message = f"This voice has {voice.beats:g} beats, which do not divide the {score.beats:g} of the longest."
            report.error("bad-notes", written.key_places[name], message, "A shorter voice repeats, so it must fit.")
    if score.seconds > limits.SOUND_SECONDS:
        message = f"This tune lasts {math.ceil(score.seconds):,} seconds, and the limit is {limits.SOUND_SECONDS}."
        report.error("limit", reader.entry.place, message)
    return score


def _voice(reader: Reader, node: Map) -> Voice | None:
    """Reports the first fault in the notes, since one slip often upsets all the bars after it."""
    if (written := node.scalar("notes")) is None:
        return None
    notes: list[Note] = []
    steps = bar_start = bar_length = 0
    for word in re.finditer(r"\||[^\s|]+", written.text):
        if word[0] == _BAR:
            length, bar_start = steps - bar_start, steps
            bar_length = bar_length or length
            if length not in (0, bar_length):
                message = f"The bar that ends here has {length} steps, but the first has {bar_length}."
                reader.report.error("bad-notes", written.place_at(*word.span()), message)
                return None
            continue
        if word[0] == _HOLD and notes and notes[-1].start + notes[-1].steps == steps:
            notes[-1] = notes[-1]._replace(steps=notes[-1].steps + 1)
        elif word[0] != _REST:
            if not (pitches := _pitches(reader, written, word)):
                return None
            notes.append(Note(steps, 1, pitches))
        steps += 1
    if not steps:
        reader.report.error("bad-notes", written.place, "This voice has no notes.", _NOTATION)
    elif bar_length and steps - bar_start not in (0, bar_length):
        message = f"The last bar has {steps - bar_start} steps, but the first has {bar_length}."
        reader.report.error("bad-notes", written.place_at(len(written.text.rstrip()) - 1), message)
    else:
        volume, step = node.value("volume", 1), node.value("step", 1)
        return Voice(node.text("instrument", "harp"), volume, step, steps, tuple(notes))
    return None


def _pitches(reader: Reader, node: Scalar, word: re.Match[str]) -> tuple[int, ...]:
    names = word[0].split("+")
    found = [match for name in names if (match := _PITCH.fullmatch(name))]
    if len(found) < len(names):
        message = "There is no note before this - to hold." if word[0] == _HOLD else f"'{word[0]}' is not a note."
        reader.report.error("bad-notes", node.place_at(*word.span()), message, _NOTATION)
    elif len(found) > limits.CHORD_NOTES:
        reader.report.error("limit", node.place_at(*word.span()), f"A chord has {limits.CHORD_NOTES} notes at most.")
    else:
        return tuple(12 * (int(each[3]) + 1) + _SEMITONES[each[1]] + _SEMITONES[each[2]] for each in found)
    return ()
