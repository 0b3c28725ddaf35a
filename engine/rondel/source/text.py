"""Makes a pack's text safe to print."""

from __future__ import annotations

import re

# Invisible, but needed to spell a word or an emoji: the joiners, the marks of direction (which reorder no more than a
# letter does, unlike the overrides), the Mongolian vowel separator, and the tags of a flag.
_PARTS_OF_WORDS = re.compile(r"[\u200c\u200d\u2060\u200e\u200f\u061c\u180e\U000e0020-\U000e007f]")


def printable(text: str) -> str:
    """Replaces line breaks and control characters, one for one so that carets still line up."""
    return text if text.isprintable() else "".join(map(_printable_letter, text))


def _printable_letter(letter: str) -> str:
    # An emoji that is newer than this Python counts as unassigned.
    is_new = "\U0001f000" <= letter <= "\U0001faff"
    if letter.isprintable() or is_new or _PARTS_OF_WORDS.match(letter):
        return letter
    return " " if letter.isspace() else "?"


def one_line(text: str) -> str:
    """Replaces line breaks with spaces, so that a name or log line cannot pose as two lines."""
    return " ".join(text.splitlines())
