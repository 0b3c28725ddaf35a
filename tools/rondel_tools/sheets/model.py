"""Tables as Rondel makes them, and grids as a file holds them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rondel.source.text import printable

Value = str | int | float | bool | list["Value"] | None  # None is a blank
Kind = Literal["number", "chance", "range", "flag", "word", "text", "any", "setting"]
ID, TABLE, STAMP = "id", "table", "exported"  # the headers that are no values
DROPS, LEVELS, TUNING, CURVES, LOOT = "drops", "levels", "tuning", "curves", "loot"
EXTENDS = "extends"
VERSION = 2  # of the format. A file is read with the tables and columns that its own version had
THING_SECTIONS = ("enemies", "allies", "items", "buildings", "things")


class Column(NamedTuple):
    key: str
    kind: Kind
    below: tuple[str, ...] = ()  # its path inside an entry
    many: bool = False
    label: str = ""
    note: str = ""
    namespace: str = ""  # of the ids that it holds
    options: tuple[str, ...] = ()  # words that it may hold besides
    nests: bool = False  # an item of its list may be a list
    is_read_only: bool = False
    since: int = 1  # the first version of the format that has it


class Cell(NamedTuple):
    value: Value
    percent: bool = False
    derived: bool = False  # inherited, a default, or worked out from other cells


class Choices(NamedTuple):
    """What a dropdown offers."""

    words: tuple[str, ...]
    table: str = ""  # the key of a table whose ids they are, so that its new rows can be offered too


@dataclass
class Table:
    key: str  # a section or its usual name, DROPS, LEVELS, or ID_table for a lookup table
    hint: str
    possible: dict[str, Column]  # all that a designer may add
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)
    always: tuple[str, ...] = ()  # the columns shown even if empty
    abstract: set[str] = field(default_factory=set)
    is_numbered: bool = False  # its rows' ids are whole numbers
    rows_path: tuple[str, ...] = ()  # where the rows of a lookup table are in the rules
    section: str = ""  # set if each row is an entry
    row_namespace: str = ""  # set if each row names something that is defined elsewhere
    since: int = 1
    choices: dict[str, Choices] = field(default_factory=dict)  # by column
    cell_choices: dict[tuple[str, str], Choices] = field(default_factory=dict)  # by row and column

    @property
    def title(self) -> str:
        return self.key.replace("_", " ").capitalize()

    @property
    def columns(self) -> list[Column]:
        """The columns to show: `always`, then in the fullest row's order, then rare, read-only and description."""
        rows = sorted(self.rows.values(), key=lambda row: -sum(not cell.derived for cell in row.values()))
        used = Counter(key for row in rows for key in row)
        columns = [self.possible[key] for key in dict.fromkeys([*self.always, *used])]
        rare = {key for key in used if key not in self.always and used[key] * 3 < len(rows)}
        return sorted(columns, key=lambda each: (each.key == "description", each.is_read_only, each.key in rare))

    def as_of(self, version: int) -> Table:
        """Without the columns that came later, whose headings were then free for a designer's own notes."""
        possible = {key: column for key, column in self.possible.items() if column.since <= version}
        rows = {name: {key: row[key] for key in row if key in possible} for name, row in self.rows.items()}
        return replace(self, possible=possible, rows=rows, always=tuple(key for key in self.always if key in possible))

    def values_of(self, row: str) -> dict[str, Value]:
        return {key: cell.value for key, cell in self.rows[row].items()}

    def cell(self, row: str, column: str) -> Cell:
        return self.rows.get(row, {}).get(column, Cell(None))


class Unreadable(NamedTuple):
    """A cell that holds no value that rules could have, such as a date."""

    reason: str


Raw = str | int | float | bool | Unreadable | None


@dataclass
class Grid:
    """One sheet, or a whole CSV file."""

    name: str
    rows: dict[int, dict[int, Raw]]  # the filled cells, by row and column from 1
    delimiter: str = ""  # only a CSV file has one
    is_unicode: bool = True  # or else it is a CSV file that was read as Windows-1252

    def address(self, row: int, column: int) -> str:
        letters = ""
        while column:
            column, digit = divmod(column - 1, 26)
            letters = chr(ord("A") + digit) + letters
        name = self.name if re.fullmatch(r"[\w.-]+", self.name) else f"'{self.name}'"
        return f"{name}!{letters}{row}"


@dataclass
class Findings:
    """Everything to say about a file, so that one run says it all."""

    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def error(self, where: str, message: str) -> None:
        self.errors.append(printable(f"{where}: error: {message}").strip())

    def warning(self, where: str, message: str) -> None:
        self.warnings.append(printable(f"{where}: warning: {message}").strip())

    def note(self, where: str, message: str) -> None:
        self.notes.append(printable(f"{where}: note: {message}").strip())
