"""Chooses the font for each letter, among the window's own and those of the packs."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rondel.packs.glyphs import OWN_FONTS, glyphs_of, own_font
from rondel.rules.presentation.fonts import Font
from rondel.window import pixel_font
from rondel.window.theme import HEADING_FONT


class FontFile(NamedTuple):
    data: bytes
    glyphs: frozenset[str]


@lru_cache(maxsize=64)
def _shared(data: bytes) -> FontFile:
    """One object for equal files, or after a reload each look-up of a text would compare megabytes."""
    return FontFile(data, glyphs_of(data))


class Typeface(NamedTuple):
    own: str
    before: tuple[FontFile, ...] = ()  # tried before the window's own
    after: tuple[FontFile, ...] = ()
    is_heading: bool = False

    def is_pixelated(self, text: str) -> bool:
        """A heading is in the pixel font only as a whole, since a few smooth letters among pixels look like a fault."""
        return self.is_heading and not self.before and pixel_font.covers(text)

    def runs(self, text: str) -> list[tuple[bytes, str]]:
        """Splits a text into stretches of one font file each."""
        own = own_font(self.own)
        if not (self.before or self.after):
            return [(own, text)]
        files = (*self.before, _shared(own), *self.after)

        def file_for(letter: str) -> bytes:
            return next((file.data for file in files if letter in file.glyphs), own)

        return [(file, "".join(letters)) for file, letters in groupby(unicodedata.normalize("NFC", text), file_for)]


def typefaces(fonts: Sequence[Font], language: str | None) -> dict[str, Typeface]:
    """By the name of the window's own font. The language's fonts come first, and then those of later packs."""
    usable = [font for font in reversed(fonts) if glyphs_of(font.data)]
    ranked = sorted(usable, key=lambda font: (font.language != language, bool(font.language)))
    in_force = [font for font in ranked if font.language in ("", language)]
    return {
        HEADING_FONT if use == "headings" else name: Typeface(
            name,
            tuple(_shared(font.data) for font in in_force if use in font.replaces),
            tuple(_shared(font.data) for font in ranked),
            use == "headings",
        )
        for use, name in OWN_FONTS.items()
    }
