"""Finds the cells of a file that differ from what was exported."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import NamedTuple

from rondel.source.spelling import nearest, suggestion
from rondel_tools.sheets.copies import probable_original
from rondel_tools.sheets.garbling import NOT_UTF8, SAVE_AS_UTF8, is_garbled, keeps_a_letter, lost_letters
from rondel_tools.sheets.layout import Header, column_for, find_header, key_of, text_of
from rondel_tools.sheets.model import (
    DROPS,
    EXTENDS,
    ID,
    LEVELS,
    LOOT,
    TABLE,
    VERSION,
    Column,
    Findings,
    Grid,
    Raw,
    Table,
    Value,
)
from rondel_tools.sheets.stamps import Stamp, is_stamp, read_stamp
from rondel_tools.sheets.tables import drops_column, tables_as_of
from rondel_tools.sheets.values import Misread, Reader, same, shown, squeezed

_ID = re.compile(r"[a-z_][a-z0-9_]*")
_LEVEL = re.compile(r"(-?\d{1,9})(?:[.,]0+)?")
_SUMMARIES = ("total", "totals", "grand_total", "subtotal", "sum", "average", "mean", "median")
_LOOKS_LIKE_A_SLIP = 0.8


class Edit(NamedTuple):
    where: str
    column: Column
    old: Value
    new: Value
    typed_percent: bool


@dataclass
class EditedRow:
    where: str
    table: Table
    id: str
    number: int
    was_exported: bool
    record: dict[str, Value]  # what its cells are compared with
    original: Stamp | None = None  # the record of the row that it is a copy of
    edits: list[Edit] = field(default_factory=list)
    faults: dict[str, tuple[str, str]] = field(default_factory=dict)  # by column: where it is, and what is wrong


def stamps_in(grid: Grid, findings: Findings) -> list[Stamp]:
    stamps = []
    for row, cells in grid.rows.items():
        for column, raw in cells.items():
            try:
                stamps += [read_stamp(raw)] if is_stamp(raw) else []
            except Misread as fault:
                findings.error(grid.address(row, column), str(fault))
    return stamps


def edited_rows(grids: Sequence[Grid], tables: dict[str, Table], findings: Findings) -> list[EditedRow]:
    """The rows that are new, or have a changed cell."""
    rows: dict[tuple[str, str], EditedRow] = {}
    for row in (row for sheet in read_sheets(grids, tables, findings) for row in sheet.rows):
        for fault in row.faults.values():
            findings.error(*fault)
        first = rows.setdefault((row.table.key, row.id), row)
        if [edit[1:4] for edit in first.edits] != [edit[1:4] for edit in row.edits]:
            findings.error(row.where, f"'{row.id}' is also at {first.where}. Give a new row its own id.")
    return [row for row in rows.values() if row.edits or not (row.was_exported or row.id in row.table.rows)]


def read_sheets(grids: Sequence[Grid], tables: dict[str, Table], findings: Findings) -> list[Sheet]:
    """Reads each grid that has a header. One whose name starts with # is left out."""
    stamped = [(grid, stamps_in(grid, findings)) for grid in grids if grid.delimiter or not grid.name.startswith("#")]
    tables = tables_as_of(tables, max((stamp.version for _, some in stamped for stamp in some), default=VERSION))
    exported = {stamp.table for _, some in stamped for stamp in some}
    headed = []
    for grid, stamps in stamped:
        if header := find_header(grid):
            headed.append((grid, header, stamps))
        elif stamps or len(grids) == 1:
            findings.error(grid.name, f"There is no header: a row with '{ID}' and the names of the columns.")
        elif grid.rows:
            findings.warning(grid.name, f"This sheet has no '{ID}' column, so it is left out.")

    def read(grid: Grid, header: Header, stamps: list[Stamp], findings: Findings) -> Sheet:
        # A designer's own sheet may be older than the table of its name.
        known = {key: each for key, each in tables.items() if stamps or each.since == 1 or key not in exported}
        return Sheet(grid, header, stamps, known, findings)

    # The rows of Loot say which columns Drops has, and how to read them.
    for row in [row for each in headed for row in read(*each, Findings()).rows if row.table.key == LOOT]:
        roll = next((str(edit.new) for edit in row.edits if edit.column.key == "roll"), "")
        if roll or row.id not in row.table.rows:
            columns = tables[DROPS].possible | {row.id: drops_column(row.id, roll)}
            tables[DROPS] = replace(tables[DROPS], possible=columns)
    return [read(*each, findings) for each in headed]


class Sheet:
    """A grid, read against the rules. `table` is None if its rows name their own, or it is no table."""

    def __init__(
        self, grid: Grid, header: Header, stamps: list[Stamp], tables: dict[str, Table], findings: Findings
    ) -> None:
        self.grid, self.header, self.tables, self.findings = grid, header, tables, findings
        self.body = {number: cells for number, cells in grid.rows.items() if number > header.row and cells}
        self.exported = {(stamp.table, stamp.row): stamp.values for stamp in stamps}
        self.carried = self._carried_stamps()
        self.reader = Reader(grid)
        self.known_columns: dict[str, dict[int, Column]] = {}
        self.reported: set[int] = set()
        self.texts: list[tuple[str, str, str]] = []  # of each cell with text: where it is, what it holds and held
        self.table = None if header.table else self._own_table()
        self.rows = self._rows()

    def _carried_stamps(self) -> dict[int, Stamp]:
        """Returns the stamps that came with a copy of their row, by the number of the copy."""
        carried, is_shuffled = {}, False
        for number, cells in self.body.items():
            name = key_of(cells.get(self.header.id))
            for stamp in stamps_in(Grid("", {number: cells}), Findings()):
                if stamp.row == name:  # a copy may carry an older one
                    self.exported[stamp.table, name] = stamp.values
                else:
                    carried[number] = stamp
                    is_shuffled |= (stamp.table, name) in self.exported and not text_of(
                        cells[self.header.id]
                    ).startswith("#")
        return {} if is_shuffled else carried  # a sort that left the stamps behind

    def _rows(self) -> list[EditedRow]:
        if not (self.table or self.header.table):
            report = self.findings.error if self.grid.delimiter else self.findings.warning
            report(self.grid.name, f"This is no table of the rules. Name it, or a '{TABLE}' column, after one.")
            return []
        found = [self._row(number, cells, self.table) for number, cells in self.body.items()]
        if not self.grid.is_unicode:
            self._refuse_garbled()
        return [row for row in found if row]

    def _refuse_garbled(self) -> None:
        proven = keeps_a_letter((new, old) for _, new, old in self.texts)
        for where, new, old in self.texts:
            if new != old and is_garbled(new, old, proven=proven):
                was = f", where the export has '{old[:40]}'" if old else ""
                self.findings.error(where, f"{NOT_UTF8} That gives '{new[:40]}'{was}. {SAVE_AS_UTF8}")

    def _own_table(self) -> Table | None:
        """Identifies the sheet's table by its stamps, its name or, for a CSV file, its ids and headings."""
        votes = Counter(table for table, _ in self.exported)
        named = self.tables.get(key_of(PurePath(self.grid.name).stem))
        headings = self.header.headings.values()
        # A file such as loot.csv held another table before there was one of that name.
        if not votes and named and (named.since == 1 or any(column_for(each, named) for each in headings)):
            return named
        if not votes and self.grid.delimiter:
            ids = [key_of(cells.get(self.header.id)) for cells in self.body.values()]
            for key, table in self.tables.items():
                known = sum(column_for(heading, table) is not None for heading in headings)
                votes[key] = known * sum(name in table.rows for name in ids)
        return self.tables.get((+votes).most_common(1)[0][0]) if +votes else None

    def _row(self, number: int, cells: dict[int, Raw], table: Table | None) -> EditedRow | None:
        where, written = self.grid.address(number, self.header.id), text_of(cells.get(self.header.id))
        first = text_of(next(iter(cells.values())))
        if first.startswith("#") or written.startswith("#") or key_of(written) == ID:
            return None
        named = key_of(cells.get(self.header.table or 0))
        table = table or self.tables.get(named)
        name = self._id(written, table)
        known = table is not None and (name in table.rows or (table.key, name) in self.exported)
        filled = [column for column, raw in cells.items() if not is_stamp(raw)]
        if not known and (len(filled) < 2 or key_of(first) in _SUMMARIES or key_of(written) in _SUMMARIES):
            if filled:
                self.findings.warning(where, "This row is taken for a note or a total, and left out.")
            return None
        if table is None:
            problem = f"Unknown table '{named}'." if named else "This row names no table."
            self.findings.error(
                self.grid.address(number, self.header.table or 1), f"{problem} {suggestion(named, self.tables)}"
            )
        elif not name:
            self.findings.error(where, _bad_id(written, table))
        elif stray := [each for each, raw in cells.items() if is_stamp(raw) and each in self.header.headings]:
            self.findings.error(self.grid.address(number, stray[0]), "This row's cells have slipped to the left.")
        elif self.header.stamp and any(is_stamp(raw) and each > self.header.stamp for each, raw in cells.items()):
            self.findings.error(where, "This row has too many cells. Is there a comma that needs quotes round it?")
        else:
            record = self.exported.get((table.key, name))
            return self._compared(cells, EditedRow(where, table, name, number, record is not None, record or {}))
        return None

    def _id(self, written: str, table: Table | None) -> str:
        """Returns the row id in a cell, or "" if it is invalid. Only an existing id may be spelt loosely."""
        if table and table.is_numbered:
            return str(int(level[1])) if (level := _LEVEL.fullmatch(written)) else ""
        return key_of(written) if _ID.fullmatch(written) or (table and key_of(written) in table.rows) else ""

    def _compared(self, cells: dict[int, Raw], row: EditedRow) -> EditedRow:
        number, columns = row.number, self.columns(row.table)
        self._find_original(row)
        for index, column in columns.items():
            where, raw, old = self.grid.address(number, index), cells.get(index), row.record.get(column.key)
            if column.is_read_only or column.key not in row.table.possible:
                if (
                    raw is None
                    or (column.is_read_only and not row.was_exported)
                    or self._is_as_exported(raw, column, old)
                ):
                    continue
                if column.is_read_only:
                    self.findings.warning(where, f"'{column.key}' is read-only, so this cell is left out.")
                elif not (row.original and self._is_as_exported(raw, column, row.original.values.get(column.key))):
                    row.faults[column.key] = (
                        where,
                        f"'{column.key}' has left the rules since the export. Clear this cell.",
                    )
                continue
            try:
                new = self.reader.value(raw, column, row.original.values.get(column.key) if row.original else old)
            except Misread as fault:
                row.faults[column.key] = where, str(fault)
                continue
            if column.kind == "text":
                text, before = squeezed(shown(new)), squeezed(shown(old))
                if lost_letters(text, before):
                    problem = f"'{before[:40]}' has become '{text[:40]}', as in a file that is not UTF-8."
                    self.findings.warning(where, f"{problem} The cell is left out. {SAVE_AS_UTF8}")
                    continue
                self.texts.append((where, text, before))
            if not same(old, new):
                typed_percent = column.kind != "text" and isinstance(raw, str) and "%" in raw
                row.edits.append(Edit(where, column, old, new, typed_percent))
        if not row.was_exported and row.id not in row.table.rows:
            self._link_to_original(row, cells)
        row.edits.sort(key=lambda edit: edit.column.key)
        for index in sorted(cells.keys() - columns.keys() - {self.header.id, self.header.table, self.header.stamp}):
            if not is_stamp(cells[index]):
                self._leave_out(number, index, row.table)
        return row

    def _find_original(self, row: EditedRow) -> None:
        stamp = self.carried.get(row.number)
        if row.was_exported or not stamp or stamp.table != row.table.key:
            return
        if row.id not in row.table.rows:
            row.original = stamp
        elif row.table.cell(row.id, EXTENDS).value == stamp.row:  # an earlier import of it has been applied
            row.original, row.record = stamp, stamp.values

    def _link_to_original(self, row: EditedRow, cells: dict[int, Raw]) -> None:
        """Makes a copy extend its original, for the effects and the picture, unless it was given another parent."""
        table, original = row.table, row.original
        filled = {edit.column.key: edit.new for edit in row.edits}
        can_extend = bool(table.section) and EXTENDS in table.possible
        if original is None:
            if can_extend and table.since == 1 and (like := probable_original(table, filled)):
                problem = f"'{row.id}' looks like a copy of '{like}', but does not get its effects or its picture."
                self.findings.warning(row.where, f"{problem} For those, put {like} under '{EXTENDS}'.")
            return
        where = {column.key: (self.grid.address(row.number, at), at) for at, column in self.columns(table).items()}
        if can_extend:
            keeps_parent = EXTENDS not in where or same(filled.get(EXTENDS), original.values.get(EXTENDS))
            if original.row not in table.rows or not (keeps_parent or filled.get(EXTENDS) == original.row):
                return
            link = Edit(where.get(EXTENDS, (row.where,))[0], table.possible[EXTENDS], None, original.row, False)
            row.edits = [link, *(edit for edit in row.edits if edit.column.key != EXTENDS)]
        for key, (address, index) in where.items():
            column, old = table.possible.get(key), original.values.get(key)
            if column and not column.is_read_only and key != EXTENDS and old is not None and index not in cells:
                row.edits.append(Edit(address, column, old, None, False))

    def _is_as_exported(self, raw: Raw, column: Column, old: Value) -> bool:
        try:
            return same(self.reader.value(raw, column, old), old)
        except Misread:
            return False

    def columns(self, table: Table) -> dict[int, Column]:
        """Returns the columns by index, including those removed since the export, so they are not taken for typos."""
        if table.key not in self.known_columns:
            found = self.known_columns[table.key] = {}
            exported = {key for (owner, _), values in self.exported.items() if owner == table.key for key in values}
            gone = {key: Column(key, "any") for key in exported - table.possible.keys()}
            for index, heading in self.header.headings.items():
                column = gone.get(key_of(heading)) or column_for(heading, table)
                if column and column.key != key_of(heading) and self._heads_another(heading):
                    continue  # it only looks like this column's display name
                if column in found.values() and index not in self.reported:
                    self.reported.add(index)
                    self.findings.error(self.grid.address(self.header.row, index), f"'{heading}' heads two columns.")
                elif column and column not in found.values():
                    found[index] = column
        return self.known_columns[table.key]

    def _heads_another(self, heading: str) -> bool:
        """Whether it is the key of a column that is no stat, in a file where all tables share one header."""
        columns = (table.possible.get(heading) for table in self.tables.values() if self.header.table)
        return any(column and column.below[:1] != ("stats",) for column in columns)

    def _leave_out(self, number: int, index: int, table: Table) -> None:
        """Reports an unknown column. Designers add their own, so it is only a warning unless it looks a mistake."""
        heading, where = self.header.headings.get(index, ""), self.grid.address(self.header.row, index)
        if self.header.table and any(column_for(heading, other) for other in self.tables.values()):
            self.findings.error(self.grid.address(number, index), f"A row of {table.key} has no '{heading}'.")
        elif index not in self.reported and not heading.startswith("#"):
            self.reported.add(index)
            unused = table.possible.keys() - {column.key for column in self.columns(table).values()}
            if meant := nearest(key_of(heading), sorted(unused), _LOOKS_LIKE_A_SLIP):
                self.findings.error(where, f"Unknown column '{heading}'. Did you mean '{meant}'?")
            else:
                problem = f"'{heading}' is not in the rules" if heading else "This has no heading"
                hint = "To make it a loot table, give it a row in Loot." * (table.key == DROPS and LOOT in self.tables)
                self.findings.warning(where, f"{problem}, so the column is left out. {hint}")


def _bad_id(written: str, table: Table) -> str:
    skip = "or start it with # to leave the row out."
    if not written:
        return f"This row has no id. Give it one, {skip}"
    if table.is_numbered:
        what = "level" if table.key == LEVELS else "key of this table"
        return f"'{written}' is not a {what}. Write a whole number, {skip}"
    tidied = re.sub(r"[^a-z0-9]+", "_", written.lower()).strip("_").lstrip("0123456789_") or "my_id"
    return f"'{written}' is not an id. Write one such as {tidied}, {skip}"
