"""Lays out any game's rules as tables."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from rondel.packs.tree import Entry, Tree
from rondel.rules.model import Stat
from rondel.runtime.ruleset import Ruleset
from rondel.source.nodes import descend
from rondel_tools.sheets.cells import cell_of, kind_of
from rondel_tools.sheets.levels import levels_table
from rondel_tools.sheets.lookups import lookup_tables
from rondel_tools.sheets.model import CURVES, DROPS, ID, STAMP, TABLE, THING_SECTIONS, TUNING, Cell, Column, Table

_WITH_STATS = (*THING_SECTIONS, "skills", "actions", "statuses")
_NAME = Column("name", "text", ("name",), note="What players call it.")
_EXTENDS = Column("extends", "word", ("extends",), note="The row that its grey cells follow.")
_DESCRIPTION = Column("description", "text", ("description",), note="Formulas in {braces} are filled in.")
_RESERVED = (ID, TABLE, STAMP, _NAME.key, _EXTENDS.key, _DESCRIPTION.key)
_CURVE_COLUMNS = (
    Column("growth", "number", ("growth",), note="Past the last point, each value is the one before times this."),
    Column("step", "number", ("step",), note="Past the last point, each value also gains this."),
    Column("scale", "number", ("scale",), note="Multiplies the whole curve."),
    Column("round", "word", ("round",), note="up, down or nearest"),
)
_ENTRY_HINT = "Grey cells follow the row under 'extends'. Fill a blank to add a value, or a new row to add an entry."


def all_tables(ruleset: Ruleset, headings: Collection[str] = ()) -> dict[str, Table]:
    """Returns every table by key, including empty ones, to which a designer may add rows. `headings` are a file's."""
    tree = ruleset.tree
    columns = [_NAME, _EXTENDS, *map(_stat_column, ruleset.stats.values()), _DESCRIPTION]
    tables = [_entry_table(tree, section, columns, _ENTRY_HINT, ("name", "extends")) for section in _WITH_STATS]
    curve_keys = tuple(column.key for column in _CURVE_COLUMNS)
    curves = _entry_table(tree, CURVES, list(_CURVE_COLUMNS), "How each curve goes on past its points.", curve_keys)
    tables[3:3] = [_drops_table(tree)]
    tables += [levels_table(tree), curves, *lookup_tables(ruleset, headings), _tuning_table(tree)]
    return {table.key: table for table in tables}


def worth_showing(table: Table) -> bool:
    if table.key in _WITH_STATS:
        return any(column.below[0] == "stats" for column in table.columns)
    return bool(table.rows and table.columns)


def _stat_column(stat: Stat) -> Column:
    kind = kind_of(stat.type, is_chance=stat.is_chance)
    key = f"stats.{stat.name}" if stat.name in _RESERVED else stat.name
    return Column(key, kind, ("stats", stat.name), stat.type.item is not None, stat.label, stat.description)


def _cells(tree: Tree, entry: Entry, columns: list[Column]) -> Iterator[tuple[str, Cell]]:
    parent = descend(tree.root, (entry.section, entry.ancestors[0])) if entry.ancestors else None
    written: dict[tuple[str, ...], int] = {
        ("stats", name): index for index, name in enumerate(entry.node.map("stats").entries)
    }
    for column in sorted(columns, key=lambda column: written.get(column.below, 0)):
        if node := descend(entry.node, column.below):
            yield column.key, cell_of(node, column, derived=node is descend(parent, column.below))
        elif column is _NAME:
            yield column.key, Cell(entry.name, derived=True)


def _entry_table(tree: Tree, section: str, columns: list[Column], hint: str, always: tuple[str, ...]) -> Table:
    entries = tree.entries.get(section, [])
    rows = {entry.id: dict(_cells(tree, entry, columns)) for entry in entries}
    abstract = {entry.id for entry in entries if entry.abstract}
    return Table(section, hint, {column.key: column for column in columns}, rows, always, abstract)


def _drops_table(tree: Tree) -> Table:
    columns = sorted((_loot_column(tree, loot) for loot in tree.of("loot")), key=lambda column: not column.label)
    table = Table(DROPS, "What each source gives. A blank is never.", {column.key: column for column in columns})
    table.always = tuple(table.possible)
    for entry in tree.of("kind"):
        cells = dict(_cells(tree, entry, columns))
        for column in columns:
            if listed := descend(tree.root, ("loot", column.key, "entries", entry.id)):
                cells[column.key] = cell_of(listed, column)
        if cells or (entry.section == "items" and not entry.abstract):
            table.rows[entry.id] = cells
        if entry.abstract:
            table.abstract.add(entry.id)
    return table


def _loot_column(tree: Tree, loot: Entry) -> Column:
    """Returns a loot table's column, labelled with the kinds whose stats name that table."""
    owners = [
        entry.name
        for entry in tree.of("kind")
        if not entry.abstract and loot.id in entry.node.map("stats").plain().values()
    ]
    label = ", ".join(owners[:2]) + (" ..." if owners[2:] else "")
    weighted = loot.node.text("roll") == "one"
    how = "One row is picked, by these weights." if weighted else "Each row has its own chance."
    note = f"{loot.node.text('description')} {how}".strip()
    return Column(loot.id, "number" if weighted else "chance", ("loot", loot.id), label=label, note=note)


def _tuning_table(tree: Tree) -> Table:
    column = Column("value", "any", note="A number, a percentage, a flag, a range such as 1..3, or a [list].")
    rows = {name: {column.key: cell_of(node, column)} for name, node in tree.root.map("tuning").entries.items()}
    return Table(TUNING, "Named values that the scripts read.", {column.key: column}, rows)
