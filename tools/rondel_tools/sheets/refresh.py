"""Brings a working workbook up to date with the rules.

No cell moves, so the designer's formulas go on pointing at what they meant. New rows and columns go at the ends.
"""

from __future__ import annotations

import io
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from rondel import RondelError
from rondel_tools.sheets.changes import brief
from rondel_tools.sheets.dropdowns import Page, set_dropdowns
from rondel_tools.sheets.edits import EditedRow, Sheet
from rondel_tools.sheets.layout import column_for
from rondel_tools.sheets.model import ID, LEVELS, STAMP, Findings, Table
from rondel_tools.sheets.stamps import Origin, Stamp, is_stamp, write_stamp
from rondel_tools.sheets.values import same
from rondel_tools.sheets.workbook_writer import (
    AUTHOR,
    add_column,
    add_row,
    add_sheet,
    add_stamp_column,
    rewrite_cell,
    saved,
    set_note,
    title_of,
    write_cell,
    write_text,
)

_FLAGS = ("=TRUE()", "=FALSE()")  # as LibreOffice saves them


@dataclass
class Tally:
    updated: int = 0  # cells
    kept: int = 0  # edited cells and new rows that the rules do not have
    rows: int = 0
    columns: int = 0
    sheets: int = 0
    formulas: int = 0  # among the values of the rules


class Refresh:
    """`sheets` are the file as the import reads it."""

    def __init__(self, path: Path, sheets: Sequence[Sheet], origin: Origin, findings: Findings) -> None:
        self.sheets, self.origin, self.findings, self.tally = sheets, origin, findings, Tally()
        self.book = _opened(path, findings)
        if any(sheet.header.table or sheet.grid.name not in self.book.sheetnames for sheet in sheets):
            raise RondelError(f"{path}: only a plain .xlsx workbook with a sheet for each table can be refreshed.")

    def content(self, tables: dict[str, Table], wanted: Sequence[Table]) -> bytes:
        """`wanted` are the tables to add if the file lacks them."""
        ours = [(sheet, tables[sheet.table.key]) for sheet in self.sheets if sheet.table]
        present = {(table.key, row.id) for sheet, table in ours for row in sheet.rows}
        pages = []
        for sheet, table in ours:
            pages.append(self._refreshed(sheet, table, [row for row in table.rows if (table.key, row) not in present]))
            present |= {(table.key, row) for row in table.rows}
        missing = [table for table in wanted if all(table is not page.table for page in pages)]
        self.tally.sheets = len(missing)
        set_dropdowns(self.book, [*pages, *(add_sheet(self.book, table, self.origin) for table in missing)])
        self.book.calculation.fullCalcOnLoad = True
        return saved(self.book)

    def _refreshed(self, sheet: Sheet, table: Table, new_rows: list[str]) -> Page:
        assert sheet.table
        header, filled = sheet.header, sheet.grid.rows
        columns = {column.key: index for index, column in sheet.columns(sheet.table).items()}
        page = Page(self.book[sheet.grid.name], table, header.row, {ID: header.id, **columns})
        page.rows = {row.id: row.number for row in sheet.rows}
        self._update_headings(page, sheet)
        # A formula that gives an empty text is not in the grid, but its place is taken.
        taken = [(cell.row, cell.column) for cell in page.sheet._cells.values() if cell.value is not None]
        taken += [(merged.max_row, merged.max_col) for merged in page.sheet.merged_cells.ranges]
        added = self._add_columns(page, header.stamp, max(column for _, column in taken))
        for row in sheet.rows:
            self._update_row(page, sheet, row, added)
        for number, name in enumerate(new_rows, max(row for row, _ in taken) + 1):
            add_row(page, number, name, self.origin)
        self.tally.rows += len(new_rows)
        if str(filled.get(1, {}).get(1)).startswith(f"{table.title} of "):
            write_text(page.sheet, 1, 1, title_of(table, self.origin))
        if page.sheet.auto_filter.ref:
            area = CellRange(page.sheet.auto_filter.ref)
            area.max_col = max(area.max_col, *page.columns.values())
            area.max_row = max([area.max_row, *page.rows.values()])
            page.sheet.auto_filter.ref = area.coord
        return page

    def _update_headings(self, page: Page, sheet: Sheet) -> None:
        for index, heading in sheet.header.headings.items():
            where, cell = sheet.grid.address(page.header_row, index), page.sheet.cell(page.header_row, index)
            key = next((key for key, at in page.columns.items() if at == index), None)
            if key is None:
                if column_for(heading, page.table):  # it was free in the release that made this file
                    write_text(page.sheet, page.header_row, index, f"My {heading}")
                    self.findings.note(where, f"The rules now have a column '{heading}', so yours is 'My {heading}'.")
            elif key in page.table.possible:
                if isinstance(cell, SheetCell) and (not cell.comment or cell.comment.author == AUTHOR):
                    set_note(cell, page.table.possible[key].note)
            elif any(key in row.record for row in sheet.rows):
                self.findings.warning(where, f"'{key}' has left the rules. Its column is as it was.")

    def _add_columns(self, page: Page, stamps: int | None, last: int) -> set[str]:
        columns = [column for column in page.table.columns if column.key not in page.columns]
        if columns or not stamps:
            _free_widths_after(page, last)
        for index, column in enumerate(columns, last + 1):
            add_column(page, index, column)
        if stamps:
            page.columns[STAMP] = stamps
        else:
            add_stamp_column(page, last + len(columns) + 1)
        self.tally.columns += len(columns)
        return {column.key for column in columns}

    def _update_row(self, page: Page, sheet: Sheet, row: EditedRow, added: set[str]) -> None:
        """An edit that the rules lack keeps its old record, so that the import still sees it, and any conflict."""
        table, stamp = page.table, None
        for index, raw in sheet.grid.rows[row.number].items():
            if is_stamp(raw):
                page.sheet.cell(row.number, index).value = None
        if row.id in table.rows:
            values = table.values_of(row.id)
            for key, index in page.columns.items():
                if key in added:
                    write_cell(page.sheet, row.number, index, table.cell(row.id, key), table.possible[key])
                elif key not in (ID, STAMP) and not self._update_cell(page, sheet, row, key):
                    values[key] = row.record.get(key)
            stamp = Stamp(self.origin, table.key, row.id, values)
        elif row.was_exported:
            self.findings.warning(row.where, f"'{row.id}' has left the rules. Its row is as it was.")
            stamp = Stamp(self.origin, table.key, row.id, row.record)
        else:
            self.tally.kept += 1
            if original := row.original:  # the columns that are new are blank in it, and were not cleared
                values = {key: value for key, value in original.values.items() if key not in added}
                stamp = Stamp(self.origin, table.key, original.row, values)
        if stamp:
            write_text(page.sheet, row.number, page.columns[STAMP], write_stamp(stamp))

    def _update_cell(self, page: Page, sheet: Sheet, row: EditedRow, key: str) -> bool:
        """Returns whether the cell now holds what the rules do."""
        table, index = page.table, page.columns[key]
        cell, now = page.sheet.cell(row.number, index), table.cell(row.id, key)
        edit = next((edit for edit in row.edits if edit.column.key == key), None)
        held = edit.new if edit else row.record.get(key)
        is_formula = cell.data_type == "f" and cell.value not in _FLAGS
        self.tally.formulas += is_formula and key in table.possible
        if cell.value in _FLAGS:  # or it would be a formula with no result
            cell.value = cell.value == _FLAGS[0]
        if key not in table.possible or key in row.faults:
            return False
        is_worked_out = held is None and now.derived and (table.key == LEVELS or bool(table.rows_path))
        if edit and not (same(held, now.value) or (is_worked_out and not is_formula)):
            self.tally.kept += 1
            return False
        if is_formula or cell.coordinate in page.sheet.merged_cells:
            if not same(held, now.value):
                problem = (
                    f"This gives {brief(held, now.percent)}, and the rules now have {brief(now.value, now.percent)}."
                )
                self.findings.warning(sheet.grid.address(row.number, index), f"{problem} The cell is as it was.")
            return same(held, now.value)
        self.tally.updated += not same(held, now.value)
        rewrite_cell(page.sheet, row.number, index, now, table.possible[key])
        return True


def _opened(path: Path, findings: Findings) -> Workbook:
    try:
        with warnings.catch_warnings(record=True) as dropped:
            warnings.simplefilter("always")
            book = load_workbook(io.BytesIO(path.read_bytes()), rich_text=True)
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise RondelError(f"{path}: this cannot be refreshed ({error}). Save it as a plain .xlsx.") from None
    for message in dict.fromkeys(str(each.message) for each in dropped):
        findings.warning(path.name, message)
    return book


def _free_widths_after(page: Page, last: int) -> None:
    """One width may be saved for a run of columns, and Excel refuses a file in which two such runs overlap."""
    widths = page.sheet.column_dimensions
    for run in list(widths.values()):
        if run.min and run.min > last:
            del widths[get_column_letter(run.min)]
        elif run.max:
            run.max = min(run.max, last)
