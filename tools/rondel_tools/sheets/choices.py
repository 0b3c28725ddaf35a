"""Says what the dropdown of each column offers."""

from __future__ import annotations

from collections.abc import Mapping

from rondel.packs.sections import namespace_of
from rondel.rules.settings import settings_of
from rondel.runtime.ruleset import Ruleset
from rondel_tools.sheets.model import EXTENDS, ID, Choices, Column, Table

_FLAG = Choices(("true", "false"))


def add_choices(ruleset: Ruleset, tables: Mapping[str, Table]) -> None:
    for table in tables.values():
        for column in table.columns:
            if not column.is_read_only and (choices := _of_column(ruleset, column, table, tables)).words:
                table.choices[column.key] = choices
        if table.row_namespace and (ids := ruleset.ids(table.row_namespace)):
            table.choices[ID] = Choices(tuple(sorted(ids)))
    for setting in settings_of(ruleset.tree):
        options = Choices(tuple(setting.entry.node.map("options").entries))
        if (choices := _FLAG if isinstance(setting.value, bool) else options).words:
            tables["settings"].cell_choices[setting.entry.id, "value"] = choices


def _of_column(ruleset: Ruleset, column: Column, table: Table, tables: Mapping[str, Table]) -> Choices:
    if column.kind == "flag":
        return _FLAG
    if column.below == (EXTENDS,) and table.section:
        return Choices(tuple(table.rows), table.key)
    values = (table.cell(row, column.key).value for row in table.rows)
    used = {str(item) for value in values if value for item in (value if isinstance(value, list) else [value])}
    # Of the tables that share a namespace, one that has most of the values in use is where a new one will be added.
    homes = [each for each in tables.values() if each.section and namespace_of(each.section) == column.namespace]
    homes = [each for each in homes if each.rows and (not used or len(used & each.rows.keys()) * 2 > len(used))]
    if column.namespace and len(homes) == 1:
        return Choices(tuple(homes[0].rows), homes[0].key)
    ids = ruleset.ids(column.namespace) if column.namespace else []
    return Choices(tuple(dict.fromkeys([*column.options, *sorted(ids)])))
