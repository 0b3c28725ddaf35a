"""Warns of sounds that would stay silent and pictures that would not be drawn. Too slow for every load."""

from __future__ import annotations

import io
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rondel.packs.audio import decoded
from rondel.rules.presentation.cues import BUNDLED
from rondel.rules.presentation.sprites import BUNDLED_SOUND
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Report, suggestion
from rondel.source.nodes import Scalar

_UNKNOWN_LENGTH = 0x7F000000  # a WAV that was written to a pipe claims this many bytes or more


def check_assets(modes: Sequence[Ruleset], report: Report) -> None:
    """Each file is decoded once, however many entries and modes name it."""
    sound_fault, picture_fault = cache(_sound_fault), cache(_picture_fault)
    for rules in modes:
        for node in (node for entry in rules.tree.of("cues") for node in entry.node.scalars("sound")):
            if node.text.startswith(BUNDLED):
                _check_bundled(node, report)
            elif node in rules.art.assets and (fault := sound_fault(rules.art.assets[node])):
                hint = "Export it again as WAV, Ogg Vorbis, MP3 or FLAC."
                report.warning("bad-sound", node.place, f"'{node.text}' {fault}.", hint)
        for node in rules.art.png_files:
            if fault := picture_fault(rules.art.assets[node]):
                report.warning("bad-sprite", node.place, f"'{node.text}' {fault}.", "Export it again as PNG.")


def _check_bundled(node: Scalar, report: Report) -> None:
    named, known = BUNDLED_SOUND.fullmatch(node.text), _bundled_sounds()
    if named and known and named[1] not in known:
        message = f"Arcade has no sound '{named[1]}.wav', so this cue is silent."
        report.warning("missing-asset", node.place, message, suggestion(named[1], known))


@cache
def _bundled_sounds() -> list[str]:
    """Found without importing Arcade, which takes a second. None if it is not installed."""
    spec = find_spec("arcade")
    folders = spec.submodule_search_locations if spec else None
    return sorted(path.stem for folder in folders or () for path in Path(folder).glob("resources/assets/sounds/*.wav"))


def _sound_fault(data: bytes) -> str | None:
    if next(decoded(data), None) is None:
        return "holds no sound that can be played, so this cue is silent"
    # The length should leave out the first 8 bytes, but some programs count them.
    if data.startswith(b"RIFF") and len(data) < int.from_bytes(data[4:8], "little") < _UNKNOWN_LENGTH:
        return "is cut short, so only its start is played"
    return None


def _picture_fault(data: bytes) -> str | None:
    from PIL import Image  # slow to import, and most packs have no PNG files

    try:
        Image.open(io.BytesIO(data), formats=["PNG"]).load()
    except (OSError, SyntaxError, ValueError):
        return "is damaged or cut short, so a placeholder is drawn"
    return None
