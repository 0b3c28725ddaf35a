"""Which characters a font file can draw."""

from __future__ import annotations

import io
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

OWN_FONTS = {"text": "Sans_Regular", "bold": "Sans_Bold", "headings": "Sans_Bold", "code": "Mono_Regular"}


@lru_cache(maxsize=64)
def glyphs_of(data: bytes) -> frozenset[str]:
    """Empty if the file is not a font that can be drawn at any size. Of a collection, the first font is read."""
    # These are slow to import, and most packs have no fonts.
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
    from PIL import ImageFont

    try:
        ImageFont.truetype(io.BytesIO(data), 17)
        font = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
        if any(table.offset + table.length > len(data) for table in font.reader.tables.values()):
            return frozenset()
        return frozenset(map(chr, font.getBestCmap() or ()))
    except Exception:  # a damaged table raises whatever its parser meets
        return frozenset()


@cache
def own_font(name: str) -> bytes:
    """One of Arcade's fonts, found without importing Arcade, which is slow. Empty if Arcade is not installed."""
    spec = find_spec("arcade")
    folder = Path(spec.origin).parent if spec and spec.origin else None
    return (folder / f"resources/system/fonts/ttf/Liberation/Liberation_{name}.ttf").read_bytes() if folder else b""
