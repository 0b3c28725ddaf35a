"""A workbook's way of spelling a character that XML cannot hold: `_x000D_` is a carriage return.

openpyxl's own helpers leave out most control characters, surrogate pairs, and text that only looks like an escape.
"""

from __future__ import annotations

import re

_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescaped(text: str) -> str:
    return _ESCAPES.sub(lambda run: bytes.fromhex(re.sub("[_x]", "", run[0])).decode("utf-16-be", "replace"), text)
