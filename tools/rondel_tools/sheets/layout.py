"""Finds the header of a grid, wherever it is, and what each heading means."""

from __future__ import annotations

import re
from typing import NamedTuple

from rondel_tools.sheets.model import ID, STAMP, TABLE, Column, Grid, Raw, Table
from rondel_tools.sheets.values import bare, shown, squeezed

_LEVEL = "level"


class Header(NamedTuple):
    row: int
    id: int
    table: int | None
    stamp: int | None
    headings: dict[int, str]  # of the other columns, as written


def text_of(raw: Raw) -> str:
    return squeezed(shown(raw)) if isinstance(raw, str | int | float) else ""


def key_of(raw: Raw) -> str:
    """`Battle radius` is battle_radius, and `Slug (slug_drops)` is slug_drops."""
    text = bare(text_of(raw)).lower().strip("'\"*:# ")
    return re.sub(r"(?<=.)[ -]+", "_", re.sub(r".*\(([a-z_][\w ]*)\)$", r"\1", text))


def find_header(grid: Grid) -> Header | None:
    """The first row with `id` and another heading. A sheet of curves has `level` in its place."""
    for wanted in (ID, _LEVEL):
        for number, cells in grid.rows.items():
            keys = {key_of(raw): column for column, raw in reversed(cells.items())}
            if wanted in keys and len(keys) > 1:
                special = (keys[wanted], keys.get(TABLE), keys.get(STAMP))
                headings = {column: text_of(raw) for column, raw in cells.items() if column not in special}
                return Header(number, *special, headings)
    return None


def column_for(heading: str, table: Table) -> Column | None:
    """Returns the column that a heading names: by key, or else by display name if that is unambiguous."""
    key = key_of(heading)
    keys = (key, key_of(heading.partition("(")[0]), key.removeprefix("stats."))
    if found := next((table.possible[each] for each in keys if each in table.possible), None):
        return found
    spellings = {
        column: (key_of(column.label).replace("_", ""), column.key.replace("_", ""))
        for column in table.possible.values()
    }
    named = [column for column, names in spellings.items() if key and key.replace("_", "") in names]
    return named[0] if len(named) == 1 else None
