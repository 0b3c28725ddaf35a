"""Finds the pack that a file belongs to and the packs that it needs, with an editor's unsaved text laid over them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rondel.errors import ContentError
from rondel.loader import find_packs
from rondel.packs.files import MANIFESTS, PackFiles, StorageFault, is_yaml, open_pack
from rondel.packs.pack import Pack, pack_of, read_pack
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.storage.catalog import PackCatalog
from rondel.storage.preferences import Preferences

Buffers = Mapping[Path, str]  # the text of each open file, by its real path


def real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def path_of(source: Source) -> Path:
    return real(source.file)


def pack_folder(path: Path) -> Path | None:
    """Returns the folder of the pack that reads this file, if any does."""
    folder = next((each for each in path.parents if is_pack(each)), None)
    is_read = folder and is_yaml(path.name) and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    return folder if is_read else None


def is_pack(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in MANIFESTS)  # noqa: PTH113 - Path.is_file can raise


class Disk:
    """Opens packs. Those that come with Rondel are large and seldom change, so each is read only once."""

    def __init__(self) -> None:
        self.shipped = {name: real(location) for name, location in shipped_packs().items()}
        self._kept = cache(open_pack)

    def open(self, location: Path) -> PackFiles:
        return self._kept(location) if location in self.shipped.values() else open_pack(location)


def packs_for(folder: Path, buffers: Buffers, disk: Disk, report: Report) -> tuple[Pack, list[Pack]]:
    """Returns a folder's pack, and it with all that it requires in load order. Raises ContentError."""
    if (own := _read(folder, buffers, disk, report)) is None:
        raise ContentError(report.diagnostics)
    found = {own.id: own}
    queue = [*own.requirements, *_partners(own, buffers)]
    for name in queue:
        location = None if name in found else disk.shipped.get(name) or _locate(name, folder)
        if location and (pack := _read(location, buffers, disk, report)):
            found[name] = pack
            queue += pack.requirements
    return own, find_packs(found.values(), report)


def _read(location: Path, buffers: Buffers, disk: Disk, report: Report) -> Pack | None:
    try:
        files = disk.open(location)
    except StorageFault:
        return read_pack(location, report)  # which says why
    unsaved = {
        path.relative_to(location).as_posix(): partial(text.encode, errors="replace")
        for path, text in buffers.items()
        if path.is_relative_to(location) and pack_folder(path) == location
    }
    return pack_of(replace(files, readers=dict(sorted((files.readers | unsaved).items()))), report)


def _partners(pack: Pack, buffers: Buffers) -> Iterator[str]:
    """The optional packs that an open file names under `only_with`, without which it would not be read."""
    for name in pack.content_files:
        if "only_with" in buffers.get(pack.files.location / name, "") and (document := pack.document(name, Report())):
            yield from (each.text for each in document.scalars("only_with") if each.text in pack.dependencies)


def _locate(pack_id: str, folder: Path) -> Path | None:
    found = (pack for pack in packs_near(folder) if pack.id == pack_id)
    return next((real(pack.files.location) for pack in found), None)


def packs_near(folder: Path) -> Iterator[Pack]:
    """The packs in the folders beside this one, and then those that a player can pick from."""
    beside = (each for each in sorted(folder.parent.glob("[!.]*")) if each != folder and is_pack(each))
    yield from filter(None, (read_pack(each, Report()) for each in beside))
    yield from PackCatalog(Preferences()).packs.values()
