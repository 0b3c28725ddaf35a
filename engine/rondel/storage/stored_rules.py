"""Finds and loads the rules that a save or a recording names: as they are today, or as they were."""

from __future__ import annotations

import glob
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rondel.errors import ContentError, SaveError
from rondel.loader import Rules, find_packs
from rondel.packs.order import find_pack
from rondel.packs.pack import Pack, read_pack
from rondel.runtime.ruleset import EDITION
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from rondel.storage.archive import find_archived, find_released, identify, keep_for
from rondel.storage.catalog import PackCatalog
from rondel.storage.changes import Changes, Missing, Unplayable
from rondel.storage.moved_ids import moved_ids
from rondel.storage.preferences import Preferences
from rondel.storage.specs import LoadSpec, StoredPack, StoredRules


class StoredPacks:
    """The packs of one save or recording."""

    def __init__(self, path: Path, stored: StoredRules) -> None:
        self.path, self.stored = path, stored
        self.entries = {entry.id: entry for entry in stored.packs}

    @cached_property
    def _catalog(self) -> PackCatalog:
        return PackCatalog(Preferences())

    @cached_property
    def today(self) -> dict[str, Pack]:
        """The current version of each pack that can still be found, by id."""
        return {id_: pack for id_, entry in self.entries.items() if (pack := self._find(entry))}

    def _find(self, entry: StoredPack) -> Pack | None:
        """Looks for a pack at its stored path, then in the mods folder, then beside the stored path."""
        was = shipped_packs().get(entry.source) if entry.source == entry.id else Path(entry.source)
        if was and (pack := read_pack(was, Report())) and pack.id == entry.id:
            return pack
        if entry.id in self._catalog.own:
            return self._catalog.own[entry.id]
        beside = was.parent.glob(f"{glob.escape(entry.id)}*") if was else ()
        found = (pack for path in beside if (pack := read_pack(path, Report())) and pack.id == entry.id)
        return max(found, key=lambda pack: pack.version, default=None)

    @cached_property
    def unchanged(self) -> dict[str, Pack]:
        return {id_: pack for id_, pack in self.today.items() if identify(pack).hash == self.entries[id_].hash}

    @cached_property
    def original(self) -> dict[str, Pack]:
        """The version of each pack that the file was made with, by id, where it is still available."""
        return {id_: pack for id_, entry in self.entries.items() if (pack := self._find_original(entry))}

    def _find_original(self, entry: StoredPack) -> Pack | None:
        """Returns the pack as it was. A shipped pack with no exact match falls back to the release of its version."""
        exact = find_archived(entry.identity) or self.unchanged.get(entry.id)
        return exact or (find_released(entry.id, entry.version) if entry.source == entry.id else None)

    @property
    def as_played(self) -> dict[str, Pack | None]:
        """Every pack that the file names, with None for one that was not kept."""
        return {id_: self.original.get(id_) for id_ in self.entries}

    @property
    def not_kept(self) -> list[StoredPack]:
        return [entry for id_, entry in self.entries.items() if id_ not in self.original and not entry.only_translates]

    def keep(self) -> None:
        """Archives the original packs, in case the file was moved or predates the archive."""
        keep_for(self.path, self.original.values())

    def require_original(self) -> None:
        if self.not_kept:
            names = ", ".join(f"'{entry.id}' {entry.version}" for entry in self.not_kept)
            advice = "`rondel share` on the machine that made it writes a file that holds its rules."
            raise SaveError(f"{self.path}: the rules that it was made with are not here: {names}. {advice}")

    def load_original(self, asked: LoadSpec, changes: Changes) -> Rules:
        self.require_original()
        return self.load(replace(asked, packs=()), changes, self.original)

    def load(self, asked: LoadSpec, changes: Changes, as_they_were: Collection[str] | None = None) -> Rules:
        """Loads the current packs, but the originals of those in `as_they_were` that the user has not named.

        With None, the engine too behaves as it does today.

        Raises Damage, Unplayable, or ContentError for packs that are there and faulty.
        """
        earlier = {id_: self.original[id_] for id_ in as_they_were or () if id_ in self.original}
        packs = _named(asked.packs, earlier) if asked.packs else self._still_there(earlier, changes)
        translations = (read_pack(Path(path), Report()) for path in asked.translations)
        fitting = (pack for pack in translations if pack and packs.keys() >= set(pack.requirements))
        added = (str(pack.files.location) for pack in fitting if pack.id not in packs)
        spec = self.stored.spec((*packs.values(), *added))
        spec = replace(spec, edition=EDITION) if as_they_were is None else spec
        try:
            rules = spec.overridden_by(asked).load()
        except ContentError:
            if asked.translations:  # which may not fit these packs
                return self.load(replace(asked, translations=(), language=None), changes, as_they_were)
            rules = _with_what_applies(spec, asked, changes, self.as_played)
        for difference in self._differences(rules, asked):
            changes.differences[difference] = 1
        return rules

    def _still_there(self, earlier: dict[str, Pack], changes: Changes) -> dict[str, str]:
        """Returns each remaining pack's location by id, with any new requirements. Missing packs are noted as lost."""
        found, gone = dict[str, Pack](), dict[str, str]()
        broken = dict[str, str]()
        for id_, entry in self.entries.items():
            pack, name = earlier.get(id_) or self.today.get(id_), f"the pack '{id_}' {entry.version}"
            if pack is None and _is_broken(entry.source):
                broken[id_] = entry.source  # loading names its faults
            elif pack is None:
                gone[id_] = name if entry.source == id_ else f"{name}, which was at {entry.source}"
            elif lacking := [need for need in pack.requirements if need in gone and need not in shipped_packs()]:
                gone[id_] = f"{name}, as it requires '{lacking[0]}'"
            else:
                found[id_] = pack
        if gone and not broken and not any(pack.is_game for pack in found.values()):
            raise Unplayable(f"This game needs {next(iter(gone.values()))}. If it has moved, name it with --game.")
        if expansion := next((what for id_, what in gone.items() if self.entries[id_].is_expansion), None):
            raise Unplayable(f"This game needs {expansion}. If it has moved, name it with --game.")
        for id_, what in gone.items():
            if not self.entries[id_].only_translates:
                changes.lose(what)
        for pack in list(found.values()):
            if any(need not in self.entries for need in pack.requirements):
                found |= {each.id: each for each in self._catalog.needs(pack) if each.id not in self.entries}
        return {id_: str(pack.files.location) for id_, pack in found.items()} | broken

    def _differences(self, rules: Rules, asked: LoadSpec) -> list[str]:
        loaded, found = {pack.id: pack for pack in rules.packs}, []
        for id_, pack in loaded.items():
            if difference := _difference(pack, self.entries.get(id_)):
                found.append(f"The pack '{id_}' {difference}.")
        if asked.packs:
            left_out = (entry for id_, entry in self.entries.items() if id_ not in loaded)
            found += [f"The pack '{entry.id}' {entry.version} is no longer loaded." for entry in left_out]
        if asked.mode and asked.mode != self.stored.mode:
            found.append(f"The mode was '{self.stored.mode}' and is now '{asked.mode}'.")
        return found + [f"--set {each} is new to this game." for each in asked.settings if each not in self.stored.set]


def _named(names: tuple[str, ...], earlier: dict[str, Pack]) -> dict[str, str]:
    named = {pack.id for name in names if (pack := find_pack(name, Report()))}
    packs = (pack if pack.id in named else earlier.get(pack.id, pack) for pack in find_packs(names, Report()))
    return {pack.id: str(pack.files.location) for pack in packs}


def _is_broken(source: str) -> bool:
    report = Report()
    pack = find_pack(source, report)
    return pack is None and not any(found.code in ("unknown-pack", "unreadable-pack") for found in report.diagnostics)


def _difference(pack: Pack, entry: StoredPack | None) -> str:
    if entry is None:
        return "" if pack.only_translates else "is new to this game"
    if entry.version != str(pack.version):
        return f"was version {entry.version} and is now {pack.version}"
    return "has been edited" if entry.hash not in (None, identify(pack).hash) else ""


def _with_what_applies(stored: LoadSpec, asked: LoadSpec, changes: Changes, earlier: dict[str, Pack | None]) -> Rules:
    """Leaves out a stored mode or setting that the packs no longer take."""
    kept = replace(stored, mode=None, settings=())
    bare = replace(asked, settings=())  # what the user sets may build on what was stored
    rules = kept.overridden_by(bare).load()
    if stored.mode and not asked.mode:
        changes.renames = rules.ruleset().tree.renames
        changes.moved = moved_ids(rules.ruleset().tree.names, earlier)
        try:
            kept = replace(kept, mode=changes.current("mode", stored.mode, rules.content.modes))
        except Missing as missing:
            changes.lose(missing)
    for setting in stored.settings:
        tried = replace(kept, settings=(*kept.settings, setting))
        try:
            tried.overridden_by(bare).load()
            kept = tried
        except ContentError:
            changes.lose(f"what --set {setting} changes")
    return kept.overridden_by(asked).load()
