"""Rules: a game with its mods, loaded. The window, the command and other programs all start games through it."""

from __future__ import annotations

import os
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.grouping import grouped
from rondel.analysis.workspace import Project, Workspace
from rondel.errors import ContentError
from rondel.garbage import collector_paused
from rondel.maps.imports.translate import translate
from rondel.maps.native import read_map
from rondel.maps.outside import OutsideMap, entry_of
from rondel.packs.content import Content
from rondel.packs.order import PackName, find_pack, load_order
from rondel.packs.pack import Pack
from rondel.packs.patching.patches import read_setting
from rondel.packs.tree import Entry, Tree
from rondel.rules.model import GameMap
from rondel.rules.scenarios import ScenarioPlan
from rondel.runtime.builtins import BUILTINS
from rondel.runtime.game import Game
from rondel.runtime.linker import Linker
from rondel.runtime.openings import check_opening
from rondel.runtime.ruleset import EDITION, Ruleset, link_ruleset
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Node
from rondel.source.report import Report
from rondel.source.spans import outside_packs
from rondel.source.wording import Words

MapName = str | os.PathLike[str]  # an id, or the path of a JSON file
_SEEDS = 1_000_000  # few enough to read out to a friend


def load(game: PackName, mods: Iterable[PackName] = ()) -> Rules:
    """Reads a game and its mods, each by shipped id or by the path of its folder or zip.

    >>> rules = rondel.load("loop")

    Raises ContentError with every fault found.
    """
    report = Report()
    names = [game, *([mods] if isinstance(mods, str | os.PathLike) else mods)]
    return open_rules(find_packs(names, report), report).checked()


def new_workspace() -> Workspace:
    return Workspace(builtin.signature for builtin in BUILTINS.values())


def open_rules(
    packs: Sequence[Pack],
    report: Report | None = None,
    mode: str | None = None,
    settings: Sequence[str] = (),
    workspace: Workspace | None = None,
) -> Rules:
    """Not yet checked. `report` has what was found while the packs were looked for."""
    workspace, report = workspace or new_workspace(), Report(report or Report())
    patches = tuple(workspace.memo.get(report, read_setting, setting) for setting in settings)
    project = workspace.open(packs, report)
    return Rules(project, mode or next(iter(project.content.modes), None), tuple(settings), patches)


def find_packs(names: Iterable[PackName | Pack | None], report: Report) -> list[Pack]:
    """The named packs and all that they require, in load order.

    Raises ContentError if one is missing, since every use of what it defines would be reported as well.
    """
    found = [name if name is None or isinstance(name, Pack) else find_pack(name, report) for name in names]
    packs = load_order([pack for pack in found if pack], report) if all(found) else []
    ids = {pack.id for pack in packs}
    if not packs or any(name not in ids for pack in packs for name in pack.requirements):
        raise ContentError(report.diagnostics)
    return packs


def names_a_file(name: MapName) -> bool:
    """Whether a name that is no map's id was meant as a file's."""
    if not isinstance(name, str):
        return isinstance(name, os.PathLike)
    return name.lower().endswith(".json") or "/" in name or os.sep in name or os.path.lexists(name)


class Scenario(NamedTuple):
    entry: Entry
    ruleset: Ruleset
    plan: ScenarioPlan
    seed: int

    @property
    def map(self) -> GameMap:
        return self.plan.map or self.ruleset.default_map


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A game with its mods. `new_game` and `warnings` are public; the rest serves Rondel's own tools."""

    project: Project
    mode: str | None
    settings: tuple[str, ...]
    patches: tuple[Node, ...]  # those settings, read
    language: str | None = None
    edition: int = EDITION
    outside_map: OutsideMap | None = None  # a map from a file, which takes the place of the game's first
    _linked: dict[tuple[object, ...], Ruleset] = field(default_factory=dict)
    _map_warnings: list[Diagnostic] = field(default_factory=list)

    def new_game(self, map: MapName | None = None, mode: str | None = None, seed: int | None = None) -> Game:
        """With no map or mode, the game's default; with no seed, a fresh one.

        `map` is an id or the path of a JSON map file. What is odd about that file is then in `warnings`.
        """
        return self.start(map, mode, seed)

    def start(
        self,
        map: MapName | None,
        mode: str | None,
        seed: int | None,
        *,
        listening: bool = False,
        profile: Mapping[str, Any] | None = None,
    ) -> Game:
        """`profile` must fit the rules. With None, everything is unlocked."""
        rules, map_id = self.with_map(map, mode)
        if rules.outside_map:
            self._map_warnings[:] = rules.outside_map.warnings
        ruleset = rules.ruleset(mode)
        seed = random.SystemRandom().randrange(_SEEDS) if seed is None else seed
        return Game.new(ruleset, ruleset.maps[map_id], seed, profile, listening=listening)

    def with_map(self, name: MapName | None, mode: str | None = None) -> tuple[Rules, str]:
        """Rules that have that map, and its id. A file is read afresh."""
        ruleset, report = self.ruleset(mode), Report()
        if isinstance(name, str):
            name = _meant(ruleset.tree, "map", name)
        if name is None or (isinstance(name, str) and name in ruleset.maps):
            return self, name or (self.outside_map or ruleset.default_map).id
        if not names_a_file(name):
            report.unknown("map", str(name), outside_packs("--map"), ruleset.maps)
            raise ContentError(report.diagnostics)
        path = Path(name)
        map_id = f"{path.stem} (file)" if path.stem in ruleset.tree.root.map("maps") else path.stem
        node = translate(path, ruleset.tree, report)
        extended = replace(self, outside_map=OutsideMap(map_id, node)).ruleset(mode)
        check_opening(extended, extended.maps[map_id], node.entries.get("goal", node).place, report)
        return replace(self, outside_map=OutsideMap(map_id, node, tuple(report.diagnostics))), map_id

    def of_packs(self, packs: Sequence[Pack], mode: str | None = None, settings: Sequence[str] = ()) -> Rules:
        """Other rules, not yet checked, that share this workspace and so cost only what differs."""
        return open_rules(packs, None, mode, settings, self.project.workspace)

    def with_settings(self, settings: Sequence[str]) -> Rules:
        """These rules with more lines of `--set`, not yet checked."""
        read = (self.project.workspace.memo.get(Report(), read_setting, setting) for setting in settings)
        return replace(self, settings=(*self.settings, *settings), patches=(*self.patches, *read))

    @property
    def content(self) -> Content:
        return self.project.content

    @property
    def packs(self) -> tuple[Pack, ...]:
        return self.content.packs

    @property
    def game_id(self) -> str:
        return next((pack.id for pack in reversed(self.packs) if pack.is_game), self.packs[-1].id)

    @cached_property
    def words(self) -> Words:
        """The translations into its language."""
        return self.analysis().tree.words or Words()

    @property
    def warnings(self) -> list[Diagnostic]:
        of_map = self.outside_map.warnings if self.outside_map else self._map_warnings
        return [*(found for found in self.analysis().faults.diagnostics if found.severity == "warning"), *of_map]

    def analysis(self, mode: str | None = None, *patches: Node) -> Analysis:
        return self.project.analysis(mode or self.mode, (*self.patches, *patches), self.language)

    def checked(self) -> Rules:
        self.ruleset()
        return self

    def ruleset(self, mode: str | None = None, *patches: Node) -> Ruleset:
        """Raises ContentError."""
        key = (analysis := self.analysis(mode, *patches), self.edition)
        if key not in self._linked:
            self._linked[key] = _linked(analysis, self.edition)
        if self.outside_map and analysis not in self._with_outside_map:
            self._with_outside_map[analysis] = _extended(self._linked[key], self.outside_map)
        return self._with_outside_map[analysis] if self.outside_map else self._linked[key]

    @cached_property
    def _with_outside_map(self) -> dict[Analysis, Ruleset]:
        return {}

    def analysis_for(self, scenario: Entry) -> Analysis:
        return self.analysis(*self._variant_of(scenario))

    def _variant_of(self, scenario: Entry) -> tuple[str | None, *tuple[Node, ...]]:
        mode, patch = scenario.node.text("mode"), scenario.node.entries.get("patch")
        return mode if mode in self.content.modes else None, *filter(None, [patch])

    def scenario_entry(self, id_: str) -> Entry:
        """Raises ContentError."""
        entries = {entry.id: entry for entry in self.analysis().tree.of("scenario") if not entry.abstract}
        report, id_ = Report(), _meant(self.analysis().tree, "scenario", id_)
        if id_ not in entries:
            report.unknown("scenario", id_, outside_packs("--scenario"), entries)
            raise ContentError(report.diagnostics)
        return entries[id_]

    def scenario(self, entry: Entry) -> Scenario:
        """Raises ContentError."""
        return linked_scenario(entry, self.ruleset(*self._variant_of(entry)))


def _meant(tree: Tree, namespace: str, name: str) -> str:
    """Returns the id that a flag's value means. Raises ContentError if it needs its pack."""
    report = Report()
    id_ = tree.names.resolve(namespace, name, outside_packs(f"--{namespace}"), report)
    if report.failed:
        raise ContentError(report.diagnostics)
    return id_


def linked_scenario(entry: Entry, ruleset: Ruleset) -> Scenario:
    """Raises ContentError."""
    if (report := scenario_faults(ruleset.analysis, entry)).failed:
        raise ContentError(grouped(report, ruleset.tree))
    plan = ruleset.linker.link(ruleset.analysis.result(entry).value)
    return Scenario(entry, ruleset, plan, entry.node.value("seed", 1))


def scenario_faults(analysis: Analysis, entry: Entry) -> Report:
    result = analysis.result(entry)
    report, known = Report(result.report or Report()), analysis.roll_names | result.ids("roll")
    faulty = {
        found.place.source
        for each in (report, analysis.faults)
        for found in each.found.values()
        if found.severity == "error"
    }
    for name in result.value.forced:
        # Rolls are named by scripts, and a fault may have kept the one that names this from being read.
        if name.text not in (*known, "*") and not any(name.text in source.text for source in faulty):
            report.unknown("roll", name.text, name.place, sorted(known))
    return report


@collector_paused()
def _linked(analysis: Analysis, edition: int) -> Ruleset:
    report, tree = Report(analysis.faults), analysis.tree
    if not (tree.of("game") or report.failed):
        hint = "Name a game as well, or require one in pack.yaml."
        report.error("no-game", outside_packs(tree.packs[-1].id), "These packs hold no 'game' section.", hint)
    if report.failed:
        raise ContentError(grouped(report, tree))
    return link_ruleset(Linker(analysis, BUILTINS), edition)


def _extended(ruleset: Ruleset, outside: OutsideMap) -> Ruleset:
    """No script sees the map's id, so a file's name changes no rule."""
    result = ruleset.analysis.read(entry_of(outside, ruleset.tree), read_map)
    if result.report and result.report.failed:
        raise ContentError(result.report.diagnostics)
    return replace(ruleset, maps=ruleset.maps | {outside.id: ruleset.linker.link(result.value)}, outside_map=outside)
