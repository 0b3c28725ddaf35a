"""Which rules a game was played by, in a form that can be stored and loaded again."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace
from typing import Any

from rondel.diagnostics import Report, Source
from rondel.game.snapshot import digest
from rondel.loader import Rules, find_packs
from rondel.packs.foreign.json_reader import read_json
from rondel.packs.nodes import Map
from rondel.packs.pack import Pack
from rondel.packs.storage import StorageFault, is_yaml
from rondel.rules.definitions import GameMap
from rondel.rules.outside_maps import OutsideMap
from rondel.shipped import shipped_packs
from rondel.storage.shapes import Damage, Maybe, check_shape

_RULES = {
    "packs": [{"id": str, "version": str, "source": str, "hash": Maybe(str)}],
    "mode": Maybe(str),
    "set": [str],
    "map": Maybe({"id": str, "written": dict, "hash": str}),
}


@dataclass(frozen=True)
class Recipe:
    packs: tuple[str, ...] = ()  # shipped ids, or paths
    mode: str | None = None
    settings: tuple[str, ...] = ()
    outside_map: OutsideMap | None = None
    language: str | None = None  # the player's and not the game's, so it is not stored

    @classmethod
    def of(cls, rules: Rules, mode: str | None) -> Recipe:
        return cls(tuple(map(_source, rules.packs)), mode, rules.settings, rules.outside_map, rules.language)

    def load(self) -> Rules:
        report = Report()
        rules = Rules(find_packs(self.packs, report), report, self.mode, self.settings, self.language).checked()
        if self.outside_map:
            rules.adopt(self.outside_map)
        return rules

    def overridden_by(self, other: Recipe) -> Recipe:
        """What the user names takes the place of what was stored, so a mod that has moved can be found."""
        settings = (*self.settings, *(setting for setting in other.settings if setting not in self.settings))
        packs, mode = other.packs or self.packs, other.mode or self.mode
        return replace(self, packs=packs, mode=mode, settings=settings, language=other.language)


def describe_rules(rules: Rules, mode: str | None, played: GameMap | None = None) -> dict[str, Any]:
    """A map from outside the packs is included whole, as its file may go: the one `played`, or else the latest."""
    packs = [
        {"id": pack.id, "version": str(pack.version), "source": _source(pack), "hash": fingerprint(pack)}
        for pack in rules.packs
    ]
    described: dict[str, Any] = {"packs": packs, "mode": mode, "set": list(rules.settings)}
    if outside := (rules.origin_of(played) if played else rules.outside_map):
        written = outside.node.plain()
        described["map"] = {"id": outside.id, "written": written, "hash": digest(written)}
    return described


def fingerprint(pack: Pack) -> str | None:
    """Of its YAML, whatever the line ends. None if a file has gone, which must not hinder saving."""
    hashed = hashlib.sha256()
    try:
        for name in pack.files.readers:
            if is_yaml(name):
                hashed.update(pack.files.read(name).replace(b"\r\n", b"\n"))
    except StorageFault:
        return None
    return hashed.hexdigest()[:8]


def read_recipe(described: dict[str, Any]) -> Recipe:
    """Raises Damage."""
    check_shape(described, _RULES, "rules")
    if not described["packs"]:
        raise Damage("rules.packs is empty")
    packs = tuple(pack["source"] for pack in described["packs"])
    outside = _read_map(described["map"]) if described.get("map") else None
    return Recipe(packs, described.get("mode"), tuple(described["set"]), outside)


def _read_map(stored: dict[str, Any]) -> OutsideMap:
    source = Source("", f"the stored map {stored['id']}", json.dumps(stored["written"], indent=2))
    node = read_json(source, Report())
    if digest(stored["written"]) != stored["hash"] or not isinstance(node, Map):
        raise Damage("its map does not match its hash")
    return OutsideMap(stored["id"], node)


def _source(pack: Pack) -> str:
    """A shipped pack goes by its id, so that the file opens on any machine."""
    location = pack.files.location.resolve()
    return pack.id if shipped_packs().get(pack.id) == location else location.as_posix()
