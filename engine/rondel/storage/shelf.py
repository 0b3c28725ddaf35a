"""The packs that a player can pick from: those that come with Rondel, and those in their own mods folder."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from rondel.diagnostics import Diagnostic, Report
from rondel.errors import ContentError, RondelError
from rondel.loader import Rules
from rondel.packs.pack import Pack, read_pack
from rondel.shipped import PACK_FOLDERS, shipped_packs
from rondel.storage.folders import mods_folder
from rondel.storage.preferences import Preferences
from rondel.storage.recipes import Recipe


@dataclass(frozen=True)
class Unreadable:
    location: Path
    diagnostics: list[Diagnostic]


def with_own_packs(names: Sequence[str]) -> list[str]:
    """An id that only the player's mods folder has becomes that pack's path, with those of the packs that it needs."""
    shipped, found = shipped_packs(), []
    for name in names:
        shelf = None if name in shipped or os.path.lexists(name) else Shelf(Preferences())
        if shelf and name in shelf.packs:
            found += [each for each in shelf.locations([shelf.packs[name]]) if Path(each).parent == mods_folder()]
        else:
            found.append(name)
    return found


class Shelf:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.packs: dict[str, Pack] = {}
        self.unreadable: list[Unreadable] = []
        self.scan()

    @staticmethod
    def own_files() -> list[Path]:
        found = mods_folder().glob("[!.]*") if mods_folder().is_dir() else ()
        return sorted(path for path in found if path.is_dir() or path.suffix.lower() == ".zip")

    def scan(self) -> None:
        """Of two packs with one id, the higher version is used, and then the player's own."""
        self.packs, self.unreadable = {}, []
        for location in (*shipped_packs().values(), *self.own_files()):
            report = Report()
            pack = read_pack(location, report)
            if pack is None:
                self.unreadable.append(Unreadable(location, report.diagnostics))
            elif pack.id not in self.packs or pack.version >= self.packs[pack.id].version:
                self.packs[pack.id] = pack

    @property
    def games(self) -> list[Pack]:
        return [pack for pack in self.packs.values() if pack.is_game]

    @property
    def mods(self) -> list[Pack]:
        """In the player's order. What the shipped games are built on is no mod to switch off."""
        order = self.preferences.mod_order
        mods = [
            pack for pack in self.packs.values() if not pack.is_game and pack.files.location.parent != PACK_FOLDERS[0]
        ]
        return sorted(mods, key=lambda pack: order.index(pack.id) if pack.id in order else len(order))

    def needs(self, pack: Pack) -> list[Pack]:
        """The pack, then all on the shelf that it requires, however indirectly."""
        found = [pack]
        for each in found:
            required = (self.packs.get(name) for name in each.manifest.map("requires").entries)
            found += [other for other in required if other and other not in found]
        return found

    def locations(self, asked: list[Pack]) -> tuple[str, ...]:
        """Of these packs, and then of all that they need."""
        needed = (pack for each in asked for pack in self.needs(each))
        return tuple(dict.fromkeys(str(pack.files.location) for pack in (*asked, *needed)))

    def game_of(self, mod: Pack) -> Pack | None:
        return next((pack for pack in self.needs(mod) if pack.is_game), None)

    def fits(self, mod: Pack, game_id: str) -> bool:
        game = self.game_of(mod)
        return game is None or game in self.needs(self.packs[game_id])

    def active(self, game_id: str) -> list[Pack]:
        return [mod for mod in self.mods if mod.id in self.preferences.mods_on and self.fits(mod, game_id)]

    def load(self, game_id: str) -> Rules:
        """The game with the mods that are on, in the player's language if they translate it."""
        asked = [self.packs[game_id], *self.active(game_id)]
        locations = self.locations(asked)
        try:
            return Recipe(locations, language=(self.preferences.language or None) if asked[1:] else None).load()
        except ContentError as error:
            if all(found.code != "unknown-language" for found in error.diagnostics):
                raise
        return Recipe(locations).load()

    def to_blame(self, game_id: str, diagnostics: list[Diagnostic]) -> list[Pack]:
        """The mods that are on and that the errors point at; all that are on if they point at none."""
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
        pack = read_pack(source, report)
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
