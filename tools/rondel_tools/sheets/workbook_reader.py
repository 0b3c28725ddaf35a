"""Reads a workbook's sheets as grids, with each formula's result in its place."""

from __future__ import annotations

import io
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import Any
from zipfile import ZipFile

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from rondel import RondelError
from rondel_tools.sheets.escapes import unescaped
from rondel_tools.sheets.model import Grid, Raw, Unreadable

MOST_BYTES = 50_000_000  # of XML, unpacked
MOST_MERGED = 1_000_000  # cells of one sheet, in the rows and columns that hold anything
_NO_RESULT = "This formula has no saved result. Open the workbook in a spreadsheet program, and save it."
_DATE = "The spreadsheet has made a date or a time of this. Write a range as 8..10, or format the cell as a number."
# Strict Open XML has the same cells under other namespaces, in which openpyxl finds nothing.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
# Formatting can leave a million of these. One stays if the next has no address, and so is counted from it.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>(?=<c r=|</row>)')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)(?=<row r=|</sheetData>)')


def read_workbook(data: bytes, name: str) -> list[Grid]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of features that openpyxl would drop if it saved
            reader = _BookReader(_plain_xml(data, name), read_only=True, keep_links=False)
            reader.read()
            if lost := [sheet.name for sheet in reader.parser.sheets if sheet.name not in reader.wb.sheetnames]:
                raise RondelError(f"{name}: this workbook is damaged: its sheet '{lost[0]}' is missing.")
            grids = [_grid(sheet, name) for sheet in reader.wb.worksheets]
    except RondelError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise RondelError(f"{name}: this is not an .xlsx workbook, or it is damaged ({error}).") from None
    if not any(grid.rows for grid in grids):
        raise RondelError(f"{name}: no cell was found in this workbook. If it has any, save it as a plain .xlsx.")
    return grids


def _plain_xml(data: bytes, name: str) -> io.BytesIO:
    """The workbook's XML, in the namespaces of an ordinary .xlsx file, and without empty cells."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(file, "w") as new:
        parts = [part for part in old.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > MOST_BYTES:
            raise RondelError(
                f"{name}: this workbook unpacks to more than {MOST_BYTES // 10**6} MB."
                " Delete the rows, columns and sheets that the import does not need."
            )
        for part in parts:
            xml = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", old.read(part)))
            for strict, usual in _STRICT.items():
                xml = xml.replace(strict, usual)
            new.writestr(part.filename, re.sub(rb'(<(?:\w+:)?workbook\b[^>]*?)\sconformance="strict"', rb"\1", xml))
    return file


class _BookReader(ExcelReader):
    def read_strings(self) -> None:
        """Reads shared strings verbatim. openpyxl drops each `x005F_`, which makes plain text look like an escape."""
        for part in self.package.Override:
            if part.ContentType == SHARED_STRINGS:
                table: Any = fromstring(self.archive.read(part.PartName[1:]))
                texts = map(Text.from_tree, table.iter(f"{{{SHEET_MAIN_NS}}}si"))
                self.shared_strings = [text.content if text else "" for text in texts]


class _SheetParser(WorkSheetParser):
    """Gives the cells that the file holds. A loaded worksheet makes every cell of a merged or linked range."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell


def _grid(sheet: Any, name: str) -> Grid:
    book = sheet.parent
    rows: dict[int, dict[int, Raw]] = {}
    with sheet._get_source() as source:
        parser = _SheetParser(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        for _, cells in parser.parse():
            for cell in cells:
                if (raw := _raw(cell["value"], cell["data_type"])) is not None:
                    rows.setdefault(cell["row"], {})[cell["column"]] = raw
    if parser.merged_cells:
        _spread(rows, parser.merged_cells.mergeCell, f"{name}: the sheet '{sheet.title}'")
    return Grid(sheet.title, {row: dict(sorted(rows[row].items())) for row in sorted(rows) if rows[row]})


def _spread(rows: dict[int, dict[int, Raw]], ranges: Iterable[CellRange], where: str) -> None:
    """Copies a merged cell's value to each cell that it covers, unless it starts in column A, where it is a title."""
    used_rows, used_columns = sorted(rows), sorted({column for cells in rows.values() for column in cells})
    covered = 0
    for merged in ranges:
        down = _between(used_rows, merged.min_row, merged.max_row)
        across = _between(used_columns, merged.min_col, merged.max_col)
        covered += max(len(down), 1) * max(len(across), 1)
        if covered > MOST_MERGED:
            raise RondelError(f"{where} has more than {MOST_MERGED:,} merged cells in use. Unmerge them.")
        raw = rows.get(merged.min_row, {}).get(merged.min_col)
        for row in down:
            for column in across:
                if raw is not None and merged.min_col > 1:
                    rows[row][column] = raw
                elif (row, column) != (merged.min_row, merged.min_col):
                    rows[row].pop(column, None)  # LibreOffice keeps what a merge hides


def _between(numbers: list[int], first: int, last: int) -> list[int]:
    return numbers[bisect_left(numbers, first) : bisect_right(numbers, last)]


def _raw(value: object, data_type: str) -> Raw:
    if value is None:
        return Unreadable(_NO_RESULT) if data_type == "f" else None
    if data_type == "e":
        return Unreadable(f"This cell shows the error {value}.")
    if isinstance(value, str):
        text = unescaped(value)
        return text if text.strip() else None
    return value if isinstance(value, int | float) else Unreadable(_DATE)
