"""Reads a workbook's sheets as grids, with each formula's result in its place."""

from __future__ import annotations

import io
import warnings
from typing import Any

from openpyxl import load_workbook

from rondel import RondelError
from rondel_tools.sheets.model import Grid, Raw, Unreadable

_NO_RESULT = "This formula has no saved result. Open the workbook in a spreadsheet program, and save it."
_DATE = "The spreadsheet has made a date or a time of this. Write a range as 8..10, or format the cell as a number."


def read_workbook(data: bytes, name: str) -> list[Grid]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of features that openpyxl would drop if it saved
            results, formulas = (load_workbook(io.BytesIO(data), data_only=only) for only in (True, False))
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise RondelError(f"{name}: this is not an .xlsx workbook, or it is damaged ({error}).") from None
    return [_grid(*pair) for pair in zip(results.worksheets, formulas.worksheets, strict=True)]


def _grid(results: Any, formulas: Any) -> Grid:
    rows: dict[int, dict[int, Raw]] = {}
    # `iter_rows` would make every cell up to the last styled one, which may be a million rows down.
    for (row, column), written in sorted(formulas._cells.items()):
        if written.value is not None and (raw := _raw(results.cell(row, column), written)) is not None:
            rows.setdefault(row, {})[column] = raw
    for merged in results.merged_cells.ranges:
        if (raw := rows.get(merged.min_row, {}).get(merged.min_col)) is not None and merged.min_col > 1:
            for row, column in merged.cells:
                rows.setdefault(row, {})[column] = raw
    return Grid(results.title, dict(sorted(rows.items())))


def _raw(result: Any, written: Any) -> Raw:
    value = result.value
    if value is None:
        return Unreadable(_NO_RESULT) if written.data_type == "f" and result.data_type != "str" else None
    if result.data_type == "e":
        return Unreadable(f"This cell shows the error {value}.")
    if isinstance(value, str):
        return value if value.strip() else None
    return value if isinstance(value, int | float) else Unreadable(_DATE)
