"""A map from outside the packs as an entry like any other, and the checks of the formats that such maps come in."""

from __future__ import annotations

from dataclasses import dataclass

from rondel.errors import ContentError
from rondel.packs.patching.merge import merge
from rondel.packs.schema.repair import conform
from rondel.packs.schema.schemas import load_schema
from rondel.packs.tree import Entry, Tree
from rondel.rules.reader import Reader
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Map, Scalar
from rondel.source.report import Report


@dataclass(frozen=True, eq=False)
class OutsideMap:
    """A map from a JSON file or a save, as it would be written under `maps`."""

    id: str
    node: Map
    warnings: tuple[Diagnostic, ...] = ()


def entry_of(outside: OutsideMap, tree: Tree) -> Entry:
    """Returns the map as an entry, merged with the map that it extends. Raises ContentError if it is invalid."""
    report, maps, base = Report(), tree.root.map("maps"), outside.node.scalar("extends")
    if base and base.text not in maps:
        report.unknown("map", base.text, base.place, maps.entries)
    merged = merge(maps.map(base.text).without("abstract") if base else None, outside.node, report)
    node = merged and conform(merged, load_schema("map"), report)
    if report.failed or not isinstance(node, Map):
        raise ContentError(report.diagnostics)
    if "name" not in node and "." in outside.id:  # a dot in a file's name is no pack's
        name, node = outside.id.replace("_", " ").capitalize(), node.copy()
        node.put("name", Scalar(node.place, name, name), node.place)
    return Entry("maps", outside.id, outside.node.place, node)


def check_format(reader: Reader) -> None:
    """Reports the ids in an entry of `imports` that name nothing.

    Only those of the last pack count: a mod that removes a kind need not hunt down its aliases too.
    """

    def use(namespace: str, names: list[Scalar]) -> None:
        for name in names:
            is_base = namespace == "map" and reader.has("abstract map", name.text)
            if not is_base and (reader.has(namespace, name.text) or name.place.source.pack == reader.tree.packs[-1].id):
                reader.use(namespace, name)

    node = reader.entry.node
    path, goal = node.map("path"), node.map("goals")
    lists, fields = ([rule for _, rule in node.map(key).maps()] for key in ("keys", "fields"))
    use("map", node.scalars("base"))
    use("kind", [*_values(node.map("aliases")), *path.scalars("start")])
    use("tag", [*node.scalars("leave_out"), *path.scalars("only_on_it")])
    use("tag", [tag for rule in (*lists, *fields) for tag in rule.scalars("of")])
    use("stat", [*node.map("fields").key_nodes(), *(stat for rule in lists for stat in rule.scalars("stat"))])
    use("goal", [*_values(goal.map("aliases")), *goal.map("counted").key_nodes(), *_values(goal.map("counted"))])


def _values(node: Map) -> list[Scalar]:
    return [value for _, value in node.scalar_entries()]
