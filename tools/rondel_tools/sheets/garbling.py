"""Tells an edit from text that was spoilt by saving a CSV file in another encoding than UTF-8.

Such a file is read as Windows-1252 and nothing else. These tests only decide whether a cell can be believed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

NOT_UTF8 = "This file is not UTF-8, so it was read as Windows-1252."
SAVE_AS_UTF8 = "Save it as 'CSV UTF-8', or as .xlsx."
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")
_NO_WESTERN_WORD = re.compile(r"[^\x00-\x7f\W]{4}")


def lost_letters(text: str, exported: str) -> bool:
    """Whether it is the exported text with a `?` or U+FFFD for each letter that some encoding did not have."""
    if text == exported or exported.isascii():
        return False
    # Windows writes two marks for a character beyond 16 bits, such as an emoji.
    doubled = re.sub(r"[^\x00-\uffff]", "\ufffd\ufffd", exported)
    return any(len(text) == len(old) and all(map(_stands_for, text, old)) for old in (exported, doubled))


def _stands_for(new: str, old: str) -> bool:
    return new == old or (new in "?\ufffd" and not old.isascii())


def is_garbled(text: str, exported: str, *, proven: bool) -> bool:
    """Whether a changed cell of a non-UTF-8 file looks misdecoded. `proven`: some accented letter survived intact."""
    if text.isascii():
        return False
    letters = [letter for letter in text if letter.isalpha()]
    no_latin = letters and not any(map(str.isascii, letters)) and len("".join(_BEYOND_ASCII.findall(text))) > 1
    if "\ufffd" in text or no_latin or _NO_WESTERN_WORD.search(text):
        return True
    fits = exported == exported.encode("cp1252", "replace").decode("cp1252")
    if fits and proven:
        return False
    # East Asian encodings take two bytes for a letter, of which the second may be ASCII.
    in_pairs = "".join(re.escape(letter) if letter.isascii() else r"[^\x00-\x7f]." for letter in exported)
    same_ascii = _BEYOND_ASCII.split(text) == _BEYOND_ASCII.split(exported)
    return same_ascii or (not fits and re.fullmatch(in_pairs, text) is not None)


def keeps_a_letter(pairs: Iterable[tuple[str, str]]) -> bool:
    """Whether any text has an accented letter in the same place as its export has."""
    return any(
        new == old and old.isalpha() and not old.isascii()
        for text, exported in pairs
        for new, old in zip(text, exported, strict=False)
    )
