"""The packs' lookup tables as grids: a row for each first key, and a column for each second key."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from rondel.language import types as t
from rondel.language.signatures import Ref, Signature
from rondel.packs.tree import Entry
from rondel.rules.lookups import BY_TAG, TABLES, WHOLE_NUMBER
from rondel.runtime.ruleset import Ruleset
from rondel.source.nodes import descend
from rondel_tools.sheets.cells import cell_of, kind_of, namespace_of_type
from rondel_tools.sheets.model import ID, STAMP, TABLE, Column, Table

_DEFAULT = Column("default", "any", ("default",), note="The value of each cell that is not written.")


def lookup_tables(ruleset: Ruleset, headings: Collection[str]) -> Iterator[Table]:
    """Yields each grid, then their defaults. Any of `headings` that is a whole number may be a new column."""
    defaults = Table(TABLES, "The default of each table of numbers or flags.", {_DEFAULT.key: _DEFAULT})
    defaults.always, defaults.section = (_DEFAULT.key,), TABLES
    for entry in ruleset.tree.of(TABLES):
        symbol = ruleset.analysis.find(Ref("function", entry.id))
        assert symbol
        signature = ruleset.analysis.signature(symbol)
        yield _grid(ruleset, entry, signature, headings)
        if kind_of(signature.returns) not in ("word", "text"):
            written = entry.node.entries.get("default")
            defaults.rows[entry.id] = {_DEFAULT.key: cell_of(written, _DEFAULT)} if written else {}
    yield defaults


def _grid(ruleset: Ruleset, entry: Entry, signature: Signature, headings: Collection[str]) -> Table:
    first, *second = signature.parameters
    rows, default = entry.node.map("rows"), entry.node.entries.get("default")
    kind = kind_of(signature.returns, is_chance=entry.node.text("type") == "chance")
    blank = Column(
        "value", kind, many=signature.returns.item is not None, namespace=namespace_of_type(signature.returns)
    )
    shown = possible = [blank]
    hint = f"{entry.node.text('description')} A row for each {first.name}"
    if second:
        type_ = second[0].type
        names = _keys(ruleset, type_, [name for _, row in rows.maps() for name in row.entries])
        namespace = "tag" if type_ in BY_TAG else type_.namespace
        others = filter(WHOLE_NUMBER.fullmatch, headings) if type_ == t.NUMBER else ruleset.ids(namespace)
        shown, possible = ([_column(blank, name) for name in each] for each in (names, [*names, *others]))
        hint += f", and a column for each {second[0].name}"
    table = Table(f"{entry.id}_table", f"{hint}. Grey or blank is the default.".strip(), {c.key: c for c in possible})
    table.always, table.is_numbered = tuple(column.key for column in shown), first.type == t.NUMBER
    table.rows_path, table.row_namespace = (TABLES, entry.id, "rows"), namespace_of_type(first.type)
    for row in _keys(ruleset, first.type, list(rows.entries)):
        nodes = ((column, descend(rows, (row, *column.below)) or default) for column in shown)
        table.rows[row] = {each.key: cell_of(node, each, derived=node is default) for each, node in nodes if node}
    return table


def _keys(ruleset: Ruleset, type_: t.Type, written: list[str]) -> list[str]:
    """The keys to show: every option of an enum, or else those that are written."""
    if type_ not in t.NAMED:
        return ruleset.ids(type_.namespace)
    return sorted(set(written), key=int) if type_ == t.NUMBER else list(dict.fromkeys(written))


def _column(blank: Column, name: str) -> Column:
    return blank._replace(key=f"column.{name}" if name in (ID, TABLE, STAMP) else name, below=(name,))
