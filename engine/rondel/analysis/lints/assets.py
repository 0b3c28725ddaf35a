"""Warns of sounds that would stay silent and pictures that would not be drawn. Too slow for every load."""

from __future__ import annotations

import io
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from rondel.analysis.analysis import Analysis
from rondel.packs.audio import decoded
from rondel.rules.presentation.cues import BUNDLED_SOUND
from rondel.source.nodes import Scalar
from rondel.source.report import Report
from rondel.source.spelling import suggestion

_FILES_REMEMBERED = 256  # so that one is not decoded again for each mode and each edit
_UNKNOWN_LENGTH = 0x7F000000  # a WAV that was written to a pipe claims this many bytes or more


def check_assets(modes: Sequence[Analysis], report: Report) -> None:
    for analysis in modes:
        for entry, cue in analysis.values("cue"):
            if (node := entry.node.scalar("sound")) and cue and cue.sound_file is None:
                _check_bundled(node, report)
            elif node and cue:
                _check_sound(node, cue.sound_file, "cue", report)
        for entry, tune in analysis.values("tune"):
            if (node := entry.node.scalar("file")) and isinstance(tune.sound, bytes):
                _check_sound(node, tune.sound, "tune", report)
        for entry, sprite in analysis.values("sprite"):
            is_valid = sprite and not analysis.result(entry).report
            for node, picture in (
                zip(entry.node.scalars("image"), sprite.pictures.values(), strict=False) if is_valid else ()
            ):
                if isinstance(picture, bytes) and (fault := _picture_fault(picture)):
                    report.warning("bad-sprite", node.place, f"'{node.text}' {fault}.", "Export it again as PNG.")


def _check_sound(node: Scalar, data: bytes, user: str, report: Report) -> None:
    if fault := _sound_fault(data, user):
        hint = "Export it again as WAV, Ogg Vorbis, MP3 or FLAC."
        report.warning("bad-sound", node.place, f"'{node.text}' {fault}.", hint)


def _check_bundled(node: Scalar, report: Report) -> None:
    named, known = BUNDLED_SOUND.fullmatch(node.text), _bundled_sounds()
    if named and known and named[1] not in known:
        message = f"Arcade has no sound '{named[1]}.wav', so this cue is silent."
        report.warning("missing-asset", node.place, message, suggestion(named[1], known))


@cache
def _bundled_sounds() -> list[str]:
    """Lists Arcade's bundled sounds without importing it, which is slow. Empty if Arcade is not installed."""
    spec = find_spec("arcade")
    folders = spec.submodule_search_locations if spec else None
    return sorted(path.stem for folder in folders or () for path in Path(folder).glob("resources/assets/sounds/*.wav"))


@lru_cache(maxsize=_FILES_REMEMBERED)
def _sound_fault(data: bytes, user: str) -> str | None:
    if next(decoded(data), None) is None:
        return f"holds no sound that can be played, so this {user} is silent"
    # The length should leave out the first 8 bytes, but some programs count them.
    if data.startswith(b"RIFF") and len(data) < int.from_bytes(data[4:8], "little") < _UNKNOWN_LENGTH:
        return "is cut short, so only its start is played"
    return None


@lru_cache(maxsize=_FILES_REMEMBERED)
def _picture_fault(data: bytes) -> str | None:
    from PIL import Image  # slow to import, and most packs have no PNG files

    try:
        Image.open(io.BytesIO(data), formats=["PNG"]).load()
    except (OSError, SyntaxError, ValueError):
        return "is damaged or cut short, so a placeholder is drawn"
    return None
