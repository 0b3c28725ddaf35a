"""The packs that a player can pick from: those that come with Rondel, and those in their own mods folder."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from rondel.errors import ContentError, RondelError
from rondel.loader import Rules
from rondel.packs.order import in_conflict
from rondel.packs.pack import Pack, read_pack
from rondel.shipped import PACK_FOLDERS, shipped_packs
from rondel.source.diagnostics import Diagnostic
from rondel.source.report import Report
from rondel.storage.folders import mods_folder
from rondel.storage.preferences import Preferences
from rondel.storage.specs import LoadSpec


@dataclass(frozen=True)
class Unreadable:
    location: Path
    diagnostics: list[Diagnostic]


@dataclass(frozen=True)
class PassedOver:
    pack: Pack
    used: Pack  # the pack with the same id that is used instead


def is_library(pack: Pack) -> bool:
    """Whether it is a shipped base pack that games build on, rather than a mod that can be switched off."""
    return not pack.is_game and pack.files.location.parent == PACK_FOLDERS[0]


def _read_own(location: Path, report: Report) -> Pack | None:
    pack = read_pack(location, report)
    if pack and pack.id in shipped_packs():
        message = f"The id '{pack.id}' belongs to a pack that comes with Rondel."
        hint = "Give this one its own id. To change that pack, require it and patch it."
        report.error("duplicate-pack", pack.manifest.entries["id"].place, message, hint)
        return None
    return pack


def with_own_packs(names: Sequence[str], tell: Callable[[str], None]) -> list[str]:
    """Replaces each id found only in the player's mods folder with that pack's path and those of its requirements."""
    shipped, found = shipped_packs(), []
    for name in names:
        catalog = None if name in shipped or os.path.lexists(name) else PackCatalog(Preferences())
        if catalog and name in catalog.packs:
            needed = [pack for pack in catalog.needs(catalog.packs[name]) if pack.id in catalog.own]
            found += [str(pack.files.location) for pack in needed]
            for each in (each for each in catalog.passed_over if each.used in needed):
                used, other = each.used.files.location, each.pack.files.location
                tell(f"Two packs have the id '{each.used.id}': {used} is used, and {other.name} is not.")
        else:
            found.append(name)
    return found


class PackCatalog:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.packs: dict[str, Pack] = {}
        self.own: dict[str, Pack] = {}  # those of the mods folder
        self.unreadable: list[Unreadable] = []
        self.passed_over: list[PassedOver] = []
        self.scan()

    @staticmethod
    def own_files() -> list[Path]:
        found = mods_folder().glob("[!.]*") if mods_folder().is_dir() else ()
        return sorted(path for path in found if path.is_dir() or path.suffix.lower() == ".zip")

    def scan(self) -> None:
        """Finds all packs. Of the player's with one id the highest version wins; none replaces a shipped pack."""
        self.own, self.unreadable, self.passed_over = {}, [], []
        shipped = {id_: read_pack(location, Report()) for id_, location in shipped_packs().items()}
        found = []
        for location in self.own_files():
            report = Report()
            if pack := _read_own(location, report):
                found.append(pack)
            else:
                self.unreadable.append(Unreadable(location, report.diagnostics))
        for pack in found:
            if pack.id not in self.own or pack.version >= self.own[pack.id].version:
                self.own[pack.id] = pack
        self.passed_over = [PassedOver(pack, self.own[pack.id]) for pack in found if pack is not self.own[pack.id]]
        self.packs = {id_: pack for id_, pack in shipped.items() if pack} | self.own

    @property
    def games(self) -> list[Pack]:
        return [pack for pack in self.packs.values() if pack.is_game]

    @property
    def mods(self) -> list[Pack]:
        """In the player's order."""
        order = self.preferences.mod_order
        mods = [pack for pack in self.packs.values() if not (pack.is_game or is_library(pack))]
        return sorted(mods, key=lambda pack: order.index(pack.id) if pack.id in order else len(order))

    def needs(self, pack: Pack) -> list[Pack]:
        """The pack, then all in the catalog that it requires, however indirectly."""
        found = [pack]
        for each in found:
            required = (self.packs.get(name) for name in each.requirements)
            found += [other for other in required if other and other not in found]
        return found

    def game_of(self, mod: Pack) -> Pack | None:
        """Of an expansion and its base game, the expansion."""
        games = (pack for pack in self.needs(mod) if pack.is_game)
        return max(games, key=lambda game: len(self.needs(game)), default=None)

    def fits(self, mod: Pack, game_id: str) -> bool:
        game = self.game_of(mod)
        return game is None or (game_id in self.packs and game in self.needs(self.packs[game_id]))

    def active(self, game_id: str) -> list[Pack]:
        """A mod that the game refuses stays ticked for the other games, and is left out of this one."""
        ticked = (mod for mod in self.mods if mod.id in self.preferences.mods_on and self.fits(mod, game_id))
        return [mod for mod in ticked if game_id not in self.packs or not self._clash(mod, self.packs[game_id])]

    def _clash(self, first: Pack, second: Pack) -> bool:
        return any(in_conflict(one, other) for one in self.needs(first) for other in self.needs(second))

    def rival_of(self, mod: Pack, game_id: str) -> Pack | None:
        """The game, or a mod that is on, beside which this mod cannot load."""
        others = (self.packs[game_id], *self.active(game_id))
        return next((other for other in others if other is not mod and self._clash(mod, other)), None)

    def loaded(self, game_id: str) -> list[Pack]:
        """The game and the mods that are on, and then all that they need."""
        asked = [self.packs[game_id], *self.active(game_id)] if game_id in self.packs else []
        return list(
            {pack.id: pack for pack in (*asked, *(pack for each in asked for pack in self.needs(each)))}.values()
        )

    def load(self, game_id: str) -> Rules:
        """The game with the mods that are on, in the player's language if they translate it."""
        locations = tuple(str(pack.files.location) for pack in self.loaded(game_id))
        try:
            return LoadSpec(
                locations, language=(self.preferences.language or None) if self.active(game_id) else None
            ).load()
        except ContentError as error:
            if all(found.code != "unknown-language" for found in error.diagnostics):
                raise
        return LoadSpec(locations).load()

    def for_stored_game(self, game_id: str) -> LoadSpec:
        """Returns a spec with only the player's language and translation mods, since a save names its own mods."""
        translations = tuple(str(mod.files.location) for mod in self.active(game_id) if mod.only_translates)
        return LoadSpec(
            language=(self.preferences.language or None) if translations else None, translations=translations
        )

    def to_blame(self, game_id: str, diagnostics: list[Diagnostic]) -> list[Pack]:
        """Returns the active mods that the errors point at, or all active mods if they point at none."""
        places = [
            place
            for found in diagnostics
            if found.severity == "error"
            for place in (found.place, *(p for _, p in found.related))
        ]
        files = {place.source.file for place in places}

        def is_named(pack: Pack) -> bool:
            return not pack.is_game and not files.isdisjoint(map(pack.files.shown, pack.files.readers))

        active = self.active(game_id)
        return [mod for mod in active if any(map(is_named, self.needs(mod)))] or active

    def switch(self, mod_id: str, *, on: bool) -> None:
        self.preferences.mods_on = [each for each in self.preferences.mods_on if each != mod_id] + [mod_id] * on

    def swap(self, first: str, second: str) -> None:
        order = [mod.id for mod in self.mods]
        a, b = order.index(first), order.index(second)
        order[a], order[b] = second, first
        self.preferences.mod_order = order

    def install(self, source: Path) -> Pack:
        """Copies a zip or folder into the mods folder and switches it on. Nothing there is written over."""
        report = Report()
        pack = _read_own(source, report)
        if pack is None:
            raise ContentError(report.diagnostics)
        source, folder = pack.files.location, mods_folder()
        if source.resolve().parent != folder.resolve():
            suffix = "" if source.is_dir() else ".zip"
            names = (f"{pack.id}-{pack.version}{f'~{number}' if number else ''}{suffix}" for number in count())
            target = next(folder / name for name in names if not (folder / name).exists())
            try:
                folder.mkdir(parents=True, exist_ok=True)
                shutil.copytree(source, target) if source.is_dir() else shutil.copyfile(source, target)
            except OSError as error:
                raise RondelError(f"{source.name} cannot be copied to {folder}: {error.strerror or error}.") from None
        self.scan()
        self.switch(pack.id, on=not pack.is_game)
        return pack
