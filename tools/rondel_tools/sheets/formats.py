"""Picks the format by a file's ending when writing, and by its first bytes when reading."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from rondel import RondelError
from rondel_tools.extras import require
from rondel_tools.sheets.csv_file import read_csv, write_csv
from rondel_tools.sheets.model import Grid, Table
from rondel_tools.sheets.stamps import Origin

_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"


def file_content(path: Path, tables: Sequence[Table], origin: Origin) -> bytes:
    if path.suffix.lower() == ".csv":
        return write_csv(tables, origin)
    if path.suffix.lower() != ".xlsx":
        raise RondelError(f"{path}: name a file that ends in .xlsx or .csv.")
    require("sheets", "A workbook, unlike a .csv file,")
    from rondel_tools.sheets.workbook_writer import write_workbook

    return write_workbook(tables, origin)


def read_grids(path: Path) -> list[Grid]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise RondelError(f"{path}: this cannot be read: {error.strerror}.") from None
    if data.startswith(_OLD_OFFICE) or b"vnd.oasis.opendocument" in data[:100]:
        raise RondelError(f"{path}: this is an .xls or .ods file, or has a password. Save it as a plain .xlsx.")
    if not data.startswith(_ZIP):
        return [read_csv(data, path.name)]
    require("sheets", "A workbook, unlike a .csv file,")
    from rondel_tools.sheets.workbook_reader import read_workbook

    return read_workbook(data, str(path))
