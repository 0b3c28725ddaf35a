"""Writes tables as a workbook, a sheet for each."""

from __future__ import annotations

import io
from collections.abc import Sequence
from copy import copy
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from rondel.source.scalars import is_number
from rondel_tools.sheets.dropdowns import Page, set_dropdowns
from rondel_tools.sheets.escapes import escaped
from rondel_tools.sheets.model import DROPS, ID, LEVELS, STAMP, Cell, Column, Table
from rondel_tools.sheets.stamps import Origin, Stamp, write_stamp
from rondel_tools.sheets.values import shown

_HEADER_ROW = 3
_LONGEST_TITLE = 28  # Excel allows 31, and openpyxl numbers the titles that repeat
_EXACT_BELOW = 10**15  # a spreadsheet keeps 15 digits
AUTHOR = "Rondel"
_FACE, _INK, _GREY, _BLACK = "Calibri", "1F3A5F", "767676", "000000"
_HEADER_FILL, _ID_FILL = PatternFill("solid", fgColor=_INK), PatternFill("solid", fgColor="EAF0F7")
_READ_ONLY_HEAD, _READ_ONLY_FILL = PatternFill("solid", fgColor="5F6B7A"), PatternFill("solid", fgColor="F3F3F3")
_LINE = Side("thin", color="D9DEE5")
_BORDER = Border(bottom=_LINE, right=_LINE)
_NARROWEST, _WIDEST, _WIDEST_TEXT = 10, 30, 90


def write_workbook(tables: Sequence[Table], origin: Origin) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = AUTHOR
    set_dropdowns(book, [add_sheet(book, table, origin) for table in tables])
    return saved(book)


def saved(book: Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def add_sheet(book: Workbook, table: Table, origin: Origin) -> Page:
    sheet = book.create_sheet(table.title[:_LONGEST_TITLE])
    page = Page(sheet, table, _HEADER_ROW, {ID: 1})
    write_text(sheet, 1, 1, title_of(table, origin)).font = Font(_FACE, 14, bold=True, color=_INK)
    write_text(sheet, 2, 1, table.hint).font = Font(_FACE, 10, color=_GREY)
    _head(page, 1, "level" if table.key == LEVELS else ID, "", "left")
    for index, column in enumerate(table.columns, 2):
        add_column(page, index, column)
    add_stamp_column(page, len(page.columns) + 1)
    for number, row in enumerate(table.rows, _HEADER_ROW + 1):
        add_row(page, number, row, origin)
    sheet.column_dimensions["A"].width = max(_NARROWEST, *(len(row) + 3 for row in table.rows))
    sheet.row_dimensions[_HEADER_ROW].height = 34 if table.key == DROPS else 22
    sheet.freeze_panes = f"B{_HEADER_ROW + 1}"
    sheet.auto_filter.ref = f"A{_HEADER_ROW}:{get_column_letter(page.columns[STAMP])}{_HEADER_ROW + len(table.rows)}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    return page


def title_of(table: Table, origin: Origin) -> str:
    return f"{table.title} of {' + '.join(origin.packs)}" + (f", mode {origin.mode}" if origin.mode else "")


def add_column(page: Page, index: int, column: Column) -> None:
    table, page.columns[column.key] = page.table, index
    title = f"{column.label}\n({column.key})" if table.key == DROPS and column.label else column.key
    _head(page, index, title, column.note, _side(column)).fill = (
        _READ_ONLY_HEAD if column.is_read_only else _HEADER_FILL
    )
    cells = (table.cell(row, column.key) for row in table.rows)
    longest = max(map(len, [*title.split("\n"), *(shown(each.value, each.percent) for each in cells)]))
    widest = _WIDEST_TEXT if column.key == "description" else _WIDEST
    page.sheet.column_dimensions[get_column_letter(index)].width = max(_NARROWEST, min(longest + 5, widest))


def add_stamp_column(page: Page, index: int) -> None:
    page.columns[STAMP] = index
    _head(page, index, STAMP, "", "left")
    page.sheet.column_dimensions[get_column_letter(index)].hidden = True


def add_row(page: Page, number: int, row: str, origin: Origin) -> None:
    table, page.rows[row] = page.table, number
    name = Cell(int(row) if table.is_numbered else row)
    cell = write_cell(page.sheet, number, page.columns[ID], name, Column(ID, "word"))
    cell.font, cell.fill = Font(_FACE, 11, bold=row not in table.abstract, italic=row in table.abstract), _ID_FILL
    for key, index in page.columns.items():
        if column := table.possible.get(key):
            write_cell(page.sheet, number, index, table.cell(row, key), column)
    stamp = Stamp(origin, table.key, row, table.values_of(row))
    write_text(page.sheet, number, page.columns[STAMP], write_stamp(stamp))


def _side(column: Column) -> str:
    return "left" if column.kind in ("text", "word") else "center"


def _head(page: Page, index: int, title: str, note: str, side: str) -> SheetCell:
    cell = write_text(page.sheet, page.header_row, index, title)
    cell.font, cell.fill = Font(_FACE, 11, bold=True, color="FFFFFF"), _HEADER_FILL
    cell.alignment = Alignment(side, "center", wrap_text=True)
    set_note(cell, note)
    return cell


def set_note(cell: SheetCell, note: str) -> None:
    if note:
        cell.comment = Comment(ILLEGAL_CHARACTERS_RE.sub("?", note), AUTHOR, height=90, width=260)


def write_cell(sheet: Worksheet, row: int, index: int, content: Cell, column: Column) -> SheetCell:
    cell = _write_value(sheet, row, index, content, column)
    cell.font = Font(_FACE, 11, italic=content.derived, color=_GREY if content.derived else _BLACK)
    cell.alignment, cell.border = Alignment(_side(column)), _BORDER
    if column.is_read_only:
        cell.fill = _READ_ONLY_FILL
    return cell


def rewrite_cell(sheet: Worksheet, row: int, index: int, content: Cell, column: Column) -> None:
    """Keeps the look that the designer gave it, except that an inherited value is grey and any other is not."""
    cell = _write_value(sheet, row, index, content, column)
    font: Any = copy(cell.font)
    if content.derived != (font.color is not None and str(font.color.rgb).endswith(_GREY)):
        font.italic, font.color = content.derived, _GREY if content.derived else _BLACK
        cell.font = font


def _write_value(sheet: Worksheet, row: int, index: int, content: Cell, column: Column) -> SheetCell:
    value = content.value
    if value is None or isinstance(value, bool) or (is_number(value) and abs(value) < _EXACT_BELOW):
        cell = _cell(sheet, row, index)
        cell.value = value
        if content.percent or column.kind == "chance":
            decimals = shown(value, percent=True).removesuffix("%").partition(".")[2]
            cell.number_format = f"0.{'0' * len(decimals)}%" if decimals else "0%"
    else:
        cell = write_text(sheet, row, index, shown(value, content.percent))
    if column.kind == "text" or (column.kind in ("range", "any") and isinstance(value, str)):
        cell.number_format = "@"  # or 8-10 would be taken for a date, and =) for a formula
    return cell


def write_text(sheet: Worksheet, row: int, index: int, text: str) -> SheetCell:
    cell = _cell(sheet, row, index)
    cell.value = escaped(text)
    if cell.data_type != "s":  # openpyxl took it for a formula or an error
        cell.data_type, cell.quotePrefix = "s", True
    return cell


def _cell(sheet: Worksheet, row: int, index: int) -> SheetCell:
    cell = sheet.cell(row, index)
    assert isinstance(cell, SheetCell)
    return cell
