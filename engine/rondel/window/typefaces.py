"""Chooses the font for each letter, among the window's own and those of the packs."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rondel.packs.glyphs import OWN_FONTS, glyphs_of, own_font
from rondel.rules.presentation.fonts import Font


class Typeface(NamedTuple):
    own: str
    before: tuple[bytes, ...] = ()  # font files that are tried before the window's own
    after: tuple[bytes, ...] = ()

    def runs(self, text: str) -> list[tuple[bytes, str]]:
        """Splits a text into stretches of one font file each."""
        own = own_font(self.own)
        if not (self.before or self.after):
            return [(own, text)]
        files = (*self.before, own, *self.after)

        def file_for(letter: str) -> bytes:
            return next((file for file in files if letter in glyphs_of(file)), own)

        return [(file, "".join(letters)) for file, letters in groupby(unicodedata.normalize("NFC", text), file_for)]


def typefaces(fonts: Sequence[Font], language: str | None) -> dict[str, Typeface]:
    """By the name of the window's own font. The language's fonts come first, and then those of later packs."""
    usable = [font for font in reversed(fonts) if glyphs_of(font.data)]
    ranked = sorted(usable, key=lambda font: (font.language != language, bool(font.language)))
    in_force = [font for font in ranked if font.language in ("", language)]
    return {
        name: Typeface(
            name, tuple(font.data for font in in_force if use in font.replaces), tuple(font.data for font in ranked)
        )
        for use, name in OWN_FONTS.items()
    }
