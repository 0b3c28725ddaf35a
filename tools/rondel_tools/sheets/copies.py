"""Guesses which row a new one was copied from, when its hidden record was not copied with it."""

from __future__ import annotations

from rondel_tools.sheets.model import EXTENDS, Table, Value
from rondel_tools.sheets.values import same

_FEWEST_ALIKE = 3


def probable_original(table: Table, cells: dict[str, Value]) -> str | None:
    """Returns the row with the same parent whose own cells are mostly among `cells`, if there is one."""
    shares = {}
    for name, row in table.rows.items():
        own = [key for key, cell in row.items() if not cell.derived and key != EXTENDS]
        alike = sum(same(row[key].value, cells.get(key)) for key in own)
        is_sibling = table.cell(name, EXTENDS).value == cells.get(EXTENDS)
        if is_sibling and name not in table.abstract and alike >= _FEWEST_ALIKE and alike * 2 > len(own):
            shares[name] = alike
    return max(shares, key=shares.__getitem__, default=None)
