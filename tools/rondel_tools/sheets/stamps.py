"""The record, in one cell of each row, of what that row held when it was exported.

A stamp names its own row, so it does no harm wherever sorting takes it, and tells which row a copy was made from.
It is packed so that find-and-replace and a spreadsheet's guesses at numbers pass it by.
"""

from __future__ import annotations

import base64
import json
import re
import zlib
from typing import NamedTuple

from rondel import Rules
from rondel_tools.sheets.model import VERSION, Raw, Value
from rondel_tools.sheets.values import Misread

_STAMP = re.compile(r"rondel(\d{1,6}):(\S*)", re.IGNORECASE)
_MOST_BYTES = 1_000_000


class Origin(NamedTuple):
    """The rules that were exported."""

    packs: tuple[str, ...]
    mode: str | None


class Stamp(NamedTuple):
    origin: Origin
    table: str
    row: str
    values: dict[str, Value]
    version: int = VERSION


def origin_of(rules: Rules) -> Origin:
    """Returns the mode and the pack ids, leaving out the packs that the game itself requires."""
    implied = {name for pack in rules.packs if pack.is_game for name in pack.manifest.map("requires").entries}
    return Origin(tuple(pack.id for pack in rules.packs if pack.id not in implied), rules.mode)


def write_stamp(stamp: Stamp) -> str:
    text = json.dumps([*stamp.origin, stamp.table, stamp.row, stamp.values], separators=(",", ":"))
    return f"rondel{stamp.version}:{base64.b32encode(zlib.compress(text.encode())).decode().rstrip('=').lower()}"


def is_stamp(raw: Raw) -> bool:
    return isinstance(raw, str) and _STAMP.fullmatch(raw.strip()) is not None


def read_stamp(raw: Raw) -> Stamp:
    match = _STAMP.fullmatch(str(raw).strip())
    assert match
    if int(match[1]) > VERSION:
        raise Misread("This was exported by a newer Rondel. Update to import it.")
    try:
        packed = base64.b32decode(match[2] + "=" * (-len(match[2]) % 8), casefold=True)
        packs, mode, table, row, values = json.loads(zlib.decompressobj().decompress(packed, _MOST_BYTES))
        origin = Origin(tuple(map(str, packs)), mode and str(mode))
        return Stamp(origin, str(table), str(row), dict(values), int(match[1]))
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise Misread("The record of what this row held at its export is damaged. Undo that, or clear it.") from None
