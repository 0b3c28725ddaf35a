"""The packs that saves and recordings were made with, so that a game can always be finished by its first rules.

Each is a plain zip, `ID.HASH.DIGEST.zip`, in the player's folder. Those of earlier releases come with Rondel.
"""

from __future__ import annotations

import glob
import hashlib
import io
import time
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from rondel.errors import SaveError
from rondel.packs.files import StorageFault, is_yaml
from rondel.packs.pack import Pack, read_pack
from rondel.shipped import RELEASES_FOLDER
from rondel.source.report import Report
from rondel.storage.files import damage_reported, read_document, read_json, typed, write_document
from rondel.storage.folders import archive_folder, saves_folder
from rondel.writing import write_atomically

CLAIM_VERSION = 1
# Rondel cannot see a save being moved or copied, so a pack that no known file names is not cleared away at once.
_GRACE_SECONDS = 90 * 24 * 60 * 60
_SPARES = 3


class PackIdentity(Struct, frozen=True):
    id: str
    hash: str | None = None  # of the YAML alone, which is all that can change an outcome
    digest: str | None = None  # of every file and its name; release 0.1.0 wrote none

    def names(self, other: PackIdentity) -> bool:
        return (self.id, self.hash) == (other.id, other.hash) and self.digest in (None, other.digest)


class _Claim(Struct):
    """Says that a file outside the saves folder needs some packs."""

    path: str
    packs: list[PackIdentity]


class _NamedPacks(Struct):
    packs: list[PackIdentity]


class _NamesPacks(Struct):
    rules: _NamedPacks


class _Kept(NamedTuple):
    identity: PackIdentity
    path: Path


def _contents(pack: Pack) -> Iterator[tuple[str, bytes]]:
    """Yields each file's name and bytes. Unreadable files are skipped, since the loaded rules cannot have used them."""
    for name in pack.files.readers:
        with suppress(StorageFault):
            yield name, pack.files.read(name)


def identify(pack: Pack) -> PackIdentity:
    rules, whole = hashlib.sha256(), hashlib.sha256()
    for name, data in _contents(pack):
        whole.update(f"{name!a}:{len(data)}:".encode() + data)
        if is_yaml(name):
            rules.update(data.replace(b"\r\n", b"\n"))
    return PackIdentity(pack.id, rules.hexdigest()[:8], whole.hexdigest()[:32])


def zipped(pack: Pack) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in _contents(pack):
            archive.writestr(zipfile.ZipInfo(name.encode(errors="replace").decode()), data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def is_archived(pack: Pack) -> bool:
    folder = pack.files.location.resolve().parent
    return folder == archive_folder().resolve() or folder.parent == RELEASES_FOLDER


def find_archived(wanted: PackIdentity) -> Pack | None:
    """Returns the archived pack with identical files, or else one with the same rules hash, or None."""
    kept = [each for each in _kept() if (each.identity.id, each.identity.hash) == (wanted.id, wanted.hash)]
    exact = [each.path for each in kept if each.identity.digest == wanted.digest]
    released = [path for path in sorted(RELEASES_FOLDER.glob("*/*.zip")) if path.stem == wanted.id]
    for path in (*exact, *released, *(each.path for each in kept)):
        pack = read_pack(path, Report())
        if pack and identify(pack).hash == wanted.hash:
            return pack
    return None


def find_released(id_: str, version: str) -> Pack | None:
    paths = (path for path in RELEASES_FOLDER.glob("*/*.zip") if (path.parent.name, path.stem) == (version, id_))
    return next((read_pack(path, Report()) for path in paths), None)


def keep(pack: Pack) -> bool:
    """Archives the pack, and returns whether it was not already there. Raises OSError."""
    identity = identify(pack)
    path = archive_folder() / f"{identity.id}.{identity.hash}.{identity.digest}.zip"
    if zipfile.is_zipfile(path):
        path.touch()
        return False
    write_atomically(path, zipped(pack))
    return True


def keep_for(path: Path, packs: Iterable[Pack]) -> None:
    """Archives the packs for as long as the file at `path` needs them. Errors are ignored, so saving still succeeds."""
    own = [pack for pack in packs if pack.files.location.parent.parent != RELEASES_FOLDER]
    with suppress(OSError, SaveError):
        path = path.resolve()
        if own and not path.is_relative_to(saves_folder().resolve()):
            name = hashlib.sha256(ascii(str(path)).encode()).hexdigest()[:32]
            claim = _Claim(str(path), [identify(pack) for pack in own])
            write_document(archive_folder() / "claims" / f"{name}.json", "claim", CLAIM_VERSION, claim)
        if sum(map(keep, own)):
            clear_unused()


def clear_unused() -> None:
    with suppress(OSError):
        used = {identity for path in saves_folder().rglob("*.json*") for identity in _named_by(path)}
        used.update(identity for path in archive_folder().glob("claims/*.json") for identity in _claimed_by(path))
        spares: dict[str, int] = {}
        for identity, path in sorted(_kept(), key=lambda each: each.path.stat().st_mtime_ns, reverse=True):
            if not any(user.names(identity) for user in used):
                spares[identity.id] = spares.get(identity.id, 0) + 1
                if spares[identity.id] > _SPARES or _is_old(path):
                    path.unlink()


def _kept() -> Iterator[_Kept]:
    for path in archive_folder().glob("*.*.*.zip"):
        yield _Kept(PackIdentity(*path.stem.rsplit(".", 2)), path)


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _GRACE_SECONDS


def _named_by(path: Path) -> list[PackIdentity]:
    """Returns the packs that a file needs. Its version is ignored, since a newer Rondel may share this folder."""
    with suppress(SaveError), damage_reported(path, "file"):
        return typed(read_json(path, "file"), _NamesPacks).rules.packs if path.is_file() else []
    return []


def _claimed_by(claim_path: Path) -> list[PackIdentity]:
    try:
        with damage_reported(claim_path, "claim"):
            claim = typed(read_document(claim_path, "claim", CLAIM_VERSION), _Claim)
    except SaveError:
        return []
    path = Path(claim.path)
    copies = path.parent.glob(f"{glob.escape(path.stem)}.*")  # the previous save, and an original
    named = [identity for copy in copies if copy != path for identity in _named_by(copy)]
    if path.is_file():
        claim_path.touch()
    elif _is_old(claim_path):
        claim_path.unlink()
        return named
    return [*claim.packs, *named]
