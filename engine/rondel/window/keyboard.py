"""Names keys by their position, so that the keys of a game lie alike in every layout.

A position has the name of the key that a US keyboard has there.
"""

from __future__ import annotations

import string
from collections.abc import Mapping

from pyglet.window import key

_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'`", "\\zxcvbnm,./")
_FIRST_SCAN_CODES = (2, 16, 30, 43)
_MAC_ORDER = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"  # a space is a key with a name of its own
_ALIASES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER", "NUM_END": "NUM_1", "NUM_DOWN": "NUM_2", "NUM_PAGE_DOWN": "NUM_3",
            "NUM_NEXT": "NUM_3", "NUM_LEFT": "NUM_4", "NUM_BEGIN": "NUM_5", "NUM_RIGHT": "NUM_6", "NUM_HOME": "NUM_7",
            "NUM_UP": "NUM_8", "NUM_PAGE_UP": "NUM_9", "NUM_PRIOR": "NUM_9"}  # fmt: skip
# Signs have no common position, so they are taken as typed.
_SIGNS = {"?": "F1", "+": "PLUS", "=": "PLUS", "-": "MINUS"}
_TOO_SMALL_TO_READ = {key.COMMA: "Comma", key.PERIOD: "Period"}
_PUNCTUATION = frozenset(map(ord, string.punctuation))

Layout = Mapping[str, int]  # pyglet's symbol for the key at each position


def symbol_name(symbol: int) -> str:
    name: str = key.symbol_string(symbol).lstrip("_")
    return _ALIASES.get(name, name)


BY_SCAN_CODE = {
    code: symbol_name(ord(character))
    for first, row in zip(_FIRST_SCAN_CODES, _ROWS, strict=True)
    for code, character in enumerate(row, first)
}
BY_MAC_CODE = {code: symbol_name(ord(character)) for code, character in enumerate(_MAC_ORDER) if character != " "}


def pressed(symbol: int | None, position: str | None, *, shift: bool) -> str | None:
    """The name of a pressed key. None if it has none, or if what it types decides."""
    if shift and symbol in _PUNCTUATION:
        return None
    if position and len(position) == 1:
        return position
    if symbol in (key.PLUS, key.MINUS):
        return None
    return position or (None if symbol is None else symbol_name(symbol))


def typed(text: str, position: str | None, *, shift: bool) -> str | None:
    """The name of a typed sign. The French minus is on the 6, where the position wins."""
    return None if position and len(position) == 1 and not shift else _SIGNS.get(text)


def legends(layout: Layout) -> dict[str, str]:
    """What is printed on the keys, where that is not their name. A Russian keyboard bears the US letters too."""
    found = {
        position: _TOO_SMALL_TO_READ.get(symbol, chr(symbol).upper())
        for position, symbol in layout.items()
        if key.SPACE < symbol <= key.ASCIITILDE and not position.isdigit() and symbol_name(symbol) != position
    }
    if not any(symbol == key.MINUS and len(position) == 1 for position, symbol in layout.items()):
        found.pop("MINUS", None)  # the minus can be typed, wherever it is
    return found


def positions_by_name(layout: Layout) -> dict[str, str]:
    """For bindings whose keys are named by what they type, as Rondel 0.1 stored them."""
    return {symbol_name(symbol): place for place, symbol in layout.items() if pressed(symbol, place, shift=False)}
