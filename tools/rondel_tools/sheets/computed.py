"""The read-only columns that packs declare under `columns`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rondel.errors import ScriptError
from rondel.language.operations import show
from rondel.packs.tree import Entry, Tree
from rondel.rules.columns import ComputedColumn
from rondel.runtime.game import Game
from rondel.runtime.ruleset import Ruleset
from rondel.source.scalars import is_number
from rondel_tools.sheets.model import ID, STAMP, TABLE, Cell, Column, Findings, Table
from rondel_tools.sheets.values import tidy

_SEED = 1


def declare_columns(tree: Tree, tables: Mapping[str, Table]) -> None:
    for entry in tree.of("columns"):
        for table in _tables_of(entry, tables):
            key = f"columns.{entry.id}" if entry.id in (ID, TABLE, STAMP, *table.possible) else entry.id
            note = f"{entry.node.text('description')} Read-only: it is worked out at each export.".strip()
            table.possible[key] = Column(key, "any", ("columns", entry.id), note=note, is_read_only=True, since=2)


def fill_columns(ruleset: Ruleset, tables: Mapping[str, Table], findings: Findings) -> None:
    """Works out their cells. A formula that fails leaves a blank and a warning, since play does not need it."""
    subjects: dict[str, Mapping[str, Any]] = {"statuses": ruleset.statuses}
    subjects |= dict.fromkeys(("actions", "skills"), ruleset.actions)
    for entry in ruleset.tree.of("columns"):
        result = ruleset.analysis.result(entry)
        if result.report and result.report.failed:
            fault = next(each for each in result.report.diagnostics if each.severity == "error")
            findings.warning(str(fault.place), f"The column {entry.id} is left out. {fault.message}")
            continue
        for table in _tables_of(entry, tables):
            column = next(each for each in table.possible.values() if each.below == ("columns", entry.id))
            formulas, failures = ruleset.linker.link(result.value), []
            for row in (row for row in table.rows if row not in table.abstract):
                try:
                    value = _value(ruleset, formulas, subjects.get(table.section, ruleset.kinds)[row])
                except ScriptError as error:
                    failures.append((row, error.diagnostics[0]))
                    continue
                if value is not None:
                    table.rows[row][column.key] = _cell(value, percent=bool(entry.node.value("percent")))
            if failures:
                rows, fault = ", ".join(row for row, _ in failures), failures[0][1]
                findings.warning(str(fault.place), f"The column {entry.id} is blank for {rows}. {fault.message}")


def _tables_of(entry: Entry, tables: Mapping[str, Table]) -> Iterator[Table]:
    names = dict.fromkeys(sheet.text for sheet in entry.node.scalars("sheet"))
    return (tables[name] for name in names if name in tables)


def _value(ruleset: Ruleset, formulas: ComputedColumn, subject: Any) -> Any:
    """Each cell has a game of its own, so what one formula makes or rolls cannot change another."""
    game = Game.new(ruleset, ruleset.default_map, _SEED)
    return game.ask(formulas.value, subject) if not formulas.when or game.ask(formulas.when, subject) else None


def _cell(value: Any, *, percent: bool) -> Cell:
    if is_number(value):
        return Cell(tidy(round(value, 3 if percent else 2)), percent, derived=True)
    return Cell(value if isinstance(value, bool) else show(value) or None, derived=True)
