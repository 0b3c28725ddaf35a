"""Lays out any game's rules as tables."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from rondel.packs.expansions import without_bases
from rondel.packs.tree import Entry, Tree
from rondel.rules.model import Stat
from rondel.runtime.ruleset import Ruleset
from rondel.source.nodes import descend
from rondel_tools.sheets.cells import cell_of, kind_of, namespace_of_type
from rondel_tools.sheets.computed import declare_columns
from rondel_tools.sheets.levels import levels_table
from rondel_tools.sheets.lookups import lookup_tables
from rondel_tools.sheets.model import (
    CURVES,
    DROPS,
    EXTENDS,
    ID,
    LOOT,
    STAMP,
    TABLE,
    THING_SECTIONS,
    TUNING,
    Cell,
    Column,
    Table,
)
from rondel_tools.sheets.schema_columns import schema_columns

_WITH_STATS = (*THING_SECTIONS, "skills", "actions", "statuses")
_NAME = Column("name", "text", ("name",), note="What players call it.")
_EXTENDS = Column(
    EXTENDS, "word", (EXTENDS,), note="The row whose rules and picture it has, and its grey cells follow."
)
_DESCRIPTION = Column("description", "text", ("description",), note="Formulas in {braces} are filled in.")
_RESERVED = (ID, TABLE, STAMP, _NAME.key, _EXTENDS.key, _DESCRIPTION.key)
_CURVE_COLUMNS = (
    Column("growth", "number", ("growth",), note="Past the last point, each value is the one before times this."),
    Column("step", "number", ("step",), note="Past the last point, each value also gains this."),
    Column("scale", "number", ("scale",), note="Multiplies the whole curve."),
    Column("round", "word", ("round",), note="How each value is rounded.", options=("up", "down", "nearest")),
)
_OTHER_KEYS = {  # with a note, where the schema's is too technical
    "actions": "The skills and other actions that it has, or lends when worn. Put commas between them.",
    "statuses": "",
    "tags": "",
    "sprite": "",
}
_ENTRY_HINT = "Grey cells follow the row under 'extends'. To add an entry, copy a whole row and give it a new id."
_DROPS_HINT = "What each source gives. A blank is never. A new column needs a row of its id in the sheet Loot."
_LOOT_HINT = "The loot tables. To fill a new one, add a column of its id to the sheet Drops."
_PLAIN_TABLES = (  # each with its section
    ("chapters", "chapters", "The campaign. A new row comes last, wherever it stands here."),
    ("settings", "settings", "What players may choose. 'value' is what they start with."),
    ("targets", "balance", "What the balance lab checks, and tunes for."),
)


def all_tables(ruleset: Ruleset, headings: Collection[str] = ()) -> dict[str, Table]:
    """Returns every table by key, including empty ones, to which a designer may add rows. `headings` are a file's."""
    tree = ruleset.tree
    stats = [_stat_column(stat) for stat in ruleset.stats.values()]
    tables = [_table_with_stats(tree, section, stats) for section in _WITH_STATS]
    loot = _plain_table(tree, LOOT, LOOT, _LOOT_HINT, ("roll", "description"))
    tables[3:3] = [_drops_table(tree), loot]
    curves = _entry_table(tree, CURVES, list(_CURVE_COLUMNS), "How each curve goes on past its points.")
    tables += [levels_table(tree), curves, *lookup_tables(ruleset, headings), _tuning_table(tree)]
    tables += [_plain_table(tree, *each) for each in _PLAIN_TABLES]
    by_key = {table.key: table for table in tables}
    own = without_bases(tree.packs)
    for target in (each for each in tree.of("balance") if each.place.source.pack not in own):
        del by_key["targets"].rows[target.id]
    declare_columns(tree, {key: by_key[key] for key in _WITH_STATS})
    return by_key


def tables_as_of(tables: dict[str, Table], version: int) -> dict[str, Table]:
    return {key: table.as_of(version) for key, table in tables.items() if table.since <= version}


def worth_showing(table: Table) -> bool:
    if table.key in _WITH_STATS:
        return any(column.below[0] in ("stats", "columns") for column in table.columns)
    return bool(table.rows and table.columns)


def _table_with_stats(tree: Tree, section: str, stats: list[Column]) -> Table:
    taken = {column.key for column in stats}  # a stat keeps its heading
    others = [
        column._replace(key=f"entry.{key}" if key in taken else key, note=_OTHER_KEYS[key] or column.note)
        for key, column in schema_columns(section).items()
        if key in _OTHER_KEYS
    ]
    table = _entry_table(tree, section, [_NAME, _EXTENDS, *others, *stats, _DESCRIPTION], _ENTRY_HINT)
    table.always = (_NAME.key, EXTENDS)
    return table


def _plain_table(tree: Tree, key: str, section: str, hint: str, only: Collection[str] = ()) -> Table:
    columns = [column for name, column in schema_columns(section).items() if name in only or not only]
    always = tuple(column.key for column in columns if len(column.below) == 1)
    return replace(_entry_table(tree, section, columns, hint), key=key, always=always, since=2)


def _stat_column(stat: Stat) -> Column:
    kind = kind_of(stat.type, is_chance=stat.is_chance)
    key = f"stats.{stat.name}" if stat.name in _RESERVED else stat.name
    many, namespace = stat.type.item is not None, namespace_of_type(stat.type)
    return Column(key, kind, ("stats", stat.name), many, stat.label, stat.description, namespace)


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


def _entry_table(tree: Tree, section: str, columns: list[Column], hint: str) -> Table:
    entries = tree.entries.get(section, [])
    rows = {entry.id: dict(_cells(tree, entry, columns)) for entry in entries}
    abstract = {entry.id for entry in entries if entry.abstract}
    possible = {column.key: column for column in columns}
    return Table(section, hint, possible, rows, tuple(possible), abstract, section=section)


def _drops_table(tree: Tree) -> Table:
    columns = sorted((_loot_column(tree, loot) for loot in tree.of("loot")), key=lambda column: not column.label)
    table = Table(DROPS, _DROPS_HINT, {column.key: column for column in columns})
    table.always, table.row_namespace = tuple(table.possible), "kind"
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
    column = drops_column(loot.id, loot.node.text("roll"))
    return column._replace(label=label, note=f"{loot.node.text('description')} {column.note}".strip())


def drops_column(loot: str, roll: str) -> Column:
    if roll == "one":
        return Column(loot, "number", ("loot", loot), note="One row is picked, by these weights.")
    return Column(loot, "chance", ("loot", loot), note="Each row has its own chance.")


def _tuning_table(tree: Tree) -> Table:
    column = Column("value", "any", note="A number, a percentage, a flag, a range such as 1..3, or a [list].")
    about = Column("description", "text", note="Read-only: the pack says this.", is_read_only=True, since=2)
    table = Table(TUNING, "Named values that the scripts read.", {column.key: column, about.key: about}, section=TUNING)
    for entry in tree.of(TUNING):
        nodes = ((each, entry.node.entries.get(each.key)) for each in (column, about))
        table.rows[entry.id] = {each.key: cell_of(node, each) for each, node in nodes if node}
    return table
