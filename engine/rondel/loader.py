"""The one way from packs to rules, shared by the window, the command and other programs."""

from __future__ import annotations

import os
import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from rondel.errors import ContentError
from rondel.garbage import collector_paused
from rondel.language.syntax.cache import parses_kept
from rondel.maps.imports.translate import translate
from rondel.maps.outside import OutsideMap, check_imports, with_map
from rondel.packs.order import PackName, find_pack, load_order
from rondel.packs.pack import Pack
from rondel.packs.patching.patches import read_setting
from rondel.packs.translations import languages_of, read_translations, translated
from rondel.packs.tree import Content, Entry, Tree
from rondel.rules.build import build_ruleset
from rondel.rules.model import GameMap
from rondel.rules.scenarios import Scenario, read_scenario
from rondel.runtime.builtins import BUILTINS
from rondel.runtime.game import Game
from rondel.runtime.openings import check_opening
from rondel.runtime.ruleset import EDITION, Ruleset
from rondel.source.diagnostics import Diagnostic, Report, outside_packs
from rondel.source.nodes import Node

MapName = str | os.PathLike[str]  # an id, or the path of a JSON file
_SEEDS = 1_000_000  # few enough to read out to a friend


def load(game: PackName, mods: Iterable[PackName] = ()) -> Rules:
    """Reads a game and its mods, each by shipped id or by the path of its folder or zip.

    >>> rules = rondel.load("loop")

    Raises ContentError with every fault found.
    """
    report = Report()
    names = [game, *([mods] if isinstance(mods, str | os.PathLike) else mods)]
    return Rules(find_packs(names, report), report).checked()


def find_packs(names: Iterable[PackName], report: Report) -> list[Pack]:
    """The named packs and all that they require, in load order.

    Raises ContentError if one is missing, since every use of what it defines would be reported as well.
    """
    found = [find_pack(name, report) for name in names]
    packs = load_order([pack for pack in found if pack], report) if all(found) else []
    ids = {pack.id for pack in packs}
    if not packs or any(name not in ids for pack in packs for name in pack.manifest.map("requires").entries):
        raise ContentError(report.diagnostics)
    return packs


def names_a_file(name: MapName) -> bool:
    """Whether a name that is no map's id was meant as a file's."""
    if not isinstance(name, str):
        return isinstance(name, os.PathLike)
    return name.lower().endswith(".json") or "/" in name or os.sep in name or os.path.lexists(name)


class Rules:
    """A game with its mods. `new_game` is public; the rest serves Rondel's own tools."""

    @collector_paused()
    def __init__(
        self,
        packs: Sequence[Pack],
        report: Report,
        mode: str | None = None,
        settings: Sequence[str] = (),
        language: str | None = None,
        edition: int = EDITION,
    ) -> None:
        self.packs, self.report, self.settings = tuple(packs), report, tuple(settings)
        self.content = Content(packs, report)
        self.language, self.edition = language, edition
        self.words: dict[str, str] = {}  # the translations into that language
        self.mode = mode or next(iter(self.content.modes), None)
        self._patches = [read_setting(setting, report) for setting in settings]
        self._built: dict[tuple[str | None, Node | None], Ruleset | None] = {}
        self._playable: dict[str | None, Ruleset] = {}
        self.outside_map: OutsideMap | None = None  # the latest, which `ruleset` has among its maps
        self._outside_by_id: dict[str, OutsideMap] = {}
        self._with_outside: dict[str | None, Ruleset] = {}
        self._origins: WeakKeyDictionary[GameMap, OutsideMap] = WeakKeyDictionary()

    def new_game(self, map: MapName | None = None, mode: str | None = None, seed: int | None = None) -> Game:
        """With no map or mode, the game's default; with no seed, a fresh one.

        `map` is an id or the path of a JSON map file. What is odd about that file is then in `warnings`.
        """
        return self.start(map, mode, seed)

    def start(self, map: MapName | None, mode: str | None, seed: int | None, *, listening: bool = False) -> Game:
        map_id = self.find_map(map, mode)
        rules = self.ruleset(mode) if map_id in self._outside_by_id else self._own(mode)
        seed = random.SystemRandom().randrange(_SEEDS) if seed is None else seed
        return Game.new(rules, rules.maps[map_id], seed, listening=listening)

    def find_map(self, name: MapName | None, mode: str | None = None) -> str:
        """The id of a map that `ruleset` has from now on. A file is read afresh."""
        rules = self._own(mode)
        if name is None:
            return rules.default_map.id
        if isinstance(name, str) and name in self._outside_by_id:
            return self.adopt(self._outside_by_id[name], mode)
        if isinstance(name, str) and name in rules.maps:
            return name
        report = Report()
        if not names_a_file(name):
            report.unknown("map", str(name), outside_packs("--map"), rules.maps)
            raise ContentError(report.diagnostics)
        path = Path(name)
        node = translate(path, rules.tree, report)
        map_id = f"{path.stem} (file)" if path.stem in rules.tree.root.map("maps") else path.stem
        extended = with_map(rules, OutsideMap(map_id, node))
        check_opening(extended, extended.maps[map_id], node.entries.get("goal", node).place, report)
        return self.adopt(OutsideMap(map_id, node, tuple(report.diagnostics)), mode)

    def adopt(self, outside: OutsideMap, mode: str | None = None) -> str:
        """Makes a map from outside the packs playable by its id, which it returns."""
        if outside is not self.outside_map:
            self._with_outside = {mode or self.mode: self._extended(outside, mode)}
            self.outside_map = self._outside_by_id[outside.id] = outside
        return outside.id

    def origin_of(self, game_map: GameMap) -> OutsideMap | None:
        """None for a map of the packs."""
        return self._origins.get(game_map)

    def _extended(self, outside: OutsideMap, mode: str | None) -> Ruleset:
        rules = with_map(self._own(mode), outside)
        self._origins[rules.maps[outside.id]] = outside
        return rules

    @property
    def game_id(self) -> str:
        return next((pack.id for pack in reversed(self.packs) if pack.is_game), self.packs[-1].id)

    @property
    def warnings(self) -> list[Diagnostic]:
        of_map = self.outside_map.warnings if self.outside_map else ()
        return [*(found for found in self.report.diagnostics if found.severity == "warning"), *of_map]

    def checked(self) -> Rules:
        self.ruleset()
        return self

    def ruleset(self, mode: str | None = None) -> Ruleset:
        key = mode or self.mode
        if self.outside_map is None:
            return self._own(key)
        if key not in self._with_outside:
            self._with_outside[key] = self._extended(self.outside_map, key)
        return self._with_outside[key]

    def _own(self, mode: str | None) -> Ruleset:
        key = mode or self.mode
        if key not in self._playable:
            self._playable[key] = self._sound(key, self.report if key == self.mode else Report())
        return self._playable[key]

    def _sound(self, mode: str | None, report: Report) -> Ruleset:
        rules = self.build(mode, report)
        if rules is None and not report.failed:
            hint = "Name a game as well, or require one in pack.yaml."
            report.error("no-game", outside_packs(self.packs[-1].id), "These packs hold no 'game' section.", hint)
        if rules is None or report.failed:
            self._built.pop((mode, None))
            raise ContentError(report.diagnostics)
        return rules

    @collector_paused()
    @parses_kept()
    def build(self, mode: str | None, report: Report, patch: Node | None = None) -> Ruleset | None:
        key = (mode or self.mode, patch)
        if key not in self._built:
            tree = self.content.tree(key[0], [*self._patches, *([patch] if patch else [])], report)
            rules = build_ruleset(self._in_language(tree, report), BUILTINS, report)
            self._built[key] = rules and replace(rules, edition=self.edition)
            check_imports(tree, report)
        return self._built[key]

    def sketch(self, mode: str, checked: Ruleset, report: Report) -> Ruleset | None:
        """Finds a mode's faults faster than `build`, given another that is built. The result cannot be played."""
        tree = self.content.tree(mode, self._patches, report)
        check_imports(tree, report)
        return build_ruleset(self._in_language(tree, report), BUILTINS, report, checked)

    def _in_language(self, tree: Tree, report: Report) -> Tree:
        self.words = read_translations(tree, self.language, report)
        if self.language and self.language not in (known := languages_of(tree)):
            hint = "" if known else "Load the mod that translates the game as well."
            report.unknown("language", self.language, outside_packs("--language"), known, hint)
        return translated(tree, self.words) if self.words else tree

    def scenario(self, entry: Entry, report: Report) -> Scenario | None:
        mode = entry.node.scalar("mode")
        if mode and mode.text not in self.content.modes:
            report.unknown("mode", mode.text, mode.place, self.content.modes)
            return None
        rules = self.build(mode.text if mode else None, report, entry.node.entries.get("patch"))
        return read_scenario(entry, rules, report) if rules else None
