"""Which rules a game was played by, in a form that can be stored and loaded again."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Annotated, Any

from msgspec import Meta, Struct

from rondel.analysis.workspace import Workspace
from rondel.loader import Rules, find_packs, open_rules
from rondel.maps.outside import OutsideMap
from rondel.packs.pack import Pack
from rondel.runtime.ruleset import EDITION, FIRST_EDITION, Ruleset
from rondel.runtime.runtime import Runtime
from rondel.runtime.snapshot import digest
from rondel.shipped import shipped_packs
from rondel.source.json_reader import read_json
from rondel.source.nodes import Map
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.storage.archive import PackIdentity, identify, is_archived
from rondel.storage.files import Damage


@dataclass(frozen=True)
class LoadSpec:
    packs: tuple[str, ...] = ()  # shipped ids, or paths
    mode: str | None = None
    settings: tuple[str, ...] = ()
    outside_map: OutsideMap | None = None
    language: str | None = None  # the player's and not the game's, so it is not stored
    edition: int = EDITION
    translations: tuple[str, ...] = ()  # packs that are added to a stored game's, for that language

    @classmethod
    def of(cls, rules: Rules, ruleset: Ruleset) -> LoadSpec:
        packs = tuple(str(pack.files.location) for pack in rules.packs)
        return cls(packs, ruleset.tree.mode, rules.settings, ruleset.outside_map, rules.language, rules.edition)

    def load(self, workspace: Workspace | None = None) -> Rules:
        report = Report()
        rules = open_rules(find_packs(self.packs, report), report, self.mode, self.settings, workspace)
        return replace(rules, language=self.language, edition=self.edition, outside_map=self.outside_map).checked()

    def overridden_by(self, other: LoadSpec) -> LoadSpec:
        """The mode, settings and language that the user names take the place of those that were stored."""
        settings = (*self.settings, *(setting for setting in other.settings if setting not in self.settings))
        return replace(self, mode=other.mode or self.mode, settings=settings, language=other.language)


class StoredPack(Struct, omit_defaults=True):
    id: str
    version: str
    source: str  # its full path; or just its id, if it is shipped or archived
    hash: str | None = None
    digest: str | None = None
    only_translates: bool = False
    is_expansion: bool = False

    @property
    def identity(self) -> PackIdentity:
        return PackIdentity(self.id, self.hash, self.digest)


class StoredMap(Struct):
    id: str
    written: dict[str, Any]
    hash: str


class StoredRules(Struct, omit_defaults=True):
    packs: Annotated[list[StoredPack], Meta(min_length=1)]  # in load order
    set: list[str]
    mode: str | None = None
    map: StoredMap | None = None  # one from outside the packs is included whole, as its file may go
    pinned: bool = False  # it goes on by these very packs, and follows no edits
    edition: Annotated[int, Meta(ge=FIRST_EDITION)] = FIRST_EDITION

    def spec(self, packs: tuple[str, ...] = ()) -> LoadSpec:
        """Returns the spec that loads these rules from `packs`. Raises Damage if the stored map is invalid."""
        outside = _read_map(self.map) if self.map else None
        return LoadSpec(packs, self.mode, tuple(self.set), outside, edition=min(self.edition, EDITION))


def describe_rules(rules: Rules, played: Runtime) -> StoredRules:
    described = StoredRules([_describe(pack) for pack in rules.packs], list(rules.settings), played.ruleset.tree.mode)
    for stored in [each for each, pack in zip(described.packs, rules.packs, strict=True) if pack.is_game][1:]:
        stored.is_expansion = True
    described.pinned, described.edition = any(map(is_archived, rules.packs)), rules.edition
    if (outside := played.ruleset.outside_map) and outside.id == played.map.id:
        written = outside.node.plain()
        described.map = StoredMap(outside.id, written, digest(written))
    return described


def _describe(pack: Pack) -> StoredPack:
    identity, location = identify(pack), pack.files.location.resolve()
    source = pack.id if shipped_packs().get(pack.id) == location or is_archived(pack) else location.as_posix()
    return StoredPack(pack.id, str(pack.version), source, identity.hash, identity.digest, pack.only_translates)


def _read_map(stored: StoredMap) -> OutsideMap:
    source = Source("", f"the stored map {stored.id}", json.dumps(stored.written, indent=2))
    node = read_json(source, Report())
    if digest(stored.written) != stored.hash or not isinstance(node, Map):
        raise Damage("its map does not match its hash")
    return OutsideMap(stored.id, node)
