"""Gives a workbook's cells their dropdowns.

Each takes its list through a defined name, by which a refresh tells it from the designer's own. None refuses what is
typed, since a cell may hold several ids, or one that is yet to be added. The import checks them all.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from openpyxl import Workbook
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from rondel_tools.sheets.model import ID, Choices, Table

_LISTS = "# Rondel lists"  # the import leaves out a sheet whose name starts with #
_PREFIX = "rondel_list_"
_SPARE_ROWS = 50


@dataclass
class Page:
    """Where a table stands on a sheet."""

    sheet: Worksheet
    table: Table
    header_row: int
    columns: dict[str, int]  # by key, with the ids and the stamps
    rows: dict[str, int] = field(default_factory=dict)

    def cells_of(self, key: str) -> str:
        letter, last = get_column_letter(self.columns[key]), max(self.rows.values(), default=self.header_row)
        return f"${letter}${self.header_row + 1}:${letter}${last + _SPARE_ROWS}"


def set_dropdowns(book: Workbook, pages: Sequence[Page]) -> None:
    _remove_earlier(book)
    by_table = {page.table.key: page for page in reversed(pages)}
    names: dict[Choices, str] = {}
    for page in pages:
        for cells, choices in _dropdowns(page):
            if choices not in names:
                name = names[choices] = f"{_PREFIX}{len(names) + 1}"
                if home := by_table.get(choices.table):
                    source = f"{quote_sheetname(home.sheet.title)}!{home.cells_of(ID)}"
                else:
                    source = _listed(book, len(names), choices.words)
                book.defined_names[name] = DefinedName(name, attr_text=source)
            dropdown = DataValidation(type="list", formula1=names[choices], allow_blank=True, showErrorMessage=False)
            dropdown.add(cells.replace("$", ""))
            page.sheet.add_data_validation(dropdown)


def _dropdowns(page: Page) -> Iterator[tuple[str, Choices]]:
    """Yields those for the columns in which the designer has none of their own."""
    own = [cells for each in page.sheet.data_validations.dataValidation for cells in each.sqref.ranges]
    free = {
        key for key, index in page.columns.items() if not any(each.min_col <= index <= each.max_col for each in own)
    }
    yield from ((page.cells_of(key), choices) for key, choices in page.table.choices.items() if key in free)
    for (row, key), choices in page.table.cell_choices.items():
        if key in free and row in page.rows:
            yield f"{get_column_letter(page.columns[key])}{page.rows[row]}", choices


def _listed(book: Workbook, index: int, words: Sequence[str]) -> str:
    """Writes ids in a column of a hidden sheet, and returns their range."""
    if _LISTS not in book.sheetnames:
        book.create_sheet(_LISTS).sheet_state = "hidden"
    for number, word in enumerate(words, 1):
        book[_LISTS].cell(number, index, word)
    letter = get_column_letter(index)
    return f"{quote_sheetname(_LISTS)}!${letter}$1:${letter}${len(words)}"


def _remove_earlier(book: Workbook) -> None:
    if _LISTS in book.sheetnames:
        book.remove(book[_LISTS])
    for name in [name for name in book.defined_names if name.startswith(_PREFIX)]:
        del book.defined_names[name]
    for sheet in book.worksheets:
        found = sheet.data_validations
        found.dataValidation = [each for each in found.dataValidation if not str(each.formula1).startswith(_PREFIX)]
