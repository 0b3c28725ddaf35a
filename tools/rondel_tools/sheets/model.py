"""Tables as Rondel makes them, and grids as a file holds them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rondel.source.text import printable

Value = str | int | float | bool | list["Value"] | None  # None is a blank
Kind = Literal["number", "chance", "range", "flag", "word", "text", "any"]
ID, TABLE, STAMP = "id", "table", "exported"  # the headers that are no values
DROPS, LEVELS, TUNING, CURVES = "drops", "levels", "tuning", "curves"
THING_SECTIONS = ("enemies", "allies", "items", "buildings", "things")


class Column(NamedTuple):
    key: str
    kind: Kind
    below: tuple[str, ...] = ()  # its path inside an entry
    many: bool = False
    label: str = ""
    note: str = ""


class Cell(NamedTuple):
    value: Value
    percent: bool = False
    derived: bool = False  # inherited, a default, or worked out from other cells


@dataclass
class Table:
    key: str  # a section, DROPS, LEVELS, or ID_table for a lookup table
    hint: str
    possible: dict[str, Column]  # all that a designer may add
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)
    always: tuple[str, ...] = ()  # the columns shown even if empty
    abstract: set[str] = field(default_factory=set)
    is_numbered: bool = False  # its rows' ids are whole numbers
    rows_path: tuple[str, ...] = ()  # where the rows of a lookup table are in the rules

    @property
    def title(self) -> str:
        return self.key.replace("_", " ").capitalize()

    @property
    def columns(self) -> list[Column]:
        """The columns to show: `always` first, then in the fullest row's order, with rare ones and description last."""
        rows = sorted(self.rows.values(), key=lambda row: -sum(not cell.derived for cell in row.values()))
        used = Counter(key for row in rows for key in row)
        keys = list(dict.fromkeys([*self.always, *used]))
        keys.sort(key=lambda key: (key == "description", key not in self.always and used[key] * 3 < len(rows)))
        return [self.possible[key] for key in keys]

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
