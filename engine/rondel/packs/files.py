"""A pack's files, from a folder or a zip. Nothing outside the pack can be named.

A file that has been read keeps its bytes, so a save can store the very rules that its game was loaded from.
"""

from __future__ import annotations

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path, PurePosixPath

from rondel import limits

MANIFESTS = ("pack.yaml", "pack.yml")
_MEDIA = (".wav", ".ogg", ".mp3", ".flac", ".ttf", ".otf", ".ttc")
_UTF8_FLAG = 0x800
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


class StorageFault(Exception):
    """Carries a message and a hint."""


@dataclass(frozen=True)
class PackFiles:
    location: Path
    readers: dict[str, Callable[[], bytes]]  # by path inside the pack, sorted, with forward slashes
    strays: tuple[str, ...] = ()  # a zip's YAML files outside the pack's folder

    def read(self, name: str) -> bytes:
        try:
            data = self.readers[name]()
        except (OSError, *_ZIP_FAULTS) as error:
            raise StorageFault(f"This file cannot be read: {getattr(error, 'strerror', None) or error}.", "") from None
        if len(data) > (most := _most_bytes(name)):
            hint = "Split it." if most == limits.FILE_BYTES else "Compress the sound, or subset the font."
            raise StorageFault(f"This file is larger than {most:,} bytes.", hint)
        return data

    def find(self, written: str) -> str | None:
        """Returns the stored name of a file, or None. Names are also compared in Unicode NFC form, for accents."""
        return written if written in self.readers else self._by_composed_name.get(unicodedata.normalize("NFC", written))

    @cached_property
    def _by_composed_name(self) -> dict[str, str]:
        return {unicodedata.normalize("NFC", name): name for name in self.readers}

    def shown(self, name: str) -> str:
        """The path of a file as the user would type it from here."""
        path = self.location / name
        here = Path.cwd()
        return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def open_pack(location: Path) -> PackFiles:
    if location.name in MANIFESTS and location.is_file():
        location = location.parent
    try:
        readers, strays = (_folder(location), ()) if location.is_dir() else _zip(location)
    except OSError as error:
        raise StorageFault(f"This cannot be read: {error.strerror}.", "") from None
    return PackFiles(location, {name: cache(readers[name]) for name in sorted(readers)}, strays)


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _most_bytes(name: str) -> int:
    return limits.MEDIA_BYTES if name.lower().endswith(_MEDIA) else limits.FILE_BYTES


def _is_junk(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def _check_size(sizes: list[int]) -> None:
    if len(sizes) > limits.PACK_FILES or sum(sizes) > limits.PACK_BYTES:
        raise StorageFault(f"A pack may hold {limits.PACK_FILES:,} files and {limits.PACK_BYTES:,} bytes at most.", "")


def _folder(root: Path) -> dict[str, Callable[[], bytes]]:
    if not any((root / name).is_file() for name in MANIFESTS):
        inner = sorted(root.glob("*/pack.yaml"))
        hint = f"Did you mean {inner[0].parent.as_posix()}?" if inner else "Add one with an id and a version."
        raise StorageFault("This folder has no pack.yaml.", hint)
    files: dict[str, Path] = {}
    inside = root.resolve()
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not _is_junk(name)]
        here = Path(folder)
        above = "".join(f"{part}/" for part in here.relative_to(root).parts)
        for path, name in ((here / each, above + each) for each in [*subfolders, *names] if not _is_junk(each)):
            if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(inside):
                raise StorageFault(f"The link {name} leads outside the pack.", "Copy the file into the pack.")
            if path.is_file():
                files[name] = path
    if inner_manifests := [name for name in files if "/" in name and name.rpartition("/")[2] in MANIFESTS]:
        hint = "Move that folder out, or start its name with a dot."
        raise StorageFault(f"This folder holds another pack: {inner_manifests[0]}.", hint)
    _check_size([path.stat().st_size for path in files.values()])
    return {name: partial(_read_file, inside / name) for name in files}


def _read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_most_bytes(path.name) + 1)


def _zip(path: Path) -> tuple[dict[str, Callable[[], bytes]], tuple[str, ...]]:
    try:
        archive = _in_memory(path)
        entries = {_name_of(info): info for info in archive.infolist()}
    except _ZIP_FAULTS:
        raise StorageFault("This is neither a folder nor a zip.", "Name the folder that holds pack.yaml.") from None
    _check_size([info.file_size for info in entries.values()])
    if any(info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for info in entries.values()):
        # Python unpacks the other methods without a bound, whatever size an entry claims.
        raise StorageFault("This zip is not packed by the usual method, deflate.", "Make it with `rondel zip`.")
    for name in entries:
        if name.startswith("/") or ".." in name.split("/"):
            raise StorageFault(f"The entry {name} leads outside the zip.", "Zip the pack's folder again.")
    entries = {name: info for name, info in entries.items() if not _is_junk(name) and not name.endswith("/")}
    manifests = [name for name in entries if PurePosixPath(name).name in MANIFESTS]
    if not manifests:
        raise StorageFault("This zip has no pack.yaml.", "Zip the folder that holds it.")
    if len(manifests) > 1:
        raise StorageFault(f"This zip holds several packs: {', '.join(manifests)}.", "Zip each on its own.")
    wrapper = manifests[0].removesuffix(PurePosixPath(manifests[0]).name)
    readers: dict[str, Callable[[], bytes]] = {
        name.removeprefix(wrapper): partial(_read_entry, archive, info)
        for name, info in entries.items()
        if name.startswith(wrapper)
    }
    return readers, tuple(name for name in entries if is_yaml(name) and not name.startswith(wrapper))


def _in_memory(path: Path) -> zipfile.ZipFile:
    """Reads the zip into memory, because on Windows a file that is held open cannot be replaced."""
    with path.open("rb") as file:
        if not zipfile.is_zipfile(file):
            raise zipfile.BadZipFile
        size = file.seek(0, os.SEEK_END)
        _check_size([size // 2])  # names and headers take room too
        file.seek(0)
        return zipfile.ZipFile(io.BytesIO(file.read(size)))


def _name_of(info: zipfile.ZipInfo) -> str:
    """`zip -r` and macOS write UTF-8 without the flag that says so, and Python then reads code page 437."""
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/").removeprefix("./")


def _read_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    with archive.open(info) as entry:
        return entry.read(_most_bytes(info.filename) + 1)
