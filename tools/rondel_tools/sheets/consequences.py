"""What follows from the edited cells: the values that change with them, and new rows that play never reaches."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rondel.packs.sections import namespace_of
from rondel.packs.tree import Tree
from rondel.rules.tables import curve_of
from rondel.runtime.ruleset import Ruleset
from rondel_tools.sheets.changes import Changes, brief
from rondel_tools.sheets.computed import fill_columns
from rondel_tools.sheets.edits import EditedRow
from rondel_tools.sheets.levels import shown_levels, values_at
from rondel_tools.sheets.model import CURVES, EXTENDS, LEVELS, LOOT, Cell, Findings, Table
from rondel_tools.sheets.tables import all_tables
from rondel_tools.sheets.values import same


def warn_of_unused(changes: Changes, after: Ruleset, findings: Findings) -> None:
    """A new action or loot table does nothing until some cell names it. The packs' own checks see to kinds."""
    values = (change.new for change in changes.values if change.path[2:] != (EXTENDS,))
    named = {str(item) for value in values for item in (value if isinstance(value, list) else [value])}
    for (section, name), where in changes.new_entries.items():
        action = after.actions.get(name) if namespace_of(section) == "action" else None
        if action and action.source != "anyone" and name not in named:
            findings.warning(where, f"Nothing has '{name}', so it is never used. Put it under some row's 'actions'.")
        elif section == LOOT and name not in named:
            findings.warning(where, f"No row names '{name}', so nothing is drawn from it.")


def consequences(before: Ruleset, after: Ruleset, rows: Sequence[EditedRow]) -> Iterator[str]:
    """Yields a line for each inherited value, level of a curve and read-only cell that changes."""
    typed = {(row.table.key, row.id, edit.column.key): edit.new for row in rows for edit in row.edits}
    old_tables = _filled(before)
    for key, table in _filled(after).items():
        if key == LEVELS:
            cells = _levels(before.tree, after.tree)
        else:
            cells = _cells(old_tables.get(key, Table(key, "", {})), table)
        for row, column, old, new in cells:
            was_typed = (key, row, column) in typed and same(typed[key, row, column], new.value)
            if not (was_typed or same(old.value, new.value)):
                what = f"{column} at {row}" if key == LEVELS else f"{row}'s {column}"
                was = "" if old.value is None else f"{brief(old.value, old.percent)} -> "
                yield f"{table.title}: {what}: {was}{brief(new.value, new.percent)}"


def _filled(ruleset: Ruleset) -> dict[str, Table]:
    tables = all_tables(ruleset)
    fill_columns(ruleset, tables, Findings())
    return tables


def _cells(old: Table, new: Table) -> Iterator[tuple[str, str, Cell, Cell]]:
    """Yields each cell with its row, its column and what it was. Of a new entry, only the read-only ones."""
    for row in new.rows | old.rows:
        for key in new.rows.get(row, {}) | old.rows.get(row, {}):
            if row in old.rows or not new.section or new.possible[key].is_read_only:
                yield row, key, old.cell(row, key), new.cell(row, key)


def _levels(before: Tree, after: Tree) -> Iterator[tuple[str, str, Cell, Cell]]:
    """Yields the levels as play has them, which is after the curve's scale."""
    old_curves = {entry.id: curve_of(entry) for entry in before.of(CURVES)}
    for entry in after.of(CURVES):
        curve, old_curve = curve_of(entry), old_curves[entry.id]
        levels = sorted({*shown_levels(old_curve), *dict(old_curve.points), *dict(curve.points)})
        old, new = values_at(old_curve, levels), values_at(curve, levels)
        yield from ((str(level), entry.id, Cell(old.get(level)), Cell(new.get(level))) for level in levels)
