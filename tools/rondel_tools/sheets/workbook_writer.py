"""Writes tables as a workbook, a sheet for each."""

from __future__ import annotations

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from rondel.source.scalars import is_number
from rondel_tools.sheets.escapes import escaped
from rondel_tools.sheets.model import DROPS, ID, LEVELS, STAMP, Cell, Column, Table
from rondel_tools.sheets.stamps import Origin, write_stamp
from rondel_tools.sheets.values import shown

_HEADER_ROW = 3
_LONGEST_TITLE = 28  # Excel allows 31, and openpyxl numbers the titles that repeat
_EXACT_BELOW = 10**15  # a spreadsheet keeps 15 digits
_FACE, _INK, _GREY = "Calibri", "1F3A5F", "767676"
_HEADER_FILL, _ID_FILL = PatternFill("solid", fgColor=_INK), PatternFill("solid", fgColor="EAF0F7")
_LINE = Side("thin", color="D9DEE5")
_BORDER = Border(bottom=_LINE, right=_LINE)
_NARROWEST, _WIDEST, _WIDEST_TEXT = 10, 30, 90


def write_workbook(tables: Sequence[Table], origin: Origin) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Rondel"
    for table in tables:
        _fill(book.create_sheet(table.title[:_LONGEST_TITLE]), table, origin)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, table: Table, origin: Origin) -> None:
    rules = " + ".join(origin.packs) + (f", mode {origin.mode}" if origin.mode else "")
    _text(sheet, 1, 1, f"{table.title} of {rules}").font = Font(_FACE, 14, bold=True, color=_INK)
    _text(sheet, 2, 1, table.hint).font = Font(_FACE, 10, color=_GREY)
    columns = table.columns
    stamps = len(columns) + 2
    _head(sheet, 1, "level" if table.key == LEVELS else ID, "", "left")
    _head(sheet, stamps, STAMP, "", "left")
    for number, row in enumerate(table.rows, _HEADER_ROW + 1):
        cell = _write(sheet, number, 1, Cell(int(row) if table.is_numbered else row), Column(ID, "word"))
        cell.font, cell.fill = Font(_FACE, 11, bold=row not in table.abstract, italic=row in table.abstract), _ID_FILL
        _text(sheet, number, stamps, write_stamp(origin, table, row))
    for index, column in enumerate(columns, 2):
        title = f"{column.label}\n({column.key})" if table.key == DROPS and column.label else column.key
        _head(sheet, index, title, column.note, _side(column))
        cells = [table.cell(row, column.key) for row in table.rows]
        for number, each in enumerate(cells, _HEADER_ROW + 1):
            _write(sheet, number, index, each, column)
        longest = max(map(len, [*title.split("\n"), *(shown(each.value, each.percent) for each in cells)]))
        widest = _WIDEST_TEXT if column.key == "description" else _WIDEST
        sheet.column_dimensions[get_column_letter(index)].width = max(_NARROWEST, min(longest + 5, widest))
    sheet.column_dimensions["A"].width = max(_NARROWEST, *(len(row) + 3 for row in table.rows))
    sheet.column_dimensions[get_column_letter(stamps)].hidden = True
    sheet.row_dimensions[_HEADER_ROW].height = 34 if table.key == DROPS else 22
    sheet.freeze_panes = f"B{_HEADER_ROW + 1}"
    sheet.auto_filter.ref = f"A{_HEADER_ROW}:{get_column_letter(stamps)}{_HEADER_ROW + len(table.rows)}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)


def _side(column: Column) -> str:
    return "left" if column.kind in ("text", "word") else "center"


def _head(sheet: Worksheet, index: int, title: str, note: str, side: str) -> None:
    cell = _text(sheet, _HEADER_ROW, index, title)
    cell.font, cell.fill = Font(_FACE, 11, bold=True, color="FFFFFF"), _HEADER_FILL
    cell.alignment = Alignment(side, "center", wrap_text=True)
    if note:
        cell.comment = Comment(ILLEGAL_CHARACTERS_RE.sub("?", note), "Rondel", height=90, width=260)


def _write(sheet: Worksheet, row: int, index: int, content: Cell, column: Column) -> SheetCell:
    value = content.value
    if value is None or isinstance(value, bool) or (is_number(value) and abs(value) < _EXACT_BELOW):
        cell = _cell(sheet, row, index)
        cell.value = value
        if content.percent or column.kind == "chance":
            decimals = shown(value, percent=True).removesuffix("%").partition(".")[2]
            cell.number_format = f"0.{'0' * len(decimals)}%" if decimals else "0%"
    else:
        cell = _text(sheet, row, index, shown(value, content.percent))
    if column.kind == "text" or (column.kind in ("range", "any") and isinstance(value, str)):
        cell.number_format = "@"  # or 8-10 would be taken for a date, and =) for a formula
    cell.font = Font(_FACE, 11, italic=content.derived, color=_GREY if content.derived else "000000")
    cell.alignment, cell.border = Alignment(_side(column)), _BORDER
    return cell


def _text(sheet: Worksheet, row: int, index: int, text: str) -> SheetCell:
    cell = _cell(sheet, row, index)
    cell.value = escaped(text)
    if cell.data_type != "s":  # openpyxl took it for a formula or an error
        cell.data_type, cell.quotePrefix = "s", True
    return cell


def _cell(sheet: Worksheet, row: int, index: int) -> SheetCell:
    cell = sheet.cell(row, index)
    assert isinstance(cell, SheetCell)
    return cell
