"""A save or recording that holds its packs, so that it opens on a machine that has none of them."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from msgspec.structs import replace

from rondel import limits
from rondel.errors import SaveError
from rondel.packs.files import StorageFault
from rondel.packs.pack import read_pack
from rondel.source.report import Report
from rondel.storage.archive import identify, keep, zipped
from rondel.storage.files import damage_reported, format_of, read_document, read_json, typed, write_document
from rondel.storage.specs import StoredRules
from rondel.storage.stored_rules import StoredPacks

_VERSIONS = {"save": 1, "recording": 1}  # that can be shared


class _Shape(Struct):
    rules: StoredRules
    bundled: dict[str, bytes] = {}


def kind_of(path: Path) -> str:
    """Either "save" or "recording". Raises SaveError."""
    what = format_of(read_json(path, "save or recording")).removeprefix("rondel-")
    if what not in _VERSIONS:
        raise SaveError(f"{path}: this is not a Rondel save or recording.")
    return what


def share(path: Path, out: Path) -> list[str]:
    """Writes a copy with its packs bundled and their local paths removed. Returns the ids of the packs."""
    what = kind_of(path)
    document = read_document(path, what, _VERSIONS[what])
    with damage_reported(path, what):
        shape = typed({key: value for key, value in document.items() if key != "notes"}, _Shape)
    unpack_bundled(path, shape.rules, shape.bundled)
    packs = StoredPacks(path, shape.rules)
    packs.require_original()
    entries = [
        replace(packs.entries[id_], source=id_, digest=identify(pack).digest) for id_, pack in packs.original.items()
    ]
    body = {key: value for key, value in document.items() if key not in ("format", "version")}
    body["rules"] = replace(shape.rules, packs=entries, pinned=True)
    body["bundled"] = {id_: zipped(pack) for id_, pack in packs.original.items()}
    write_document(out, what, _VERSIONS[what], body)
    return list(packs.original)


def unpack_bundled(path: Path, rules: StoredRules, bundled: dict[str, bytes]) -> None:
    """Verifies each bundled pack and adds it to the archive. None is installed, and nothing is replaced."""
    size = 0
    for entry in (entry for entry in rules.packs if entry.id in bundled):
        try:
            with TemporaryDirectory() as folder:
                report, file = Report(), Path(folder, "pack.zip")
                file.write_bytes(bundled[entry.id])
                if (pack := read_pack(file, report)) is None:
                    raise StorageFault(report.diagnostics[0].message)
                size += sum(len(pack.files.read(name)) for name in pack.files.readers)
                if size > limits.PACK_BYTES:
                    raise StorageFault(f"The packs of one file may hold {limits.PACK_BYTES:,} bytes at most.")
                if identify(pack) != entry.identity:
                    raise StorageFault("It does not match its hash.")
                keep(pack)
        except StorageFault as fault:
            raise SaveError(f"{path}: the pack '{entry.id}' in this file is refused. {fault.args[0]}") from None
        except OSError as error:
            raise SaveError(f"{path}: the pack '{entry.id}' cannot be unpacked: {error.strerror}.") from None
