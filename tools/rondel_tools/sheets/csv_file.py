"""All tables as one CSV table, whose first column says which table a row belongs to."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence

from rondel import RondelError
from rondel.source.decoding import decode
from rondel.source.report import Report
from rondel_tools.sheets.layout import find_header
from rondel_tools.sheets.model import ID, STAMP, TABLE, Cell, Grid, Raw, Table
from rondel_tools.sheets.stamps import Origin, Stamp, write_stamp
from rondel_tools.sheets.values import shown

# A spreadsheet would take text that starts like this for a formula or a number, so it gets an apostrophe first.
_RISKY = re.compile(r"[=+\-@']|[\d.,/: %-]+$")
_DELIMITERS = ",;\t|"


def write_csv(tables: Sequence[Table], origin: Origin) -> bytes:
    keys = list(dict.fromkeys(column.key for table in tables for column in table.columns))
    keys.sort(key=lambda key: key == "description")
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([TABLE, ID, *keys, STAMP])
    for table in tables:
        for row in table.rows:
            cells = (_text(table.cell(row, key)) for key in keys)
            writer.writerow([table.key, row, *cells, write_stamp(Stamp(origin, table.key, row, table.values_of(row)))])
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8


def _text(cell: Cell) -> str:
    text = shown(cell.value, cell.percent)
    risky = isinstance(cell.value, str) and _RISKY.match(text) and not re.fullmatch(r"\d+\.\.\d+", text)
    return f"'{text}" if risky else text


def read_csv(data: bytes, name: str) -> Grid:
    """Parses a CSV file, using the first delimiter that gives a header row."""
    report = Report()
    text = decode(data, "", name, report).text.removesuffix("\x1a")
    is_unicode = all(found.code != "encoding" for found in report.diagnostics)
    text = re.sub(r"""\A"?sep=.["',;]*\n""", "", text)  # Excel shows no row for this line
    grid = Grid(name, {})
    for delimiter in _DELIMITERS:
        grid = Grid(name, _rows(text, delimiter, name, strict=False))
        if find_header(grid):
            return Grid(name, _rows(text, delimiter, name, strict=True), delimiter, is_unicode)
    return grid


def _rows(text: str, delimiter: str, name: str, *, strict: bool) -> dict[int, dict[int, Raw]]:
    rows: dict[int, dict[int, Raw]] = {}
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for number, record in enumerate(records, 1):
            rows[number] = {column: _unguarded(cell) for column, cell in enumerate(record, 1) if cell.strip()}
    except csv.Error as error:
        if strict and "expected after" in str(error):  # a blank or a word after a closing quote
            return _rows(text, delimiter, name, strict=False)
        if strict:
            raise RondelError(f"{name}: row {len(rows) + 1} cannot be read ({error}). Is a quote left open?") from None
    return rows


def _unguarded(text: str) -> str:
    text = text.strip()
    if as_text := re.fullmatch(r'="([^"]*)"', text):
        return as_text[1]
    return text[1:] if text.startswith("'") and _RISKY.match(text, 1) else text
