"""Adds a map from outside the packs to rules that are already built, and checks the formats that such maps come in."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rondel.errors import ContentError
from rondel.language import types as t
from rondel.maps.native import fill_map
from rondel.packs.patching.merge import merge
from rondel.packs.schema.schemas import conform, load_schema
from rondel.packs.tree import Entry, Tree
from rondel.rules.goals import read_goal_rules
from rondel.rules.model import GameMap
from rondel.rules.scripts import Scripts
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Diagnostic, Report
from rondel.source.nodes import Map, Scalar


@dataclass(frozen=True, eq=False)
class OutsideMap:
    """A map from a JSON file or a save, as it would be written under `maps`."""

    id: str
    node: Map
    warnings: tuple[Diagnostic, ...] = ()


def with_map(ruleset: Ruleset, outside: OutsideMap) -> Ruleset:
    """The same rules with one more map. Raises ContentError."""
    report, maps, place = Report(), ruleset.tree.root.map("maps"), outside.node.place
    base = outside.node.scalar("extends")
    if base and base.text not in maps:
        report.unknown("map", base.text, base.place, maps.entries)
    merged = merge(maps.map(base.text).without("abstract") if base else None, outside.node, report)
    node = merged and conform(merged, load_schema("map"), report)
    if report.failed or not isinstance(node, Map):
        raise ContentError(report.diagnostics)
    entry = Entry("maps", outside.id, place, node, (), "")
    game_map, scripts = GameMap(entry.id, entry.name), Scripts(ruleset.vocabulary, report)
    fill_map(game_map, entry, read_goal_rules(ruleset.tree, scripts), scripts, ruleset.art)
    if report.failed:
        raise ContentError(report.diagnostics)
    symbols = ruleset.vocabulary.symbols
    symbols = symbols | {entry.id: symbols.get(entry.id, {}) | {t.MAP: game_map}}
    return replace(
        ruleset, maps=ruleset.maps | {entry.id: game_map}, vocabulary=replace(ruleset.vocabulary, symbols=symbols)
    )


def check_imports(tree: Tree, report: Report) -> None:
    """Reports the ids in `imports` that name nothing.

    Only those of the last pack count: a mod that removes a kind need not hunt down its aliases too.
    """
    kinds = [entry.id for entry in tree.of("thing") if not entry.abstract]
    tags = sorted({tag for entry in tree.of("thing") for tag in entry.tags})
    maps, goals, stats = ([entry.id for entry in tree.of(section)] for section in ("maps", "goals", "stats"))

    def check(what: str, known: list[str], names: list[Scalar]) -> None:
        for name in names:
            if name.text not in known and name.place.source.pack == tree.packs[-1].id:
                report.unknown(what, name.text, name.place, known)

    for entry in tree.of("imports"):
        node, path, goal = entry.node, entry.node.map("path"), entry.node.map("goals")
        lists, fields = ([rule for _, rule in node.map(key).maps()] for key in ("keys", "fields"))
        check("map", maps, node.scalars("base"))
        check("kind", kinds, [*_values(node.map("aliases")), *path.scalars("start")])
        check("tag", tags, [*node.scalars("leave_out"), *path.scalars("only_on_it")])
        check("tag", tags, [tag for rule in (*lists, *fields) for tag in rule.scalars("of")])
        check("stat", stats, [*_keys(node.map("fields")), *(stat for rule in lists for stat in rule.scalars("stat"))])
        check(
            "goal", goals, [*_values(goal.map("aliases")), *_keys(goal.map("counted")), *_values(goal.map("counted"))]
        )


def _values(node: Map) -> list[Scalar]:
    return [value for _, value in node.scalar_entries()]


def _keys(node: Map) -> list[Scalar]:
    return [Scalar(place, key, key) for key, place in node.key_places.items()]
